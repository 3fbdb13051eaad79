"""Grids as arrays, and what every source of explanations is given and hands back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.text import Text
from designer.rules.grid import CELLS, SIZE, SYMBOLS, parse_grid

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]

ROW, COL = np.divmod(np.arange(CELLS), SIZE)

# A pattern keeps its rule, or has an exception or two, or only resembles it. For each: the share
# of cells that break the rule, and how often Designers do that.
SLIPS = np.array([0, 0.03, 0.2])
SLIP_PRIOR = np.array([0.88, 0.1, 0.02])
# Most Designers use the whole set, so a grid that lacks a symbol counts for this much.
LACKING = 0.1


@dataclass(frozen=True)
class Clues:
    """The revealed cells by their places in reading order, and their symbols from 0."""

    places: Ints
    marks: Ints
    symbols: int

    @classmethod
    def read(cls, known: Grid, symbols: int) -> "Clues":
        line = "".join(parse_grid(known, symbols=symbols))
        places = [place for place, mark in enumerate(line) if mark != EMPTY]
        marks = [SYMBOLS.index(line[place]) for place in places]
        return cls(np.array(places, dtype=int), np.array(marks, dtype=int), symbols)

    def __len__(self) -> int:
        return len(self.places)

    @cached_property
    def hidden(self) -> Ints:
        places: Ints = (np.bincount(self.places, minlength=CELLS) == 0).nonzero()[0]
        return places


class Draws(NamedTuple):
    """Whole grids that keep their rule exactly, one a row."""

    grids: Ints
    ideas: Ints
    slips: Floats  # the share of cells in which the pattern behind each grid breaks the rule


class Weighed(NamedTuple):
    """What one source of explanations makes of the clues."""

    evidence: float  # the probability that it gave them
    alive: int  # how many of its ideas fit them without exception
    draw: Callable[[int, np.random.Generator], Draws]
    explain: Callable[[int, Ints], Text]

    def times(self, prior: float) -> "Weighed":
        return self._replace(evidence=self.evidence * prior)


@cache
def agreement(symbols: int) -> Floats:
    """[slip, right, wrong]: the probability that so many cells keep a rule, and so many break it
    with the symbols that they hold."""
    count, slip = np.arange(CELLS + 1), SLIPS[:, None, None]
    table: Floats = (1 - slip) ** count[:, None] * (slip / (symbols - 1)) ** count
    return table


def cell_at(place: int) -> Cell:
    return Cell(*divmod(int(place), SIZE))


def name_cells(places: Iterable[int]) -> str:
    return ", ".join(str(cell_at(place)) for place in places)


def place_of(cell: Cell) -> int:
    return cell.row * SIZE + cell.col


def to_grid(marks: Ints) -> Grid:
    return grids.from_marks([SYMBOLS[mark] for mark in marks], cols=SIZE)


def spell(marks: Iterable[int]) -> str:
    """Symbols as sentences hold them, for a page to draw."""
    return " ".join(f"[{SYMBOLS[mark]}]" for mark in marks)


def symbols_used(marks: Ints) -> Ints:
    """How many there are in each row of marks."""
    used: Ints = np.bitwise_count(np.bitwise_or.reduce(1 << marks, axis=1))
    return used


def spread(weights: Floats, count: int) -> Ints:
    """`count` indices in proportion to `weights`: evenly spaced, so steadier than chance."""
    return spread_over(weights.cumsum(), count)


def spread_over(totals: Floats, count: int) -> Ints:
    """The same, from the running totals of the weights."""
    indices: Ints = totals.searchsorted(np.arange(0.5, count) * (totals[-1] / count))
    return indices


def tally(indices: Ints) -> tuple[Ints, Ints]:
    """Each index once, and how often it came. They are in order, which spares `unique` its sort."""
    is_edge = np.ones(len(indices) + 1, dtype=bool)
    is_edge[1:-1] = indices[1:] != indices[:-1]
    (edges,) = is_edge.nonzero()
    return indices[edges[:-1]], edges[1:] - edges[:-1]


def pick(weights: Floats, rng: np.random.Generator) -> Ints:
    """One index along the first axis for each place in the other axes."""
    totals = list(accumulate(weights))  # far quicker than cumsum along a short first axis
    point = rng.random(totals[-1].shape, dtype=np.float32) * totals[-1]
    chosen: Ints = (totals[0] <= point).view(np.uint8)
    for total in totals[1:-1]:
        chosen += (total <= point).view(np.uint8)
    return chosen


def orientations(values: Ints) -> list[Ints]:
    """The four quarter turns, clockwise, of a numbering of the cells, then of its transpose."""
    square = values.reshape(SIZE, SIZE)
    return [np.rot90(side, -turn).ravel() for side in (square, square.T) for turn in range(4)]
