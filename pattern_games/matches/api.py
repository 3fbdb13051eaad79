"""A match's routes and socket messages."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from django.http import HttpRequest, HttpResponse
from pydantic import Field

from classroom.whereabouts import Calling
from live import receipts
from live.access import Who
from live.feeds import Action, Feed
from live.ids import Id
from live.routes import answers, caller, callers, feed_router, respond
from live.viewers import Viewer
from live.wire import Body
from pattern_games.matches import challenges, feed, playing, rematches, replays, running, starting
from pattern_games.matches.schemas import HintView, MatchView, ReplayView
from pattern_games.models import Match

Bot = Literal["easy", "strong"]


class MatchTerms(Body):
    game: Annotated[str, Field(max_length=20)]
    options: dict[str, bool] | None = None
    first: int | None = None
    turn_clock: int | None = None
    counts: bool | None = None

    def terms(self) -> starting.Terms:
        chosen = self.model_dump(include={"game", "first", "turn_clock", "counts"})
        return starting.Terms(options=self.options or {}, **chosen)


class NewMatch(MatchTerms, Calling):
    players: Annotated[list[Id], Field(max_length=20)]  # Students, or "easy" or "strong".


class MatchMove(Body):
    version: int | None = None  # A claim or a resignation needs none.
    move: dict[str, Any]


class Rematch(Calling):
    wanted: bool = True


class HandBack(Calling):
    seat: int


class TakeOver(Body):
    seat: int
    ruling: Literal["forfeit", "void"]
    bot: Bot = "easy"


class Count(Body):
    counts: bool


def _move(player: Viewer, match_id: str, body: MatchMove) -> None:
    playing.move(player, match_id, move=body.move, version=body.version)


def _rematch(viewer: Viewer, match_id: str, body: Rematch) -> None:
    rematches.ask(viewer, match_id, wanted=body.wanted, others=body.others)


def _control(change: Callable[[Match], None]) -> Callable[[Viewer, str, Body], None]:
    return lambda teacher, match_id, _: change(running.taught_match(teacher, match_id))


def _resume(viewer: Viewer, match_id: str, body: Calling) -> None:
    if viewer.is_student:
        challenges.carry_on(viewer, match_id)
    else:
        running.resume(running.taught_match(viewer, match_id), body.others)


def _take_over(teacher: Viewer, match_id: str, body: TakeOver) -> None:
    match = running.taught_match(teacher, match_id)
    running.take_over(match, body.seat, ruling=body.ruling, bot=body.bot)


def _hand_back(teacher: Viewer, match_id: str, body: HandBack) -> None:
    running.hand_back(running.taught_match(teacher, match_id), body.seat, body.others)


def _count(teacher: Viewer, match_id: str, body: Count) -> None:
    running.set_counts(running.taught_match(teacher, match_id), counts=body.counts)


MATCHES = Feed(
    "matches",
    MatchView,
    feed.match_views,
    [
        Action("moves", Who.STUDENTS, MatchMove, _move),
        Action("rematch", Who.MEMBERS, Rematch, _rematch),
        Action("pause", Who.TEACHERS, Body, _control(running.pause)),
        Action("suspend", Who.TEACHERS, Body, _control(running.suspend)),
        Action("resume", Who.MEMBERS, Calling, _resume),
        Action("end", Who.TEACHERS, Body, _control(running.abandon)),
        Action("take-over", Who.TEACHERS, TakeOver, _take_over),
        Action("hand-back", Who.TEACHERS, HandBack, _hand_back),
        Action("count", Who.TEACHERS, Count, _count),
    ],
)
router = feed_router(MATCHES)


@router.post(
    "/classes/{id:class_id}/matches", response=answers(MatchView), auth=callers(Who.TEACHERS)
)
def start_match(request: HttpRequest, class_id: str, body: NewMatch) -> HttpResponse:
    teacher = caller(request)

    def start() -> str:
        return starting.start_match(
            teacher, class_id, body.terms(), players=body.players, others=body.others
        ).id

    match_id = receipts.make_once(teacher.id, f"classes/{class_id}/matches", body.key, start)
    return respond(MATCHES.view(teacher, match_id))


@router.get("/matches/{id:match_id}/hint", response=answers(HintView), auth=callers(Who.MEMBERS))
def hint(request: HttpRequest, match_id: str) -> HttpResponse:
    return respond(feed.hint(caller(request), match_id))


@router.get(
    "/matches/{id:match_id}/replay", response=answers(ReplayView), auth=callers(Who.MEMBERS)
)
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    return respond(replays.replay(caller(request), match_id))
