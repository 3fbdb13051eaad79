"""What a starter is."""

from dataclasses import dataclass

from common.grids import Grid
from designer.patterns.pattern import ReadyMade
from designer.patterns.starters.levels import LEVELS


@dataclass(frozen=True)
class Starter(ReadyMade):
    slug: str  # Links and libraries keep it: never rename or reuse one.
    topic: str  # Model-labelled: one of `TOPICS`.
    age: int  # Model-labelled: the youngest likely to know the ideas in the rule.

    @property
    def level(self) -> int:
        """From 1 to 5, by the solver's score. A new starter is hardest until it is measured."""
        return LEVELS.get(self.slug, 5)


def drawn(picture: str) -> Grid:
    return tuple("".join(line.split()) for line in picture.strip().splitlines())
