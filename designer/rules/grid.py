"""The Designer's 6×6 grid and its symbols."""

from collections.abc import Sequence

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.refusals import Invalid
from common.text import say, say_count

SIZE = 6
CELLS = SIZE * SIZE
SYMBOLS = "ABCDEF"
SET_SIZES = range(2, len(SYMBOLS) + 1)
DEFAULT_SYMBOLS = 4
BLANK = grids.blank(rows=SIZE, cols=SIZE)
CELL_NAMED = {str(cell): cell for cell, _ in grids.cells(BLANK)}


def symbol_set(symbols: int) -> str:
    if symbols not in SET_SIZES:
        raise Invalid(say("A set has 2 to 6 symbols."))
    return SYMBOLS[:symbols]


def parse_cell(name: str) -> Cell:
    return CELL_NAMED.get(name) or grids.parse_cell(name, rows=SIZE, cols=SIZE)


def parse_grid(rows: Sequence[str], *, symbols: int) -> Grid:
    """A grid that may have empty cells."""
    allowed = symbol_set(symbols)
    if len(rows) != SIZE or any(len(row) != SIZE for row in rows):
        raise Invalid(say("A grid has 6 rows of 6 cells."))
    grid = tuple(rows)
    if not (strays := set("".join(grid)) - {EMPTY, *allowed}):
        return grid
    cell, mark = next(each for each in grids.cells(grid) if each[1] in strays)
    raise Invalid(
        say(
            "Cell %(cell)s holds “%(mark)s”, but this set has only A to %(last)s.",
            cell=str(cell),
            mark=mark if mark.isprintable() else "?",
            last=allowed[-1],
        )
    )


def parse_pattern(rows: Sequence[str], *, symbols: int) -> Grid:
    """A grid with a symbol in every cell."""
    grid = parse_grid(rows, symbols=symbols)
    if empty := count_empty(grid):
        raise Invalid(
            say_count(
                "A pattern fills all 36 cells. %(count)s is still empty.",
                "A pattern fills all 36 cells. %(count)s are still empty.",
                empty,
            )
        )
    return grid


def count_empty(grid: Grid) -> int:
    return "".join(grid).count(EMPTY)
