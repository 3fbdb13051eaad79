"""The 13 secret cards. The deck is this project's own: see docs/bots.md."""

from common.grids import Grid

# Each has four different turns and fits in 3×3, so that no card has far more places than another.
_SHAPES = (
    "###/#..",
    "###/..#",
    "###/.#.",
    "##./#.#",
    ".##/#.#",
    "##./.#./..#",
    ".##/.#./#..",
    "##./..#/..#",
    "#.#/.#./.#.",
    "#.#/.#./#..",
    ".#./#.#/#..",
    ".#./#.#/..#",
    "#../.##/.#.",
)

DECK: tuple[Grid, ...] = tuple(tuple(shape.split("/")) for shape in _SHAPES)
