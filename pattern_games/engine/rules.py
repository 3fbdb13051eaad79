"""The one interface behind which each game's rules stand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from common.grids import Grid
from common.refusals import Forbidden, Invalid, NotOpen, Stale
from common.text import Text, say
from pattern_games.engine.moves import Move, Resign, Throw, parse_move
from pattern_games.engine.records import Event, Outcome, Plan, S, Setup, Step, View
from pattern_games.engine.stored import Json, Unreadable

V = TypeVar("V", bound=View)

# Given a seat's view and the time, a bot plans a move, or has nothing to do until a change.
Bot: TypeAlias = Callable[[V, float, Random], Plan | None]


class Option(NamedTuple):
    title: Text
    help: Text


def at_random(view: View, now: float, rng: Random) -> Plan | None:
    return Plan(rng.choice(view["moves"]), delay=1) if view["moves"] else None


class Rules(ABC, Generic[S, V]):
    """A malformed move raises `Invalid`; an illegal one raises `NotOpen` or `Stale`."""

    name: ClassVar[str]
    title: ClassVar[Text]
    blurb: ClassVar[Text]
    seats: ClassVar[range]
    options: ClassVar[Mapping[str, Option]] = {}  # Each is off unless chosen.
    move_kinds: ClassVar[tuple[type[Move], ...]]
    state_type: type[S]  # Its `from_json` reads what a state's `to_json` wrote.
    bots: Mapping[str, Bot[V]] = {"easy": at_random, "strong": at_random}

    score_heading: ClassVar[Text] = say("Score")
    moments: ClassVar[Collection[str]] = ()  # Fields of its views that hold a time on its clock.
    has_hints: ClassVar[bool] = False  # Then a view has `hints`: groups of `cells`, best first.
    has_own_board: ClassVar[bool] = False  # A script and a stylesheet. Otherwise a plain one.

    # What each game supplies.

    @abstractmethod
    def _deal(self, seats: int, rng: Random) -> Json: ...

    @abstractmethod
    def start(self, setup: Setup) -> S: ...

    @abstractmethod
    def _play(self, state: S, seat: int, move: Move, now: float, throw: Throw) -> S: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """All that `seat` may know, or a spectator if it is None."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """None until the match is finished."""

    def scores(self, state: S) -> Sequence[int]:
        """By seat, for lists of matches. Override it where a whole view is slow to build."""
        return self.view(state, None)["scores"]

    def picture(self, state: S) -> Grid:
        """What anyone may see, as rows of marks: for the teacher's thumbnail, and a plain board."""
        return ()

    def label(self, move: Json) -> Text:
        """For its button on a plain board."""
        return Text("%(move)s", {"move": " ".join(f"{k} {v}" for k, v in move.items())})

    def replay_view(self, state: S, final: S, seat: int | None) -> V:
        """What is shown of an earlier position, once the match is over, to whoever sat in `seat`.
        They only watch now, so it has no seat and no moves."""
        return self.view(state, None)

    def told(self, move: Move, after: S) -> Text:
        """A replay's caption for the move that led to `after`, with a place for `%(name)s`."""
        return move.told

    def to_move(self, state: S) -> int | None:
        """The seat that the match is waiting for, which is the one that a turn clock times."""
        return None if state.finished else state.turn

    def turn_seconds(self, state: S, clock: float) -> float:
        """How long this turn may take under a turn clock of `clock` seconds."""
        return clock

    def next_change(self, state: S) -> float | None:
        """When the match will end by itself if nobody moves. Call `advance` then."""
        return None

    # What is the same for all games.

    def new_setup(
        self,
        *,
        seats: int,
        rng: Random,
        options: Mapping[str, object] | None = None,
        first: int | None = None,
        hints: bool = False,
    ) -> Setup:
        """Shuffle and deal. Who starts is drawn unless given. A match that counts has no hints."""
        if seats not in self.seats:
            raise Invalid(
                say("%(game)s cannot be played by %(count)s.", game=self.title, count=seats)
            )
        if first is not None and first not in range(seats):
            raise Invalid(say("The seat that starts must be from 0 to %(last)s.", last=seats - 1))
        options = options or {}
        for name, value in options.items():
            if name not in self.options:
                raise Invalid(
                    say("%(game)s has no option “%(name)s”.", game=self.title, name=name[:40])
                )
            if not isinstance(value, bool):
                raise Invalid(say("The option “%(name)s” must be true or false.", name=name))
        return Setup(
            game=self.name,
            seats=seats,
            first=rng.randrange(seats) if first is None else first,
            options=tuple(sorted(name for name, chosen in options.items() if chosen)),
            hints=hints,
            deal=self._deal(seats, rng),
        )

    def parse_move(self, sent: object) -> Move:
        return parse_move(sent, (*self.move_kinds, Resign))

    def moves_in(self, events: Iterable[Event]) -> list[Move]:
        return [self.parse_move(event.move) for event in events if event.move]

    def refuse_if_stale(self, move: Move, *, version: int, outdated_at: int) -> None:
        """`outdated_at` is the version that the last move that `outdates` brought about."""
        if move.can_be_stale and version < outdated_at:
            raise Stale(say("The match has moved on. Look at the board and try again."))

    def apply(self, state: S, seat: int, move: Move, now: float, dice: Random) -> Step[S]:
        thrown: list[int] = []

        def throw() -> int:
            thrown.append(dice.randint(1, 6))
            return thrown[-1]

        after = self._checked_play(state, seat, move, now, throw)
        event = Event(kind=move.kind, at=now, seat=seat, move=move.to_json(), dice=tuple(thrown))
        return Step(after, (event,))

    def advance(self, state: S, now: float) -> Step[S]:
        """Do what time alone has brought about. With nothing due, there are no events."""
        due = self.next_change(state)
        if due is None or now < due:
            return Step(state, ())
        return Step(replace(state, finished=True), (Event(kind="time", at=due),))

    def time_out(self, state: S, now: float, dice: Random) -> Step[S]:
        """Finish the turn of a player whose clock ran out. It never claims or lifts for them."""
        events: list[Event] = []
        while (seat := self.to_move(state)) is not None:
            move = self.parse_move(dice.choice(self.view(state, seat)["moves"]))
            step = self.apply(state, seat, move, now, dice)
            state = step.state
            events += [replace(event, timed_out=True) for event in step.events]
            if move.ends_turn:
                break
        return Step(state, tuple(events))

    def history(self, setup: Setup, log: Iterable[Event]) -> Iterator[S]:
        """The opening state, and then the state after each event."""
        state = self.start(setup)
        yield state
        for event in log:
            if event.seat is None:
                state = self.advance(state, event.at).state
            else:
                move = self.parse_move(event.move)
                state = self._checked_play(state, event.seat, move, event.at, _recorded(event))
            yield state

    def replay(self, setup: Setup, log: Iterable[Event]) -> S:
        *_, last = self.history(setup, log)
        return last

    def _checked_play(self, state: S, seat: int, move: Move, now: float, throw: Throw) -> S:
        if seat not in range(state.seats):
            raise Forbidden(say("You are not playing in this match."))
        if self.advance(state, now).state.finished:
            raise NotOpen(say("This match is over."))
        if seat in state.resigned:
            raise NotOpen(say("You have resigned from this match."))
        return self._play(state, seat, move, now, throw)


AnyRules: TypeAlias = Rules[Any, Any]


def _recorded(event: Event) -> Throw:
    dice = iter(event.dice)

    def throw() -> int:
        if (number := next(dice, None)) is None:
            raise Unreadable(f"The log lacks a die for the {event.kind} at {event.at} s.")
        return number

    return throw
