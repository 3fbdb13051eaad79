"""A student's own copy of a pattern: turned, with its symbols shuffled."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from common import grids
from common.grids import Cell, Grid
from designer.rules.grid import SIZE, SYMBOLS


@dataclass(frozen=True)
class Disguise:
    quarters: int = 0  # Clockwise.
    shuffle: str = SYMBOLS  # What A, B, C… are shown as.

    @classmethod
    def drawn(cls, rng: Random, *, symbols: int) -> "Disguise":
        shuffled = "".join(rng.sample(SYMBOLS[:symbols], symbols))
        return cls(rng.randrange(4), shuffled + SYMBOLS[symbols:])

    def show(self, grid: Grid) -> Grid:
        return _renamed(grids.turned(grid, self.quarters), SYMBOLS, self.shuffle)

    def undo(self, shown: Grid) -> Grid:
        return _renamed(grids.turned(shown, -self.quarters), self.shuffle, SYMBOLS)

    def show_rule(self, rule: str) -> str:
        """Its `[A]`s as the copy shows them. What it says of directions stays as written."""
        return _reworded(rule, SYMBOLS, self.shuffle)

    def undo_rule(self, rule: str) -> str:
        return _reworded(rule, self.shuffle, SYMBOLS)

    def undo_marks(self, shown: Mapping[Cell, str]) -> dict[Cell, str]:
        names = str.maketrans(self.shuffle, SYMBOLS)
        return {self.undo_cell(cell): mark.translate(names) for cell, mark in shown.items()}

    def show_cell(self, cell: Cell) -> Cell:
        return Disguise(-self.quarters % 4).undo_cell(cell)

    def undo_cell(self, shown: Cell) -> Cell:
        for _ in range(self.quarters):
            shown = Cell(SIZE - 1 - shown.col, shown.row)
        return shown


def _renamed(grid: Grid, old: str, new: str) -> Grid:
    if old == new:
        return grid
    names = str.maketrans(old, new)
    return tuple(row.translate(names) for row in grid)


def _reworded(rule: str, old: str, new: str) -> str:
    names = str.maketrans(old, new)
    return re.sub(rf"\[[{SYMBOLS}]\]", lambda symbol: symbol[0].translate(names), rule)
