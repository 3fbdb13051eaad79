"""The vote as a feed. The sheet itself is the round's."""

from collections import Counter
from collections.abc import Collection

from typing_extensions import TypedDict

from classroom import lookups
from designer.models.together import Poll
from designer.together import voting
from live.access import Who
from live.feeds import Action, Feed
from live.routes import feed_router
from live.viewers import Viewer
from live.wire import Body


class PollView(TypedDict):
    id: str
    class_id: str
    version: int
    cell: str | None
    own: str | None  # The viewer's vote.
    voters: int
    tally: dict[str, int] | None  # By symbol, once it is shown.


class Pick(Body):
    cell: str | None = None


class Cast(Body):
    cell: str
    mark: str


def poll_views(round_id: str, viewers: Collection[Viewer]) -> dict[Viewer, PollView]:
    poll = Poll.objects.select_related("round__classroom").filter(round=round_id).first()
    if poll is None:
        return {}
    classroom, votes = poll.round.classroom, dict(poll.votes.values_list("voter", "mark"))
    tally = dict(sorted(Counter(votes.values()).items())) if poll.shown else None
    return {
        viewer: PollView(
            id=round_id,
            class_id=classroom.id,
            version=classroom.view_version(poll.version),
            cell=poll.cell or None,
            own=votes.get(viewer.id),
            voters=len(votes),
            tally=tally,
        )
        for viewer in lookups.members(classroom.id, viewers, Who.THE_ROOM)
    }


def _pick(teacher: Viewer, round_id: str, body: Pick) -> None:
    voting.pick(teacher, round_id, cell=body.cell)


def _vote(voter: Viewer, round_id: str, body: Cast) -> None:
    voting.vote(voter, round_id, cell=body.cell, mark=body.mark)


POLLS = Feed(
    "polls",
    PollView,
    poll_views,
    [
        Action("pick", Who.STAFF, Pick, _pick),
        Action("vote", Who.PLAYERS, Cast, _vote),
        Action("show", Who.STAFF, Body, lambda who, id, _: voting.show_vote(who, id)),
    ],
)
router = feed_router(POLLS)
