"""What the engine and whatever stores a match hand each other."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from typing_extensions import TypedDict

from pattern_games.engine.stored import Json, Stored


@dataclass(frozen=True, kw_only=True)
class Setup(Stored):
    """All that is settled before the first move. It holds secrets, so nobody is sent it."""

    game: str
    seats: int
    first: int
    options: tuple[str, ...]
    hints: bool
    # The shuffled cards themselves, so that a match still replays after a deck has changed.
    deal: Json


@dataclass(frozen=True, kw_only=True)
class Event(Stored):
    """One line of a match's log."""

    kind: str  # A move's kind, or "time" when the game moved on by itself.
    at: float
    seat: int | None = None
    move: Json | None = None  # As that seat sent it, so with cells as that seat sees them.
    dice: tuple[int, ...] = ()
    timed_out: bool = False  # The turn clock played this move.


@dataclass(frozen=True, kw_only=True)
class State(Stored):
    """What every game's state has."""

    seats: int
    turn: int
    resigned: tuple[int, ...] = ()
    finished: bool = False


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Step(Generic[S]):
    """A new state, and the events to add to the log."""

    state: S
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Outcome:
    scores: tuple[int, ...]
    ranks: tuple[int, ...]  # By seat, from 1. Equals share a rank.
    winners: tuple[int, ...]

    @property
    def drawn(self) -> bool:
        """Whether first place is shared."""
        return self.ranks.count(1) > 1

    @classmethod
    def of(
        cls, scores: Sequence[int], resigned: Sequence[int], forfeited: Collection[int] = ()
    ) -> "Outcome":
        """Those who resigned come last whatever they scored, the first to go lowest. Below them
        come all who forfeited, who are never first even if nobody else is left."""

        def merit(seat: int) -> tuple[int, int]:
            if seat in forfeited:
                return 0, 0
            return (1, resigned.index(seat)) if seat in resigned else (2, scores[seat])

        def rank(seat: int) -> int:
            ahead = sum(merit(other) > merit(seat) for other in range(len(scores)))
            return 1 + max(ahead, int(seat in forfeited))

        ranks = tuple(map(rank, range(len(scores))))
        return cls(tuple(scores), ranks, tuple(s for s, place in enumerate(ranks) if place == 1))


@dataclass(frozen=True)
class Plan:
    """A bot's move, to be sent after `delay` seconds. If the match changes first, ask again."""

    move: Json
    delay: float


class View(TypedDict):
    """What every game's view has. `pattern_games.matches` adds `id`, `version` and `status`."""

    seat: int | None  # Null for a spectator.
    turn: int
    scores: list[int]
    winners: list[int]
    drawn: bool
    resigned: list[int]
    moves: list[Json]


def shared_view(
    state: State,
    seat: int | None,
    *,
    scores: Sequence[int],
    outcome: Outcome | None,
    moves: list[Json],
) -> View:
    return {
        "seat": seat,
        "turn": state.turn,
        "scores": list(scores),
        "winners": list(outcome.winners) if outcome else [],
        "drawn": outcome is not None and outcome.drawn,
        "resigned": list(state.resigned),
        "moves": moves,
    }
