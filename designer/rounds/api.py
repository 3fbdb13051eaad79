"""A round's routes and socket messages."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from django.http import HttpRequest, HttpResponse
from pydantic import Field, model_validator
from typing_extensions import TypedDict

from classroom import lookups
from classroom.models import Student
from classroom.whereabouts import Calling
from common.refusals import Invalid
from common.text import say
from designer.models.rounds import Round
from designer.patterns.pattern import LONGEST_RULE, Design, parse_design
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from designer.rounds import closing, marking, playing, revealing, running
from designer.rounds.feed import round_views
from designer.rounds.schemas import RoundView, RuleMark
from designer.rounds.starting import start_class_round
from designer.rounds.storing import taught_round
from designer.rounds.watching import SheetsView, sheets_view
from designer.rules.given import parse_given
from designer.rules.grid import DEFAULT_SYMBOLS
from live import receipts
from live.access import Who
from live.feeds import Action, Feed
from live.ids import Id
from live.routes import answers, caller, callers, feed_router, respond
from live.viewers import Viewer
from live.wire import Body, one_line

LONGEST_NOTE = 140

Rule = Annotated[str, one_line(LONGEST_RULE)]
Marks = dict[str, Annotated[str, Field(min_length=1, max_length=1)]]


class NewRound(Calling):
    grid: list[str]
    symbols: int = DEFAULT_SYMBOLS
    symbol_set: str = DEFAULT_SYMBOL_SET
    title: str = ""
    rule: str = ""
    blanks: bool = False
    needs_rule: bool = False
    seconds: int | None = None
    counts: bool = True
    given: Annotated[list[str], Field(max_length=200)] | None = None
    teams: list[list[Id]] | None = None
    reveal: Literal["paced", "all"] | None = None

    def design(self) -> Design:
        return parse_design(
            self.grid,
            symbols=self.symbols,
            symbol_set=self.symbol_set,
            title=self.title,
            rule=self.rule,
        )


class Ask(Body):
    cells: Annotated[list[str], Field(max_length=200)]
    predictions: Marks | None = None


class HandIn(Body):
    grid: list[str]
    rule: Rule | None = None


class Draft(Body):
    """A whole `grid`, or the `cells` that changed."""

    grid: list[str] | None = None
    cells: Marks | None = None
    rule: Rule | None = None
    base: int | None = None
    at: Annotated[
        dict[str, int],
        Field(description="When each cell, or the `rule`, was changed: milliseconds since 1970."),
    ] = {}

    @model_validator(mode="before")
    @classmethod
    def _grid_alone(cls, sent: Any) -> Any:
        """Beside a `grid` the other two are ignored, as any unknown field is."""
        whole = isinstance(sent, dict) and sent.get("grid") is not None
        return sent | {"cells": None, "at": {}} if whole else sent


class AddTime(Body):
    seconds: int = 60
    student: Id | None = None


class Tell(Body):
    text: Annotated[str, one_line(LONGEST_NOTE)]
    student: Id | None = None


class Reveal(Body):
    all: bool = False


class MarkRules(Body):
    students: Annotated[list[Id], Field(max_length=1000)]
    rule_mark: RuleMark | None


class WarningsView(TypedDict):
    warnings: list[str]


class Hide(Body):
    pattern: bool | None = None
    words: bool | None = None


def _ask(player: Viewer, round_id: str, body: Ask) -> RoundView | None:
    return playing.ask(player, round_id, cells=body.cells, predictions=body.predictions)


def _draft(player: Viewer, round_id: str, body: Draft) -> RoundView | None:
    if body.grid is not None:
        return playing.save_draft(player, round_id, grid=body.grid, rule=body.rule, base=body.base)
    if body.cells is None:
        raise Invalid(say("A draft needs a “grid” or “cells”."))
    return playing.paint(player, round_id, cells=body.cells, rule=body.rule, at=body.at)


def _hand_in(player: Viewer, round_id: str, body: HandIn) -> RoundView | None:
    return playing.hand_in(player, round_id, grid=body.grid, rule=body.rule)


def _control(change: Callable[[Round], None]) -> Callable[[Viewer, str, Body], None]:
    return lambda teacher, round_id, _: change(taught_round(teacher, round_id))


def _resume(teacher: Viewer, round_id: str, body: Calling) -> None:
    running.resume(taught_round(teacher, round_id), body.others)


def _add_time(teacher: Viewer, round_id: str, body: AddTime) -> None:
    round = taught_round(teacher, round_id)
    running.add_time(round, seconds=body.seconds, student=_named(round, body.student))


def _tell(teacher: Viewer, round_id: str, body: Tell) -> None:
    round = taught_round(teacher, round_id)
    if not body.text:
        raise Invalid(say("Type a message first."))
    running.tell(round, body.text, student=_named(round, body.student))


def _named(round: Round, student_id: str | None) -> Student | None:
    return lookups.admitted_students(round.classroom, [student_id])[0] if student_id else None


def _reveal(teacher: Viewer, round_id: str, body: Reveal) -> None:
    round = taught_round(teacher, round_id)
    if body.all:
        revealing.show(round, Round.Shown.ALL)
    else:
        revealing.show_next(round)


def _mark_rules(teacher: Viewer, round_id: str, body: MarkRules) -> None:
    marking.mark_rules(teacher, round_id, students=body.students, mark=body.rule_mark or "")


def _hide(teacher: Viewer, round_id: str, body: Hide) -> None:
    running.hide(taught_round(teacher, round_id), pattern=body.pattern, words=body.words)


ROUNDS = Feed(
    "rounds",
    RoundView,
    round_views,
    [
        # A teacher plays only the sheet that the class has together.
        Action("ask", Who.THE_ROOM, Ask, _ask),
        Action("draft", Who.THE_ROOM, Draft, _draft),
        Action("hand-in", Who.THE_ROOM, HandIn, _hand_in),
        Action("give-up", Who.STUDENTS, Body, lambda who, id, _: playing.give_up(who, id)),
        Action("pause", Who.TEACHERS, Body, _control(running.pause)),
        Action("resume", Who.TEACHERS, Calling, _resume),
        Action("close", Who.TEACHERS, Body, _control(running.close)),
        Action("add-time", Who.TEACHERS, AddTime, _add_time),
        Action("hide", Who.TEACHERS, Hide, _hide),
        Action("tell", Who.TEACHERS, Tell, _tell),
        Action("reveal", Who.TEACHERS, Reveal, _reveal),
        Action("mark-rules", Who.TEACHERS, MarkRules, _mark_rules),
    ],
)
router = feed_router(ROUNDS)


@router.post(
    "/classes/{id:class_id}/rounds", response=answers(RoundView), auth=callers(Who.TEACHERS)
)
def start_round(request: HttpRequest, class_id: str, body: NewRound) -> HttpResponse:
    teacher, design = caller(request), body.design()

    def start() -> str:
        options = body.model_dump(include={"blanks", "needs_rule", "seconds", "counts"})
        options |= {"given": parse_given(body.given or ()), "teams": body.teams or ()}
        options["paced"] = body.reveal == "paced"
        return start_class_round(teacher, class_id, design, others=body.others, **options).id

    round_id = receipts.make_once(teacher.id, f"classes/{class_id}/rounds", body.key, start)
    return respond(ROUNDS.view(teacher, round_id))


@router.get(
    "/rounds/{id:round_id}/closing", response=answers(WarningsView), auth=callers(Who.TEACHERS)
)
def closing_warnings(request: HttpRequest, round_id: str) -> HttpResponse:
    """What the teacher should know before closing it."""
    return respond({"warnings": list(closing.warnings(_taught(request, round_id)))})


@router.get(
    "/rounds/{id:round_id}/sheets", response=answers(SheetsView), auth=callers(Who.TEACHERS)
)
def sheets(request: HttpRequest, round_id: str) -> HttpResponse:
    """No part of the teacher's view, whose screen may be on the wall."""
    return respond(sheets_view(_taught(request, round_id)))


def _taught(request: HttpRequest, round_id: str) -> Round:
    round = lookups.one(Round.objects.select_related("classroom", "activity").filter(id=round_id))
    lookups.require_teacher(caller(request), round.classroom_id)
    return round
