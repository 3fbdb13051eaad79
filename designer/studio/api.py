"""What the editor asks the server. None of it stores anything or sees a round's pattern."""

import secrets
from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from ninja import Router
from typing_extensions import TypedDict

from classroom import lookups
from common.refusals import Unavailable
from common.text import Text, say
from designer.patterns import generator
from designer.patterns.formula import FormulaError, formula_grid
from designer.rules.grid import DEFAULT_SYMBOLS, parse_pattern
from designer.studio import judging, starters
from designer.studio.audience import Audience, class_in_mind
from designer.studio.played import History, PlayedView
from live import wire
from live.access import Who
from live.ids import Id
from live.outages import RedisError
from live.routes import answers, caller, callers, respond

router = Router(tags=["studio"])


class Formula(wire.Body):
    formula: str
    symbols: int = DEFAULT_SYMBOLS


class Surprise(wire.Body):
    symbols: int = DEFAULT_SYMBOLS
    family: str | None = None
    difficulty: str | None = None


class WholeGrid(wire.Body):
    grid: list[str]
    symbols: int = DEFAULT_SYMBOLS
    class_id: Id | None = None


class GridView(TypedDict):
    grid: list[str]


class DesignView(GridView):
    symbols: int
    symbol_set: str
    title: str
    rule: str
    formula: str


class Verdict(TypedDict):
    level: int
    level_name: str
    age: int  # Whom the level and the estimate are for.
    estimate: int
    par: int
    guessable: bool
    rule: str
    played: PlayedView | None  # How the class really did. Only its teachers are told.


class DifficultyView(TypedDict):
    verdict: Verdict | None


@router.post("/patterns/formula", response=answers(GridView), auth=callers(Who.SIGNED_IN))
def formula(request: HttpRequest, body: Formula) -> HttpResponse:
    """A refusal of the formula also has `start` and `end`: the code points to point at."""
    try:
        return respond({"grid": formula_grid(body.formula, symbols=body.symbols)})
    except FormulaError as mistake:
        span = {"start": mistake.start, "end": mistake.end}
        return respond({**wire.refusal_view(mistake), **span}, mistake.status)


@router.post("/patterns/surprise", response=answers(DesignView), auth=callers(Who.MEMBERS))
def surprise(request: HttpRequest, body: Surprise) -> HttpResponse:
    """A generated pattern that practice never shows."""
    made = generator.surprise(
        secrets.SystemRandom(), symbols=body.symbols, family=body.family, difficulty=body.difficulty
    )
    return respond(asdict(made.as_pattern(translation)))


@router.post("/patterns/difficulty", response=answers(DifficultyView), auth=callers(Who.MEMBERS))
def difficulty(request: HttpRequest, body: WholeGrid) -> HttpResponse:
    """`verdict` is null until the solver has played the grid: send the same again. It is for a
    student's own class, and for a teacher's `class_id` or else the class that they were last in."""
    viewer, grid = caller(request), parse_pattern(body.grid, symbols=body.symbols)
    if viewer.is_teacher and body.class_id:
        audience = Audience(lookups.taught_class(viewer, body.class_id))
    else:
        audience = Audience(class_in_mind(request, viewer))
    try:
        verdict = judging.verdict(judging.Request(viewer.id, grid, body.symbols, audience.stage))
    except RedisError:
        raise Unavailable(say("The machine cannot try patterns just now.")) from None
    if verdict is None:
        return respond({"verdict": None})
    played = History(audience.classroom if viewer.is_teacher else None).of(grid)
    for_the_caller = {
        "level_name": str(starters.LEVELS[verdict["level"]]),
        "age": audience.age,
        "rule": wire.translate(Text.from_json(verdict["rule"])),
        # Any sooner, this would confirm a guess at a pattern that is hidden from teachers too.
        "played": played.view if played and played.is_over else None,
    }
    return respond({"verdict": verdict | for_the_caller})
