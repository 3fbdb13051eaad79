"""The upright board and its two sides. The state is kept as seat 0 sees it."""

from collections.abc import Iterator

from common.grids import EMPTY, Cell, Grid, at, mirrored
from pattern_games.engine.shapes import placements

SIZE = 6
COLOURS = ("B", "G", "P", "Y")
KINDS = ("BG", "PY")
FACES = (*COLOURS, *KINDS)  # Each face is spelt with the colours that it allows.
DISKS_OF_A_KIND = 20

_BACK = str.maketrans("BGPY", "GBYP")


# Each of these three is its own inverse, so it also takes what a seat sends back to seat 0's side.


def colour_for(seat: int | None, colour: str) -> str:
    return colour.translate(_BACK) if seat == 1 else colour


def cell_for(seat: int | None, cell: Cell) -> Cell:
    return Cell(cell.row, SIZE - 1 - cell.col) if seat == 1 else cell


def grid_for(seat: int | None, grid: Grid) -> Grid:
    return tuple(line.translate(_BACK) for line in mirrored(grid)) if seat == 1 else grid


def landing(board: Grid, col: int) -> Cell | None:
    """Where a disk dropped in this column comes to rest, unless the column is full."""
    for row in reversed(range(SIZE)):
        if board[row][col] == EMPTY:
            return Cell(row, col)
    return None


def is_full(board: Grid) -> bool:
    return EMPTY not in board[0]


def supply(board: Grid) -> dict[str, int]:
    """How many disks of each kind are left."""
    marks = "".join(board)
    return {kind: DISKS_OF_A_KIND - sum(map(marks.count, kind)) for kind in KINDS}


def faces_in_play(board: Grid) -> tuple[str, ...]:
    """The faces that are not rolled again."""
    left = supply(board)
    return tuple(face for face in FACES if any(left[kind] and face in kind for kind in KINDS))


def matches(board: Grid, card: Grid) -> Iterator[tuple[Cell, ...]]:
    """Each place where the board shows the card, as its cells in reading order."""
    for placement in placements(card, rows=SIZE, cols=SIZE):
        if all(at(board, cell) == colour for cell, colour in placement):
            yield tuple(cell for cell, _ in placement)
