"""Rules that make the grid from copies of a part: turned, enlarged, or dotted about."""

from collections.abc import Iterator
from itertools import permutations, product

import numpy as np

from common.text import say
from designer.rules.grid import SIZE
from designer.solver.clues import COL, ROW, orientations
from designer.solver.ideas.shapes import OUT, RING, UP
from designer.solver.ideas.symmetries import LOWER, RIGHT, Repeat, symmetries

BACKGROUND = -1
IN_QUARTER = ROW % 3 * SIZE + COL % 3
IN_BLOCK = ROW % 2 * SIZE + COL % 2


def quarters() -> Iterator[Repeat]:
    """The top left quarter, turned or flipped in each of the others."""
    ways = [each.reshape(SIZE, SIZE)[:3, :3] for each in orientations(IN_QUARTER)]
    own = ways[0]
    turned = say("The same tile is in each quarter, turned.")
    for right, below, across in permutations(ways[1:4]):
        yield Repeat(np.block([[own, right], [below, across]]).ravel(), turned, 3, age=10)
    text = say("The same tile is in each quarter, turned or flipped.")
    for right, below in product(ways, repeat=2):
        both = right[below // SIZE, below % SIZE]
        for across, weight in [(both, 1), (own, 0.5)][: 1 + (right is below)]:
            yield Repeat(np.block([[own, right], [below, across]]).ravel(), text, weight, age=12)


def enlargements() -> Iterator[Repeat]:
    sizes = [(2, 2, 10), (3, 3, 1.5), (2, 3, 0.6), (3, 2, 0.6), (1, 2, 0.6), (2, 1, 0.6)]
    for high, wide, weight in sizes:
        text = say("It is made of blocks %(cols)s wide and %(rows)s high.", cols=wide, rows=high)
        yield Repeat(ROW // high * SIZE + COL // wide, text, weight)
    text = say("It is made of blocks %(cols)s wide and %(rows)s high.", cols=2, rows=2)
    for symmetry in symmetries()[:7]:
        blocks = ROW // 2 * 2 * SIZE + COL // 2 * 2
        yield Repeat(blocks[symmetry.groups], text, 0.15 * symmetry.weight, age=symmetry.age)


def stamps() -> Iterator[Repeat]:
    text = say("Copies of one small picture lie on a plain background.")
    for stamped in product((True, False), repeat=4):
        if sum(stamped) in (2, 3):
            where = np.array(stamped)[2 * LOWER + RIGHT]
            yield Repeat(np.where(where, IN_QUARTER, BACKGROUND), text, 1)
    even, middle = (ROW // 2 + COL // 2) % 2 == 0, UP * OUT == 0
    for where in (even, middle, RING == 0, ROW // 2 == COL // 2):
        for side in (where, ~where):
            yield Repeat(np.where(side, IN_BLOCK, BACKGROUND), text, 0.5)
    apart = (ROW % 3 == 2) | (COL % 3 == 2), (ROW % 3 == 0) | (COL % 3 == 0)
    for lines in apart:
        yield Repeat(np.where(lines, BACKGROUND, IN_QUARTER), text, 1)


def framed() -> Iterator[Repeat]:
    for symmetry in symmetries():
        text = say("It has a plain frame. %(symmetry)s", symmetry=symmetry.text)
        groups = np.where(RING == 2, BACKGROUND, symmetry.groups)
        yield symmetry._replace(groups=groups, text=text)
