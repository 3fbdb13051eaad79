"""Where a card can lie on a board. Quarter turns count and mirror images do not."""

from functools import lru_cache
from typing import TypeAlias

from common.grids import EMPTY, Cell, Grid, cells, turned

# The board's cells that a card covers, in reading order, each with the card's mark for it.
Placement: TypeAlias = tuple[tuple[Cell, str], ...]


def turns(card: Grid) -> tuple[Grid, ...]:
    """The different ways up that a card has."""
    return tuple(dict.fromkeys(turned(card, quarters) for quarters in range(4)))


@lru_cache(maxsize=256)
def placements(card: Grid, *, rows: int, cols: int) -> tuple[Placement, ...]:
    return tuple(
        tuple((Cell(top + r, left + c), mark) for (r, c), mark in cells(way) if mark != EMPTY)
        for way in turns(card)
        for top in range(rows - len(way) + 1)
        for left in range(cols - len(way[0]) + 1)
    )
