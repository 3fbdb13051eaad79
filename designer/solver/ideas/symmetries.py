"""Mirrors and turns, also with the symbols swapped."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.ages import YOUNGEST
from designer.solver.clues import COL, ROW, Ints
from designer.solver.ideas.shapes import LAST


class Repeat(NamedTuple):
    """Cells of one group hold one symbol, changed by the same swap `changes` times."""

    groups: Ints
    text: Text
    weight: float
    changes: Ints | None = None
    age: int = YOUNGEST


PLACE = np.arange(CELLS)
MIRROR, FLIP = ROW * SIZE + LAST - COL, (LAST - ROW) * SIZE + COL
HALF_TURN, QUARTER_TURN = MIRROR[FLIP], COL * SIZE + LAST - ROW
DIAGONAL = COL * SIZE + ROW
OTHER_DIAGONAL = DIAGONAL[HALF_TURN]
LOWER, RIGHT = ROW // 3, COL // 3
QUARTER = np.where(LOWER, 3 - RIGHT, RIGHT)  # clockwise


def orbits(*moves: Ints) -> Ints:
    groups: Ints = PLACE
    for move in moves * 4:
        groups = np.minimum(groups, groups[move])
    return groups


@cache
def symmetries() -> list[Repeat]:
    falling = say("It is mirrored in the diagonal from a1 to f6.")
    rising = say("It is mirrored in the diagonal from f1 to a6.")
    return [
        Repeat(orbits(MIRROR), say("The right half mirrors the left half."), 5),
        Repeat(orbits(FLIP), say("The bottom half mirrors the top half."), 1),
        Repeat(orbits(MIRROR, FLIP), say("It is mirrored left to right and top to bottom."), 4.5),
        Repeat(orbits(HALF_TURN), say("It looks the same upside down."), 1.4, age=10),
        Repeat(orbits(QUARTER_TURN), say("It looks the same after a quarter turn."), 5.5, age=10),
        Repeat(orbits(DIAGONAL), falling, 1.6, age=12),
        Repeat(orbits(OTHER_DIAGONAL), rising, 0.5, age=12),
        Repeat(orbits(DIAGONAL, HALF_TURN), say("It is mirrored in both diagonals."), 1.9, age=10),
        Repeat(
            orbits(MIRROR, DIAGONAL),
            say("Like a snowflake, it is the same however you turn or flip it."),
            3,
        ),
    ]


def swapped_symmetries() -> Iterator[Repeat]:
    mirror, flip, both, half, quarter, diagonal, other, _, _ = symmetries()
    for repeat, changes, weight in [
        (mirror, RIGHT, 2),
        (flip, LOWER, 1.5),
        (half, LOWER, 1.5),
        (quarter, QUARTER, 6),
        (both, RIGHT ^ LOWER, 0.9),
        (both, RIGHT, 0.3),
        (both, LOWER, 0.3),
        (both, QUARTER, 0.15),
        (both, RIGHT + 2 * LOWER, 0.15),
        (diagonal, ROW > COL, 0.4),
        (other, ROW + COL > LAST, 0.2),
    ]:
        yield repeat._replace(changes=changes * 1, weight=weight)
