"""The teacher's feed of all of a class's matches. It has the class's id."""

from collections.abc import Callable, Collection

from django.db.models import QuerySet, Sum
from typing_extensions import TypedDict

from classroom import lookups, whereabouts
from classroom.models import Activity, Classroom
from classroom.whereabouts import Calling, Others
from live.access import Who
from live.feeds import Action, Feed
from live.routes import feed_router
from live.viewers import Viewer
from live.wire import Body
from live.writer import writes
from pattern_games.matches import pairing, running, storing
from pattern_games.models import Match


class ListedMatch(TypedDict):
    id: str
    game: str
    status: str
    suspended: bool


class OverviewView(TypedDict):
    id: str
    class_id: str
    version: int
    matches: list[ListedMatch]  # The unfinished ones.


class Which(Body):
    suspended: bool = False  # Those suspended until next lesson, and not the current ones.


class Resume(Which, Calling):
    pass


def unfinished(class_id: str) -> QuerySet[Match]:
    statuses = [Match.Status.PLAYING, Match.Status.PAUSED]
    return Match.objects.filter(classroom_id=class_id, status__in=statuses)


def overview_views(class_id: str, viewers: Collection[Viewer]) -> dict[Viewer, OverviewView]:
    teachers = [viewer for viewer in lookups.members(class_id, viewers) if viewer.is_teacher]
    if not teachers:
        return {}
    classroom = Classroom.objects.get(id=class_id)
    changes = classroom.matches.aggregate(changes=Sum("version", default=0))["changes"]
    rows = (
        unfinished(class_id).order_by("id").values_list("id", "game", "status", "activity__state")
    )
    view = OverviewView(
        id=class_id,
        class_id=class_id,
        version=classroom.view_version(classroom.version, changes),
        matches=[
            ListedMatch(
                id=id, game=game, status=status, suspended=state == Activity.State.SUSPENDED
            )
            for id, game, status, state in rows
        ],
    )
    return dict.fromkeys(teachers, view)


def _chosen(teacher: Viewer, class_id: str, which: Which) -> list[Match]:
    lookups.taught_class(teacher, class_id, lock=True)
    state = Activity.State.SUSPENDED if which.suspended else Activity.State.CURRENT
    return storing.lock_all(unfinished(class_id).filter(activity__state=state))


def _for_each(change: Callable[[Match], None]) -> Callable[[Viewer, str, Which], None]:
    def run(teacher: Viewer, class_id: str, which: Which) -> None:
        for match in _chosen(teacher, class_id, which):
            change(match)

    return run


@writes
def resume(teacher: Viewer, class_id: str, which: Which, others: Others) -> dict[Match, bool]:
    """Of two that share a player, the teacher's own goes on, and otherwise the newer.
    Answers with whether each did."""
    matches = _chosen(teacher, class_id, which)
    matches.sort(key=lambda match: (match.paired, match.activity.started_at), reverse=True)
    taken = pairing.busy(matches[0].classroom) if matches and others is Others.STAY else ()
    wanted = {match: match.activity for match in matches}
    resumed = whereabouts.resumable(class_id, wanted, others, taken=taken)
    for match in resumed:
        running.resume(match, Others.STAY)
    return {match: match in resumed for match in matches}


def _resume(teacher: Viewer, class_id: str, body: Resume) -> None:
    resume(teacher, class_id, body, body.others)


OVERVIEWS = Feed(
    "overviews",
    OverviewView,
    overview_views,
    [
        Action("pause", Who.TEACHERS, Which, _for_each(running.pause)),
        Action("suspend", Who.TEACHERS, Which, _for_each(running.suspend)),
        Action("resume", Who.TEACHERS, Resume, _resume),
        Action("end", Who.TEACHERS, Which, _for_each(running.abandon)),
    ],
)
router = feed_router(OVERVIEWS)
