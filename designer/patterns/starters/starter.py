"""What a starter is."""

from dataclasses import dataclass

from common.grids import Grid
from designer.patterns.pattern import ReadyMade
from designer.patterns.starters.estimates import ESTIMATES

UNMEASURED = (5, 0)  # A new starter is hardest until it is measured.


@dataclass(frozen=True)
class Starter(ReadyMade):
    slug: str  # Links and libraries keep it: never rename or reuse one.
    topic: str  # Model-labelled: one of `TOPICS`.
    age: int  # Model-labelled: the youngest likely to know the ideas in the rule.

    def level(self, stage: int) -> int:
        """From 1 to 5, for the pupil of one of the solver's stages."""
        return ESTIMATES.get(self.slug, {}).get(stage, UNMEASURED)[0]

    def estimate(self, stage: int) -> int:
        """That pupil's score."""
        return ESTIMATES.get(self.slug, {}).get(stage, UNMEASURED)[1]


def drawn(picture: str) -> Grid:
    return tuple("".join(line.split()) for line in picture.strip().splitlines())
