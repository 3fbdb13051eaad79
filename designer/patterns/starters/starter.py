"""What a starter is."""

from dataclasses import dataclass

from common.grids import Grid
from designer.patterns.pattern import ReadyMade


@dataclass(frozen=True)
class Starter(ReadyMade):
    slug: str  # Links and libraries keep it: never rename or reuse one.
    level: int  # From 1, for a first lesson at age 9, to 5.


def drawn(picture: str) -> Grid:
    return tuple("".join(line.split()) for line in picture.strip().splitlines())
