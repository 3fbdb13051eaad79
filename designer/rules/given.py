"""Given cells: a head start that every sheet of a round gets."""

from collections.abc import Iterable
from random import Random

from common.grids import Cell
from common.refusals import Invalid
from common.text import say
from designer.rules.grid import CELLS, SIZE, parse_cell


def parse_given(names: Iterable[str]) -> tuple[Cell, ...]:
    given = tuple(sorted(set(map(parse_cell, names))))
    if len(given) == CELLS:
        raise Invalid(say("Leave at least one cell that is not given."))
    return given


def top_row() -> tuple[Cell, ...]:
    return tuple(Cell(0, col) for col in range(SIZE))


def scattered(rng: Random, *, in_each_line: int) -> tuple[Cell, ...]:
    """As many in every row and every column."""
    columns, shifts = rng.sample(range(SIZE), SIZE), rng.sample(range(SIZE), in_each_line)
    cells = (Cell(row, columns[(row + by) % SIZE]) for row in range(SIZE) for by in shifts)
    return tuple(sorted(cells))


HEAD_STARTS = {
    "": say("None"),
    "row": say("The top row"),
    "1": say("6, scattered"),
    "2": say("12, scattered"),
}


def head_start(name: str, rng: Random) -> tuple[Cell, ...]:
    if not name:
        return ()
    return top_row() if name == "row" else scattered(rng, in_each_line=int(name))
