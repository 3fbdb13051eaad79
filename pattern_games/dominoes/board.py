"""The rectangle of 28 dominoes."""

from itertools import combinations_with_replacement
from random import Random
from typing import TypeAlias

from common.grids import Cell, Grid, blank, filled

ROWS, COLS = 7, 8
BLANK = "0"

Domino: TypeAlias = tuple[Cell, Cell]

_STIRS = 2000


def lay_out(rng: Random) -> tuple[Grid, tuple[Domino, ...]]:
    """A shuffled double-six set in a random tiling: the numbers, and where each domino lies."""
    tiling = _tiling(rng)
    bones = list(combinations_with_replacement("0123456", 2))
    rng.shuffle(bones)
    numbers = {
        cell: number
        for domino, bone in zip(tiling, bones, strict=True)
        for cell, number in zip(domino, rng.sample(bone, 2), strict=True)
    }
    return filled(blank(rows=ROWS, cols=COLS), numbers), tiling


def _tiling(rng: Random) -> tuple[Domino, ...]:
    """Turning pairs that lie side by side can reach every tiling, and never leaves a gap."""
    other_half = {Cell(r, c): Cell(r, c ^ 1) for r in range(ROWS) for c in range(COLS)}
    squares = [
        (Cell(r, c), Cell(r, c + 1), Cell(r + 1, c), Cell(r + 1, c + 1))
        for r in range(ROWS - 1)
        for c in range(COLS - 1)
    ]
    for a, b, c, d in rng.choices(squares, k=_STIRS):
        if other_half[a] == b and other_half[c] == d:
            other_half |= {a: c, c: a, b: d, d: b}
        elif other_half[a] == c and other_half[b] == d:
            other_half |= {a: b, b: a, c: d, d: c}
    return tuple((cell, other) for cell, other in other_half.items() if cell < other)
