"""Ways to number the cells that the eye can follow: stripes, rings, blocks and paths."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import SIZE
from designer.solver.ages import YOUNGEST
from designer.solver.clues import COL, ROW, Ints, orientations

LAST = SIZE - 1
# Steps from the two middle rows, and from the two middle columns.
UP, OUT = abs(2 * ROW - LAST) // 2, abs(2 * COL - LAST) // 2
RING = np.maximum(UP, OUT)


class Shape(NamedTuple):
    values: Ints
    text: Text
    weight: float
    age: int = YOUNGEST  # Model-labelled, as every idea's: the youngest likely to think of it.


def headed(heading: Text, sentence: Text) -> Text:
    """A shape's text is a heading, so that what is said of it can be translated whole."""
    return say("%(heading)s. %(sentence)s", heading=heading, sentence=sentence)


def _every_way(values: Ints, text: Text, weight: float, age: int = YOUNGEST) -> Iterator[Shape]:
    """The shape as given, which is the likeliest, and turned and flipped."""
    for way, turned in enumerate(orientations(values)):
        often = (0.4, 0.08, 0.05, 0.05, 0.2, 0.12, 0.05, 0.05)[way]
        yield Shape(turned, text, weight * often, age)


@cache
def bands() -> list[Shape]:
    rings, diamonds = say("Square rings round the middle"), say("Diamonds round the middle")
    arrows, zigzags = say("Stripes bent like arrowheads"), say("Zigzag stripes")
    steps, corner = say("Slanting stripes, like stairs"), say("L shapes round a corner")
    blocks, wedges = say("Blocks of cells"), say("Four wedges that meet in the middle")
    circle = np.hypot(ROW - 2.5, COL - 2.5)
    wedge = np.arctan2(COL - 2.5, 2.5 - ROW) / (np.pi / 2) + 0.01
    shapes = [
        Shape(ROW, say("Stripes across"), 2),
        Shape(COL, say("Stripes from top to bottom"), 2),
        Shape(RING, rings, 1.5),
        Shape(2 - RING, rings, 2),
        Shape(UP + OUT, diamonds, 2),
        Shape(4 - UP - OUT, diamonds, 0.7),
        Shape(circle.astype(int), say("Circles round the middle"), 0.7),
        Shape(np.unique(circle, return_inverse=True)[1], say("Circles round the middle"), 0.3),
        Shape(np.minimum(UP, OUT), say("A cross through the middle"), 0.5),
        Shape(abs(UP - OUT), say("An X from corner to corner"), 0.8),
    ]
    turnable: list[tuple[Ints, Text, float]] = [
        (ROW + COL, say("Diagonal stripes"), 5),
        (COL - ROW + 12, say("Diagonal stripes"), 1.5),
        (abs(ROW - COL), say("Stripes on both sides of a diagonal"), 1.2),
        (np.maximum(ROW, COL), corner, 2),
        (np.minimum(ROW, COL), corner, 1.5),
        (np.hypot(ROW, COL).astype(int), say("Curves round a corner"), 0.6),
        (np.hypot(ROW, COL).round().astype(int), say("Curves round a corner"), 0.3),
        (ROW + OUT, arrows, 1.2),
        (ROW + 2 - OUT, arrows, 1.2),
        (ROW + abs(COL - 2), arrows, 0.2),
        (ROW + abs(COL - 3), arrows, 0.2),
        (np.maximum(ROW, OUT), say("Arches"), 0.2),
        (np.minimum(ROW, 2 - OUT), say("Arches"), 0.2),
        (ROW + COL % 2, zigzags, 0.8),
        (ROW + COL % 3, zigzags, 0.2),
        (ROW + abs((COL + 2) % 4 - 2), zigzags, 0.6),
        (ROW + abs(COL % 4 - 2), zigzags, 0.3),
        (ROW + COL // 2, steps, 1),
        (ROW + COL // 3, steps, 0.5),
        (ROW + (COL + 1) // 2, steps, 0.2),
        (2 * ROW + COL, steps, 1),
        (2 * ROW + COL // 2, steps, 0.3),
        (ROW // 2 + COL // 2, blocks, 2),
        (ROW // 3 + COL // 3, blocks, 0.6),
        (ROW // 2 + COL // 3, blocks, 0.5),
        ((ROW + 1) // 2 + (COL + 1) // 2, blocks, 0.3),
        (ROW // 2 * 3 + COL // 2, blocks, 0.7),
        (ROW // 2 * 2 + COL // 2, blocks, 0.6),
        (ROW // 2 * 2 + COL // 3, blocks, 0.3),
        (ROW // 3 * 2 + COL // 3, say("Four quarters"), 0.8),
        (np.floor(wedge + 1).astype(int) % 4, say("Four quarters"), 0.5),
        (np.floor(wedge + 0.5).astype(int) % 4, wedges, 0.8),
        (np.floor(2 * wedge).astype(int) % 8, say("Slices round the middle, like a cake"), 0.4),
        ((COL + ROW % 2) // 2 + ROW, say("Bricks in a wall"), 0.4),
        ((COL + ROW % 2) // 2 + 2 * ROW, say("Bricks in a wall"), 0.3),
        ((COL + ROW % 2) // 2, say("Bricks in a wall"), 0.2),
        (UP + COL // 2, steps, 0.1),
        (RING + ROW // 3 * 2 + COL // 3, say("Rings that change in each quarter"), 0.2),
        (RING + (ROW + COL) % 2, say("Rings with a chessboard over them"), 0.2),
        (ROW % 3 + COL % 3, say("Diagonal stripes in each quarter"), 0.3),
        (np.maximum(ROW % 3, COL % 3), say("L shapes in each quarter"), 0.2),
        (abs(ROW % 3 - 1) + abs(COL % 3 - 1), say("A diamond in each quarter"), 0.4),
    ]
    for values, text, weight in turnable:
        shapes += _every_way(values, text, weight)
    return shapes


def _spiral() -> Ints:
    """How far along a clockwise walk, inwards from the top left, each cell is."""
    left = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)
    walk: list[int] = []
    while left.size:
        walk += left[0].tolist()
        left = np.rot90(left[1:])
    return np.argsort(walk)


def _in_order(key: Ints) -> Ints:
    return np.argsort(np.argsort(key))


@cache
def paths() -> list[Shape]:
    spiral, slant = _spiral(), ROW + COL
    snake = ROW * SIZE + np.where(ROW % 2, LAST - COL, COL)
    zigzag = _in_order(slant * 12 + np.where(slant % 2, ROW, -ROW))
    round_each_ring = spiral - np.array([32, 20, 0])[RING]
    shapes: list[Shape] = []
    for values, text, weight, age in [
        (ROW * SIZE + COL, say("Line by line, like reading a book"), 4, 9),
        (snake, say("Along a snake that turns at each edge"), 3, 10),
        (spiral, say("Along a spiral into the middle"), 3, 12),
        (zigzag, say("Up and down the diagonals"), 1.3, 14),
        (_in_order(slant * 12 + ROW), say("One diagonal after another"), 0.6, 14),
        (round_each_ring, say("Round each ring"), 0.3, 12),
    ]:
        shapes += _every_way(values, text, weight, age)
        # Most paths start at the top left.
        shapes.append(Shape(values, text, weight * 0.8, age))
    shapes += [
        Shape(values, say("Along a spiral out from the middle"), 2 if way == 0 else 0.2, 12)
        for way, values in enumerate(orientations(35 - spiral))
    ]
    return shapes
