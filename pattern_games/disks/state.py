"""A match of Disks at one moment, as seat 0 would see it if nothing were hidden."""

from dataclasses import dataclass

from common.grids import Cell, Grid
from pattern_games.engine.records import State


@dataclass(frozen=True)
class Card:
    id: str
    grid: Grid


@dataclass(frozen=True)
class Stand:
    """A card on show."""

    card: Card
    dealt_at: float = 0.0
    dealt_after: int = 0  # This many drops.


@dataclass(frozen=True)
class Dropped:
    seat: int
    cell: Cell
    at: float


@dataclass(frozen=True)
class Claimed:
    seat: int
    card: Card
    cells: tuple[Cell, ...]
    at: float
    right: bool


@dataclass(frozen=True, kw_only=True)
class DisksState(State):
    board: Grid
    stands: tuple[Stand, ...]
    pile: tuple[Card, ...]
    die: str | None = None  # None until the player whose turn it is has rolled.
    rolls: tuple[str, ...] = ()  # The latest roll, after any that had to be repeated.
    drops: tuple[Dropped, ...] = ()
    taken: tuple[Claimed, ...] = ()
    last_claim: Claimed | None = None
    barred_until: tuple[float | None, ...] = (None, None)
    closes_at: float | None = None  # When last claims end, once the board is full.

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(claim.seat == seat for claim in self.taken) for seat in range(self.seats))
