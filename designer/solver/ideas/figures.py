"""Ways to number the cells from a chosen spot, and figures that split the grid in two."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.clues import COL, ROW, Ints, cell_at
from designer.solver.ideas.shapes import OUT, RING, UP, Shape


def ripples(centres: int) -> Iterator[Shape]:
    down, across = abs(ROW[:, None] - ROW), abs(COL[:, None] - COL)
    walks, kings = down + across, np.maximum(down, across)
    for places in combinations(range(CELLS), centres):
        names = ", ".join(str(cell_at(place)) for place in places)
        rows = list(places)
        yield Shape(walks[rows].min(axis=0), say("Diamonds round %(cells)s", cells=names), 1)
        yield Shape(kings[rows].min(axis=0), say("Squares round %(cells)s", cells=names), 0.8)
        if len(places) == 1:
            circles = np.hypot(down, across)[places[0]]
            for values in (circles, circles.round()):
                yield Shape(values.astype(int), say("Circles round %(cells)s", cells=names), 0.15)


def chess_pieces() -> Iterator[Shape]:
    down, across = abs(ROW[:, None] - ROW), abs(COL[:, None] - COL)
    straight, slanted = down * across == 0, down == across
    for moves, piece, weight in [
        (down * across == 2, say("knight"), 1.5),
        (straight | slanted, say("queen"), 0.6),
        (straight, say("rook"), 0.3),
        (slanted, say("bishop"), 0.3),
    ]:
        reached = np.eye(CELLS, dtype=bool)
        steps = np.zeros((CELLS, CELLS), dtype=int)
        for _ in range(2 if moves is slanted else 4):
            steps += ~reached
            reached |= reached @ moves
        for place in range(CELLS):
            cell = str(cell_at(place))
            text = say("Count a chess %(piece)s’s moves from %(cell)s", piece=piece, cell=cell)
            yield Shape(steps[place], text, weight * (1 if place else 15))


def solids() -> list[Shape]:
    """Figures that might be drawn on top of a pattern."""
    return [
        Shape(RING == 2, say("a frame"), 1),
        Shape(RING == 0, say("a square in the middle"), 0.7),
        Shape(UP == OUT, say("an X"), 1.2),
        Shape(UP * OUT == 0, say("a cross"), 0.7),
        Shape(UP + OUT <= 2, say("a diamond"), 0.5),
        Shape(UP + OUT == 4, say("a dot in each corner"), 0.3),
        Shape(ROW == COL, say("a diagonal line"), 0.8),
        Shape(ROW + COL == 5, say("a diagonal line"), 0.6),
        Shape((ROW + COL) // 6, say("a triangle"), 0.6),
        Shape((ROW + COL + 1) // 6, say("a triangle"), 0.4),
        Shape(np.where(ROW > COL, 1, 0), say("a triangle"), 0.5),
        Shape(np.where(ROW < COL, 1, 0), say("a triangle"), 0.5),
    ]


def layers() -> list[Shape]:
    """Ways to split the grid in two."""
    layers = [
        *solids(),
        Shape((ROW + COL) % 2, say("a chessboard"), 3),
        Shape((ROW // 2 + COL // 2) % 2, say("a chessboard of big squares"), 1.2),
        Shape((ROW // 3 + COL // 3) % 2, say("opposite quarters"), 1),
        Shape(RING % 2, say("rings"), 1),
        Shape((ROW + COL) % 3 == 0, say("diagonal lines"), 0.4),
        Shape((ROW - COL) % 3 == 0, say("diagonal lines"), 0.4),
        Shape(ROW * COL % 2, say("dots"), 0.4),
        Shape(ROW % 3 * (COL % 3) == 1, say("dots"), 0.3),
    ]
    for line, other, stripes in [(ROW, COL, say("rows")), (COL, ROW, say("columns"))]:
        layers += [
            Shape(line % 2, say("striped %(lines)s", lines=stripes), 3),
            Shape(line // 2 % 2, say("the two middle %(lines)s", lines=stripes), 0.8),
            Shape(line // 3, say("half of the %(lines)s", lines=stripes), 1.5),
            Shape((line + other // 2) % 2, say("bricks"), 0.3),
            *(
                Shape(line % 3 == start, say("one in three %(lines)s", lines=stripes), 0.5)
                for start in range(3)
            ),
        ]
    return layers


def threads(line: Ints, text: Text) -> list[Shape]:
    """Every way to pick some rows, or some columns. Balanced and repeating picks are likelier."""
    picks = np.indices((2,) * SIZE).reshape(SIZE, -1).T[1:-1]
    tidy = (picks == picks[:, ::-1]).all(axis=1) | (picks[:, :3] == picks[:, 3:]).all(axis=1)
    return [Shape(pick[line], text, 1 + 7 * neat) for pick, neat in zip(picks, tidy, strict=True)]
