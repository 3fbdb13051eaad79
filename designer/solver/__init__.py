"""A player of Designer that works the pattern out and explains itself. See docs/solver.md.

Each function loads its module when it is called. A web process only names them, for another
process to call, and so is spared NumPy.
"""

import os
from collections.abc import Sequence
from random import Random
from typing import IO, TYPE_CHECKING

from common.grids import Cell, Grid
from common.text import Text
from designer.solver.ages import YOUNGEST
from designer.solver.answers import (
    STRENGTHS,
    Ask,
    Difficulty,
    Estimate,
    Explanation,
    HandIn,
    Hint,
    Moves,
)
from designer.solver.notes import Coaching, CoachStep, PlayedSheet
from designer.solver.playthrough import Playthrough, Step

if TYPE_CHECKING:
    from designer.solver.belief import Belief

__all__ = [
    "STRENGTHS",
    "Ask",
    "CoachStep",
    "Coaching",
    "Difficulty",
    "Estimate",
    "Explanation",
    "HandIn",
    "Hint",
    "Moves",
    "PlayedSheet",
    "Playthrough",
    "Step",
    "believe",
    "bot_decide",
    "coach",
    "decide",
    "difficulty",
    "estimates",
    "hint",
    "hunch",
    "name_ideas",
    "play",
    "serve",
]

# The matrices are small, so further threads only take cores from the site. NumPy reads these once.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")


def believe(known: Grid, symbols: int, age: int | None = None) -> "Belief":
    from designer.solver.belief import believe

    return believe(known, symbols, age)


def decide(known: Grid, symbols: int) -> Ask | HandIn:
    from designer.solver.decisions import decide

    return decide(known, symbols)


def hint(known: Grid, symbols: int) -> Hint:
    from designer.solver.decisions import hint

    return hint(known, symbols)


def bot_decide(known: Grid, symbols: int, strength: int, rng: Random) -> Ask | HandIn:
    from designer.solver.bots import bot_decide

    return bot_decide(known, symbols, strength, rng)


def hunch(known: Grid, symbols: int, cell: Cell, rng: Random) -> str:
    from designer.solver.bots import hunch

    return hunch(known, symbols, cell, rng)


def play(pattern: Grid, symbols: int, given: Sequence[Cell] = ()) -> Playthrough:
    from designer.solver.playing import play

    return play(pattern, symbols, given)


def difficulty(
    pattern: Grid, symbols: int, recalled: Moves | None = None, age: int = YOUNGEST
) -> Difficulty:
    from designer.solver.levels import difficulty

    return difficulty(pattern, symbols, recalled, age)


def estimates(pattern: Grid, symbols: int) -> dict[int, Estimate]:
    from designer.solver.levels import estimates

    return estimates(pattern, symbols)


def coach(pattern: Grid, symbols: int, sheet: PlayedSheet, age: int = YOUNGEST) -> Coaching:
    from designer.solver.coaching import coach

    return coach(pattern, symbols, sheet, age)


def name_ideas(answers: Sequence[Grid]) -> list[Text | None]:
    from designer.solver.naming import name_ideas

    return name_ideas(answers)


def serve(requests: IO[bytes], answers: IO[str]) -> None:
    from designer.solver.protocol import serve

    serve(requests, answers)
