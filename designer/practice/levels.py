"""Which level a student should try next. Levels are the solver's."""

from collections.abc import Sequence
from typing import NamedTuple

# The practice pool has next to nothing at the solver's level 1, so that counts as level 2.
LEVELS = (2, 3, 4, 5)
# A sheet went well if it came this near par, and badly if it made less than this share of par.
NEAR_PAR = 5
STRUGGLING = 1 / 3


class Attempt(NamedTuple):
    level: int
    score: int
    par: int | None  # None while the solver has yet to play.

    @property
    def went_well(self) -> bool:
        return self.par is not None and self.score >= max(1, self.par - NEAR_PAR)

    @property
    def went_badly(self) -> bool:
        return not self.went_well and self.score < max(1, (self.par or 0) * STRUGGLING)


def next_level(attempts: Sequence[Attempt]) -> int:
    """`attempts` are newest first. Up after two good sheets at a level, down after one bad one."""
    if not attempts:
        return LEVELS[0]
    last = attempts[0]
    good = [each for each in attempts[:2] if each.went_well and each.level >= last.level]
    return nearest(last.level + (len(good) == 2) - last.went_badly)


def nearest(level: int) -> int:
    return max(LEVELS[0], min(level, LEVELS[-1]))
