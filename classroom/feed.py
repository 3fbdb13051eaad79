"""The class as each person sees it."""

from collections import defaultdict
from collections.abc import Collection
from typing import NotRequired

from typing_extensions import TypedDict

from classroom import activities, lookups
from classroom.models import Activity, Classroom
from live.feeds import Feed
from live.viewers import Role, Viewer


class ActivityView(TypedDict):
    kind: str
    id: str
    game: str
    title: str
    url: str
    summons: bool


class ClassView(TypedDict):
    id: str
    class_id: str
    version: int
    name: str
    activities: list[ActivityView]
    waiting: bool
    wall: NotRequired[str]
    newcomers: NotRequired[int]


def class_views(class_id: str, viewers: Collection[Viewer]) -> dict[Viewer, ClassView]:
    classroom = Classroom.objects.filter(id=class_id).first()
    if classroom is None:
        return {}
    current = [(activity, _activity_view(activity)) for activity in activities.current(class_id)]
    plays_in = defaultdict(set)
    if small := [activity for activity, _ in current if not activity.whole_class]:
        seats = Activity.players.through.objects.filter(activity__in=small)
        for student_id, activity_id in seats.values_list("student_id", "activity_id"):
            plays_in[student_id].add(activity_id)

    def view_for(viewer: Viewer) -> ClassView:
        waiting = viewer.role is Role.NEWCOMER
        view: ClassView = {
            "id": class_id,
            "class_id": class_id,
            # A socket may learn that its student was let in after the class's counter moved.
            "version": classroom.version * 2 - waiting,
            "name": classroom.name,
            "activities": [
                listed
                for activity, listed in current
                if not waiting
                and (viewer.is_staff or activity.whole_class or activity.id in plays_in[viewer.id])
            ],
            "waiting": waiting,
        }
        if viewer.is_staff:
            view["wall"] = classroom.wall
        if viewer.is_teacher:
            view["newcomers"] = classroom.students.waiting().count()
        return view

    newcomers = [v for v in viewers if v.role is Role.NEWCOMER and v.class_id == class_id]
    return {viewer: view_for(viewer) for viewer in lookups.members(class_id, viewers) + newcomers}


def _activity_view(activity: Activity) -> ActivityView:
    return {
        "kind": activity.kind,
        "id": activity.id,
        "game": activity.game,
        "title": activity.title,
        "url": activity.get_absolute_url(),
        "summons": activity.summons,
    }


CLASSES = Feed("classes", ClassView, class_views)
