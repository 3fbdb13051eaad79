"""The class as each person sees it."""

from collections.abc import Collection
from functools import cache
from typing import NotRequired

from typing_extensions import TypedDict

from classroom import addresses, games, lookups, whereabouts
from classroom.games import OfferView
from classroom.models import Activity, Student
from live.access import Who
from live.feeds import Feed
from live.prepared import Prepared
from live.viewers import Viewer

_CURRENT = Prepared(whereabouts.current)
_NEWCOMERS = Prepared(lambda id: Student.objects.waiting().filter(classroom=id).only("id"))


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
    language: str  # The viewer's.
    activities: list[ActivityView]
    waiting: bool
    news: int  # These two grow when a home page, or a leaderboard, is out of date.
    records: int
    # For a student and a class tablet.
    here: NotRequired[str | None]
    called_at: NotRequired[str | None]  # When `here` began or resumed for them.
    offers: NotRequired[list[OfferView]]
    # For a teacher and the projector.
    wall: NotRequired[str]
    code: NotRequired[str]
    address: NotRequired[str]  # A laptop's, on the network. Empty while devices are shut out.
    newcomers: NotRequired[int]
    tablets: NotRequired[int]  # That wait to be let in.


def class_views(class_id: str, viewers: Collection[Viewer]) -> dict[Viewer, ClassView]:
    classroom = lookups.CLASS.first(class_id)
    if classroom is None:
        return {}
    members = lookups.members(class_id, viewers, Who.SCREENS)
    if students := [viewer.id for viewer in members if Who.PLAYERS.admits(viewer)]:
        places = whereabouts.Whereabouts(class_id, students)
        sources = dict.fromkeys(game.offers for game in games.offered())
        offers = [offer for source in sources for offer in source(classroom)]
    listed = cache(_activity_view)

    def view_for(viewer: Viewer) -> ClassView:
        waiting = viewer.is_waiting
        view: ClassView = {
            "id": class_id,
            "class_id": class_id,
            # A socket may learn that its student was let in after the class's counter moved.
            "version": classroom.view_version(classroom.version * 2 - waiting),
            "name": str(classroom),
            "language": viewer.language or classroom.language,
            "activities": [],
            "waiting": waiting,
            "news": classroom.news,
            "records": classroom.view_version(classroom.records),
        }
        if viewer.is_staff:
            view["activities"] = list(map(listed, _CURRENT.all(class_id)))
            view["wall"], view["code"] = classroom.wall, classroom.code
            view["address"] = addresses.announced()
            view["newcomers"] = len(_NEWCOMERS.all(class_id))
            view["tablets"] = len(lookups.NEW_TABLETS.all(class_id))
            return view
        view["here"], view["called_at"], view["offers"] = None, None, []
        if not waiting:
            view["activities"] = list(map(listed, places.activities_of(viewer.id)))
            if call := places.call_of(viewer.id):
                view["here"], view["called_at"] = call.activity.id, call.at.isoformat()
            view["offers"] = [
                offer.view
                for offer in offers
                if offer.student == viewer.id and not (call and call.at > offer.since)
            ]
        return view

    return {viewer: view_for(viewer) for viewer in members}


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
