"""What the solver answers with. A web process reads these, so they need no NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from common.grids import Cell, Grid
from common.text import Text

STRENGTHS = (1, 2, 3)  # of bots

Confidence: TypeAlias = tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Explanation:
    text: Text
    weight: float  # the probability that it is the right one

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text.to_json(), "weight": self.weight}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Explanation":
        return cls(Text.from_json(stored["text"]), stored["weight"])


@dataclass(frozen=True)
class Ask:
    cells: tuple[Cell, ...]
    expected: Grid | None = field(default=None, compare=False)  # by a bot that predicts


@dataclass(frozen=True)
class HandIn:
    grid: Grid
    rule: Text


@dataclass(frozen=True)
class Hint:
    cell: Cell | None  # None when it is time to hand in
    text: Text


Moves: TypeAlias = Mapping[tuple[str, Grid], Ask | HandIn]  # by who played, and what they knew


class Estimate(NamedTuple):
    """How a pupil of one age fares with a pattern."""

    level: int  # 1 is the easiest and 5 the hardest
    score: int


@dataclass(frozen=True)
class Difficulty:
    level: int  # for the pupil: 1 is the easiest and 5 the hardest
    estimate: int  # the pupil's score
    par: int  # the expert's
    guessable: bool
    rule: Text  # what the solver took the pattern for
    moves: Moves = field(hash=False, repr=False)
