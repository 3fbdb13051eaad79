"""Ways to number the cells from a chosen spot, and figures that split the grid in two."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.clues import COL, ROW, Flags, Ints, cell_at, name_cells
from designer.solver.ideas.shapes import OUT, RING, UP, Shape

DOWN, ACROSS = abs(ROW[:, None] - ROW), abs(COL[:, None] - COL)
# Between every two cells: in steps along the lines, and in a king's moves.
DISTANCES = np.array([DOWN + ACROSS, np.maximum(DOWN, ACROSS)], dtype=np.uint8)
ROOK, BISHOP, KNIGHT = DOWN * ACROSS == 0, DOWN == ACROSS, DOWN * ACROSS == 2


def ripples(centres: int) -> Iterator[Shape]:
    for places in combinations(range(CELLS), centres):
        names = name_cells(places)
        walks, kings = DISTANCES[:, list(places)].min(axis=1).astype(int)
        yield Shape(walks, say("Diamonds round %(cells)s", cells=names), 1)
        yield Shape(kings, say("Squares round %(cells)s", cells=names), 0.8)
        if len(places) == 1:
            circles = np.hypot(DOWN[places[0]], ACROSS[places[0]])
            for values in (circles, circles.round()):
                yield Shape(values.astype(int), say("Circles round %(cells)s", cells=names), 0.15)


def chess_pieces() -> Iterator[Shape]:
    knight, queen, rook, bishop = (
        _moves_needed(moves, most)
        for moves, most in [(KNIGHT, 4), (ROOK | BISHOP, 4), (ROOK, 4), (BISHOP, 2)]
    )
    for place in range(CELLS):
        cell, liking = str(cell_at(place)), 1 if place else 15
        for steps, text, weight in [
            (knight, say("Count a chess knight’s moves from %(cell)s", cell=cell), 1.5),
            (queen, say("Count a chess queen’s moves from %(cell)s", cell=cell), 0.3),
            (rook, say("Count a chess rook’s moves from %(cell)s", cell=cell), 0.15),
            (bishop, say("Count a chess bishop’s moves from %(cell)s", cell=cell), 0.15),
        ]:
            yield Shape(steps[place], text, weight * liking)


def _moves_needed(moves: Flags, most: int) -> Ints:
    reached, steps = np.eye(CELLS, dtype=bool), np.zeros((CELLS, CELLS), dtype=int)
    for _ in range(most):
        steps += ~reached
        reached |= reached @ moves
    return steps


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
    rows = say("striped rows"), say("the two middle rows"), say("half of the rows")
    cols = say("striped columns"), say("the two middle columns"), say("half of the columns")
    for line, other, (striped, middle, half), third in [
        (ROW, COL, rows, say("one row in three")),
        (COL, ROW, cols, say("one column in three")),
    ]:
        layers += [
            Shape(line % 2, striped, 3),
            Shape(line // 2 % 2, middle, 0.8),
            Shape(line // 3, half, 1.5),
            Shape((line + other // 2) % 2, say("bricks"), 0.3),
            *(Shape(line % 3 == start, third, 0.5) for start in range(3)),
        ]
    return layers


def threads(line: Ints, text: Text) -> list[Shape]:
    """Every way to pick some rows, or some columns. Balanced and repeating picks are likelier."""
    picks = np.indices((2,) * SIZE).reshape(SIZE, -1).T[1:-1]
    tidy = (picks == picks[:, ::-1]).all(axis=1) | (picks[:, :3] == picks[:, 3:]).all(axis=1)
    return [Shape(pick[line], text, 1 + 7 * neat) for pick, neat in zip(picks, tidy, strict=True)]
