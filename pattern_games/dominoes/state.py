"""A match of Dominoes at one moment, secrets included."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from common.grids import EMPTY, Cell, Grid, at, cells, filled
from pattern_games.dominoes.board import Domino
from pattern_games.dominoes.groups import POINTS, Group, Shape, holding, scoring, within
from pattern_games.engine.records import State

Phase: TypeAlias = Literal["filling", "lifting"]

TOKENS = {2: 28, 3: 19, 4: 14}


@dataclass(frozen=True)
class Lifted:
    seat: int
    cells: tuple[Cell, ...]
    shape: Shape


@dataclass(frozen=True, kw_only=True)
class DominoesState(State):
    numbers: Grid
    tiling: tuple[Domino, ...]
    cards: tuple[Grid, ...]
    pay_it_forward: bool
    diagonal_lines: bool
    hints: bool
    placed: Grid  # Every token that was put down, also if it has since been lifted.
    phase: Phase = "filling"
    die: int | None = None
    rolls: tuple[int, ...] = ()  # The latest roll, after any that had to be repeated.
    rolled: bool = False  # In this turn.
    last_fill: Cell | None = None
    lifted: tuple[Lifted, ...] = ()
    done: tuple[int, ...] = ()  # Those who said so, or have nothing left to lift.

    @property
    def tokens(self) -> Grid:
        """The tokens that are on the board now."""
        return filled(self.placed, {cell: EMPTY for lift in self.lifted for cell in lift.cells})

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(POINTS[lift.shape] for lift in self.lifted if lift.seat == seat)
            for seat in range(self.seats)
        )

    def in_hand(self, seat: int) -> int:
        return TOKENS[self.seats] - "".join(self.placed).count(str(seat))

    def free(self, number: str) -> list[Cell]:
        """The free spaces that show this number."""
        return [
            cell
            for cell, shown in cells(self.numbers)
            if shown == number and at(self.placed, cell) == EMPTY
        ]

    def groups(self, seat: int, tokens: Grid) -> tuple[Group, ...]:
        """Each group that `seat` could lift from `tokens`."""
        wanted = scoring(self.cards, seat, diagonals=self.diagonal_lines)
        return within(holding(tokens, str(seat)), wanted)
