"""What every family paints with. Here `row` and `col` count from 0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from common.text import Text, say
from designer.patterns.pattern import ReadyMade
from designer.rules.grid import SIZE

T = TypeVar("T")

LAST = SIZE - 1
DIFFICULTIES = {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}


@dataclass(frozen=True)
class Brush:
    rng: Random
    marks: str
    difficulty: str

    def choose(self, *, easy: Sequence[T], medium: Sequence[T], hard: Sequence[T]) -> T:
        return self.rng.choice({"easy": easy, "medium": medium, "hard": hard}[self.difficulty])

    def different(self, count: int) -> str:
        """`count` different symbols, or all that there are."""
        return "".join(self.rng.sample(self.marks, min(count, len(self.marks))))

    def jumble(self, length: int) -> str:
        """Symbols in any order: at least two kinds, and within one of as many as would fit."""
        most = min(length, len(self.marks))
        kinds = self.different(self.rng.randint(max(2, most - 1), most))
        marks = [*kinds, *self.rng.choices(kinds, k=length - len(kinds))]
        self.rng.shuffle(marks)
        return "".join(marks)

    def motif(self, length: int) -> str:
        """A jumble to repeat, which is not itself a shorter one repeated."""
        while True:
            marks = self.jumble(length)
            if marks not in (marks * 2)[1:-1]:
                return marks

    def paint(self, mark_at: Callable[[int, int], str], title: Text, rule: Text) -> ReadyMade:
        grid = tuple("".join(mark_at(row, col) for col in range(SIZE)) for row in range(SIZE))
        return ReadyMade(grid, len(self.marks), title, rule)

    def repeat(
        self, motif: str, step: Callable[[int, int], int], title: Text, rule: Text
    ) -> ReadyMade:
        """Each cell takes the symbol that is `step` places along the endlessly repeated motif."""
        return self.paint(lambda row, col: motif[step(row, col) % len(motif)], title, rule)


def shown(marks: str) -> str:
    """`[A] [B]`, which pages replace with the drawn symbols."""
    return " ".join(f"[{mark}]" for mark in marks)


def following(cycle: str, mark: str, steps: int = 1) -> str:
    """The symbol `steps` further round `cycle`. One that is not in the cycle stays."""
    return cycle[(cycle.index(mark) + steps) % len(cycle)] if mark in cycle else mark
