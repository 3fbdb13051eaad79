"""A game's routes and socket messages."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import fields
from typing import Annotated, TypeVar

from django.http import HttpRequest, HttpResponse
from pydantic import Field

from classroom import lookups
from classroom.whereabouts import Calling
from common.refusals import Invalid
from common.text import say
from designer.patterns.pattern import LONGEST_RULE, LONGEST_TITLE
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from designer.rules.grid import DEFAULT_SYMBOLS
from designer.tables import ending, playing, running, seating
from designer.tables.feed import game_views
from designer.tables.schemas import GameView
from designer.tables.starting import Options, Plan, start_tables
from designer.tables.storing import lock_for
from designer.tables.table import Table
from live import receipts
from live.access import Who
from live.feeds import Action, Feed
from live.ids import Id
from live.routes import answers, caller, callers, feed_router, respond
from live.viewers import Viewer
from live.wire import Body, one_line

B = TypeVar("B", bound=Body)


class NewGame(Calling):
    players: list[Id]
    bots: Annotated[list[int], Field(description="A strength from 1 to 3 for each bot.")] = []
    symbols: int = DEFAULT_SYMBOLS
    symbol_set: str = DEFAULT_SYMBOL_SET
    give_up: bool = False
    blanks: bool = False
    approval: bool = False
    design_seconds: int | None = None
    round_seconds: int | None = None
    results_seconds: int | None = None


class NewDesign(Body):
    grid: list[str]
    title: Annotated[str, one_line(LONGEST_TITLE)] = ""
    rule: Annotated[str, one_line(LONGEST_RULE)] = ""


class Next(Body):
    after: Id


class Someone(Body):
    student: Id


class MayEnd(Body):
    """A POST after which a table may be unable to go on."""

    ask_before_ending: bool = False


class Without(Someone, MayEnd):
    pass


class Newcomer(Calling, MayEnd):
    student: Id | None = None
    bot: int | None = None


class Approve(Someone):
    attempt: int | None = None


class HideDesign(Someone):
    pattern: bool | None = None
    words: bool | None = None


class MoreTime(Body):
    seconds: int = 60


class End(Body):
    designers_count: bool | None = None


def _design(player: Viewer, game_id: str, body: NewDesign) -> None:
    playing.design(player, game_id, grid=body.grid, title=body.title, rule=body.rule)


def _next(viewer: Viewer, game_id: str, body: Next) -> None:
    playing.leave_results(viewer, game_id, after=body.after)


def _end(viewer: Viewer, game_id: str, body: End) -> None:
    ending.end(viewer, game_id, designers_count=body.designers_count)


def _hide(teacher: Viewer, game_id: str, body: HideDesign) -> None:
    seating.hide(lock_for(teacher, game_id), body.student, pattern=body.pattern, words=body.words)


def _seat(table: Table, body: Newcomer) -> None:
    if body.student and body.bot is None:
        (student,) = lookups.admitted_students(table.game.classroom, [body.student])
        seating.seat(table, student, body.others)
    elif body.bot is not None and not body.student:
        seating.seat_bot(table, strength=body.bot)
    else:
        raise Invalid(say("Name either a student or a bot’s strength."))


def _control(name: str, body: type[B], change: Callable[[Table, B], None]) -> Action:
    """Something that the teacher does to a game that is not over."""

    def run(teacher: Viewer, game_id: str, sent: B) -> None:
        table = lock_for(teacher, game_id)
        table.require_unfinished()
        asks = isinstance(sent, MayEnd) and sent.ask_before_ending
        with ending.unless_a_game_ends(table) if asks else nullcontext():
            change(table, sent)

    return Action(name, Who.TEACHERS, body, run)


GAMES = Feed(
    "games",
    GameView,
    game_views,
    [
        Action("design", Who.STUDENTS, NewDesign, _design),
        Action("next", Who.MEMBERS, Next, _next),
        Action("end", Who.MEMBERS, End, _end),
        Action("hide", Who.TEACHERS, HideDesign, _hide),
        _control("pause", Body, lambda table, _: running.pause(table)),
        _control("suspend", Body, lambda table, _: running.suspend(table)),
        _control("resume", Calling, lambda table, body: running.resume(table, body.others)),
        _control("start", MayEnd, lambda table, _: running.stop_designing(table)),
        _control("add-time", MoreTime, lambda t, body: running.add_time(t, seconds=body.seconds)),
        _control("seat", Newcomer, _seat),
        _control("take-out", Without, lambda table, body: seating.take_out(table, body.student)),
        _control("skip", Without, lambda table, body: seating.skip(table, body.student)),
        _control("unskip", Someone, lambda t, body: seating.give_turn_back(t, body.student)),
        _control("approve", Approve, lambda t, b: seating.approve(t, b.student, attempt=b.attempt)),
    ],
)
router = feed_router(GAMES)


@router.post("/classes/{id:class_id}/games", response=answers(GameView), auth=callers(Who.TEACHERS))
def start_game(request: HttpRequest, class_id: str, body: NewGame) -> HttpResponse:
    teacher = caller(request)

    def start() -> str:
        options = Options(**body.model_dump(include={field.name for field in fields(Options)}))
        plans = [Plan(body.players, body.bots)]
        return start_tables(teacher, class_id, plans, options, others=body.others)[0].id

    game_id = receipts.make_once(teacher.id, f"classes/{class_id}/games", body.key, start)
    return respond(GAMES.view(teacher, game_id))
