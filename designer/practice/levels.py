"""Which level a student should try next. Levels are the pupil's, for the class's age."""

from collections.abc import Sequence
from typing import NamedTuple

LEVELS = (1, 2, 3, 4, 5)
# A sheet went well if it came this near what was expected and made at least this share of it.
NEAR = 5
DOING_WELL = 1 / 2
STRUGGLING = 1 / 3


class Attempt(NamedTuple):
    level: int
    score: int
    expected: int | None  # The pupil's score. None while the solver has yet to play.

    @property
    def went_well(self) -> bool:
        if self.expected is None:
            return False
        return self.score >= max(1, self.expected - NEAR, self.expected * DOING_WELL)

    @property
    def went_badly(self) -> bool:
        return self.score < max(1, (self.expected or 0) * STRUGGLING)


def next_level(attempts: Sequence[Attempt]) -> int:
    """`attempts` are newest first. Up after two good sheets at a level, down after one bad one."""
    if not attempts:
        return LEVELS[0]
    last = attempts[0]
    good = [each for each in attempts[:2] if each.went_well and each.level >= last.level]
    level = last.level + (len(good) == 2) - last.went_badly
    return max(LEVELS[0], min(level, LEVELS[-1]))
