"""The notation that all games share: a grid is its rows from the top, and a cell is `b3`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple, TypeAlias

from common.refusals import Invalid
from common.text import say

Grid: TypeAlias = tuple[str, ...]
EMPTY = "."


class Cell(NamedTuple):
    """Counted from 0 at the top left, so that cells sort in reading order."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.col]}{self.row + 1}"


def parse_cell(name: str, *, rows: int, cols: int) -> Cell:
    if re.fullmatch("[a-z][1-9]", name):
        cell = Cell(int(name[1]) - 1, ascii_lowercase.index(name[0]))
        if cell.row < rows and cell.col < cols:
            return cell
    raise Invalid(
        say(
            "There is no cell “%(name)s”. Cells run from a1 to %(last)s.",
            name=name[:12],
            last=str(Cell(rows - 1, cols - 1)),
        )
    )


def blank(*, rows: int, cols: int) -> Grid:
    return (EMPTY * cols,) * rows


def at(grid: Grid, cell: Cell) -> str:
    return grid[cell.row][cell.col]


def cells(grid: Grid) -> Iterator[tuple[Cell, str]]:
    """Every cell with what it holds, in reading order."""
    for row, line in enumerate(grid):
        for col, mark in enumerate(line):
            yield Cell(row, col), mark


def filled(grid: Grid, marks: Mapping[Cell, str]) -> Grid:
    rows = list(grid)
    for (row, col), mark in marks.items():
        rows[row] = rows[row][:col] + mark + rows[row][col + 1 :]
    return tuple(rows)


def from_marks(marks: Sequence[str], *, cols: int) -> Grid:
    """The grid that holds `marks` in reading order."""
    return tuple("".join(marks[start : start + cols]) for start in range(0, len(marks), cols))


def turned(grid: Grid, quarters: int = 1) -> Grid:
    """Turned clockwise."""
    for _ in range(quarters % 4):
        grid = tuple("".join(column) for column in zip(*reversed(grid), strict=True))
    return grid


def mirrored(grid: Grid) -> Grid:
    """Left and right swapped."""
    return tuple(line[::-1] for line in grid)
