"""What sets the expert and the pupils apart. They are made of the same parts."""

from typing import NamedTuple

import numpy as np

from designer.solver.ages import EXPERT, YOUNGEST, stage_of
from designer.solver.clues import Floats, Ints

# The further evidence that a pupil needs to think of an idea, for each year later that it is met.
BITS_A_YEAR = 3.5


class Leanings(NamedTuple):
    """How often a pattern is expected to be of each sort."""

    exact: float
    matching: float
    pictures: float
    noise: float
    chained: float = 0


class Mind(NamedTuple):
    age: int  # It knows the ideas of this age and under.
    leanings: Leanings
    most_rules: int  # Of those that settle every cell. The simplest are kept.
    held: int | None  # How many rules it can think about at once.
    crowd: int  # How many grids it imagines, in sixty-fours.

    def readiness(self, ages: Ints) -> Floats:
        """How readily it thinks of ideas of these ages. A pupil tries the simple ones first."""
        found: Floats = np.exp2((YOUNGEST - ages) * (0.0 if self.age == EXPERT else BITS_A_YEAR))
        return found


_EXPERTS = Leanings(exact=0.32, matching=0.38, pictures=0.24, noise=0.05, chained=0.01)
_PUPILS = Leanings(exact=0.24, matching=0.27, pictures=0.35, noise=0.14)
_MINDS = {
    mind.age: mind
    for mind in (
        Mind(9, _PUPILS, most_rules=800, held=2, crowd=4),
        Mind(10, _PUPILS, most_rules=2_000, held=2, crowd=4),
        Mind(12, _PUPILS, most_rules=6_000, held=3, crowd=4),
        Mind(14, _PUPILS, most_rules=15_000, held=4, crowd=4),
        Mind(EXPERT, _EXPERTS, most_rules=120_000, held=None, crowd=36),
    )
}


def mind_of(age: int | None) -> Mind:
    """A pupil's of this age, or with None the expert's."""
    return _MINDS[EXPERT if age is None else stage_of(age)]
