"""What a starter is."""

from dataclasses import dataclass

from common.grids import Grid
from designer.patterns.pattern import ReadyMade
from designer.patterns.starters.estimates import ESTIMATES


@dataclass(frozen=True)
class Starter(ReadyMade):
    slug: str  # Links and libraries keep it: never rename or reuse one.
    topic: str  # Model-labelled: one of `TOPICS`.
    age: int  # Model-labelled: the youngest likely to know the ideas in the rule.

    def estimate(self, stage: int) -> int:
        """The pupil's score at one of its stages. A new starter has 0 until it is measured."""
        return ESTIMATES.get(self.slug, {}).get(stage, 0)


def drawn(picture: str) -> Grid:
    return tuple("".join(line.split()) for line in picture.strip().splitlines())
