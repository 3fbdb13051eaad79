"""The solver plays a whole sheet, with a referee who alone sees the pattern."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import log2
from typing import Any

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.text import Text, say
from designer.rules.grid import BLANK, CELLS, parse_cell, parse_pattern
from designer.solver.belief import Confidence, Explanation, believe
from designer.solver.decisions import HandIn, choose

VERSION = 1
# The lowest par of levels 1 to 4. Anything lower is level 5.
LEVEL_PARS = (28, 24, 18, 10)
# A guessable grid is 2**5 times likelier under the solver's ideas than by chance. At most one
# random grid in 2**5 can be.
NOISE_BITS = 5


@dataclass(frozen=True)
class Step:
    """A question, its answer, and what the solver thought once it had the answer."""

    cell: Cell
    answer: str
    guess: Grid
    confidence: Confidence
    explanation: Explanation

    def to_json(self) -> dict[str, Any]:
        return {
            "cell": str(self.cell),
            "answer": self.answer,
            "guess": list(self.guess),
            "confidence": [list(row) for row in self.confidence],
            "explanation": self.explanation.to_json(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Step":
        return cls(
            parse_cell(stored["cell"]),
            stored["answer"],
            tuple(stored["guess"]),
            tuple(tuple(row) for row in stored["confidence"]),
            Explanation.from_json(stored["explanation"]),
        )


@dataclass(frozen=True)
class Playthrough:
    steps: tuple[Step, ...]
    grid: Grid
    rule: Text
    score: int  # par

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "steps": [step.to_json() for step in self.steps],
            "grid": list(self.grid),
            "rule": self.rule.to_json(),
            "score": self.score,
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Playthrough":
        if stored["version"] != VERSION:
            raise ValueError(f"Cannot read a playthrough of version {stored['version']}.")
        steps = tuple(Step.from_json(step) for step in stored["steps"])
        return cls(steps, tuple(stored["grid"]), Text.from_json(stored["rule"]), stored["score"])


@dataclass(frozen=True)
class Difficulty:
    level: int  # 1 is the easiest and 5 the hardest
    par: int
    guessable: bool
    rule: Text  # what the solver took the pattern for


def reveal(known: Grid, pattern: Grid, cells: Iterable[Cell]) -> Grid:
    return grids.filled(known, {cell: grids.at(pattern, cell) for cell in cells})


def score(guess: Grid, known: Grid, pattern: Grid) -> int:
    return sum(
        1 if grids.at(guess, cell) == grids.at(pattern, cell) else -1
        for cell, mark in grids.cells(known)
        if mark == EMPTY
    )


def play(pattern: Grid, symbols: int) -> Playthrough:
    pattern = parse_pattern(pattern, symbols=symbols)
    known, steps = BLANK, []
    belief = believe(known, symbols)
    while not isinstance(move := choose(belief), HandIn):
        (cell,) = move.cells
        known = reveal(known, pattern, [cell])
        belief = believe(known, symbols)
        answer = grids.at(pattern, cell)
        steps.append(Step(cell, answer, belief.guess, belief.confidence, belief.explanations[0]))
    return Playthrough(tuple(steps), move.grid, move.rule, score(move.grid, known, pattern))


def difficulty(pattern: Grid, symbols: int) -> Difficulty:
    played = play(pattern, symbols)
    # A lucky par does not make noise guessable: the whole grid must show some order too.
    order = log2(believe(pattern, symbols).evidence) + CELLS * log2(symbols)
    guessable = order >= NOISE_BITS and played.score > 0
    level = 1 + sum(played.score < par or not guessable for par in LEVEL_PARS)
    rule = played.rule if guessable else say("I cannot find a rule.")
    return Difficulty(level, played.score, guessable, rule)
