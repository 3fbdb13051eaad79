"""The groups that score, and the best way to lift them. A set of cells is a bit mask here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from common.grids import Cell, Grid, cells
from pattern_games.dominoes.board import COLS, ROWS
from pattern_games.engine.shapes import placements

Shape: TypeAlias = Literal["own", "line", "neighbour"]

POINTS: dict[Shape, int] = {"own": 4, "line": 5, "neighbour": 6}
LINE = ("####",)
DIAGONAL = ("#...", ".#..", "..#.", "...#")


class Group(NamedTuple):
    mask: int
    points: int
    shape: Shape

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(*divmod(i, COLS)) for i in range(ROWS * COLS) if self.mask >> i & 1)


def mask_of(some: Iterable[Cell]) -> int:
    return sum(1 << cell.row * COLS + cell.col for cell in some)


def holding(grid: Grid, mark: str) -> int:
    return mask_of(cell for cell, found in cells(grid) if found == mark)


def neighbours(seat: int, seats: int) -> list[int]:
    return sorted({(seat - 1) % seats, (seat + 1) % seats})


@lru_cache(maxsize=128)
def everywhere(card: Grid, shape: Shape) -> tuple[Group, ...]:
    """The card in every place and every turn."""
    return tuple(
        Group(mask_of(cell for cell, _ in placement), POINTS[shape], shape)
        for placement in placements(card, rows=ROWS, cols=COLS)
    )


def scoring(cards: Sequence[Grid | None], seat: int, *, diagonals: bool) -> tuple[Group, ...]:
    """Every group that would score for `seat`, as far as the cards are known."""
    wanted: list[tuple[Grid | None, Shape]] = [
        *((cards[other], "neighbour") for other in neighbours(seat, len(cards))),
        (LINE, "line"),
        (DIAGONAL if diagonals else None, "line"),
        (cards[seat], "own"),
    ]
    return tuple(group for card, shape in wanted if card for group in everywhere(card, shape))


def within(tokens: int, groups: Iterable[Group]) -> tuple[Group, ...]:
    return tuple(group for group in groups if group.mask & tokens == group.mask)


def total(groups: Iterable[Group]) -> int:
    return sum(group.points for group in groups)


@lru_cache(maxsize=512)
def best_lifts(groups: tuple[Group, ...]) -> tuple[Group, ...]:
    """The groups that score most without sharing a token. Exact.

    The first token that any group needs is either lifted in one of its groups or left. Many
    choices leave the same tokens of use, so each such remainder is solved once.
    """
    solved: dict[int, tuple[int, tuple[Group, ...]]] = {0: (0, ())}

    def solve(open_groups: list[Group]) -> tuple[int, tuple[Group, ...]]:
        useful = 0
        for group in open_groups:
            useful |= group.mask
        if useful not in solved:
            first, most = useful & -useful, open_groups[0].points
            best: tuple[int, tuple[Group, ...]] = (0, ())
            for group in open_groups:
                ceiling = group.points + most * (useful.bit_count() // 4 - 1)
                if group.mask & first and ceiling > best[0]:
                    points, rest = solve([g for g in open_groups if not g.mask & group.mask])
                    if points + group.points > best[0]:
                        best = (points + group.points, (group, *rest))
            if most * ((useful.bit_count() - 1) // 4) > best[0]:
                without = solve([g for g in open_groups if not g.mask & first])
                best = without if without[0] > best[0] else best
            solved[useful] = best
        return solved[useful]

    return solve(sorted(groups, key=lambda group: -group.points))[1]
