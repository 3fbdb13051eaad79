"""Nim, with no more than a game must have. Whoever takes the last stick wins."""

from dataclasses import dataclass, replace

from common.refusals import Invalid, NotOpen
from common.text import say
from pattern_games.engine import Move, Outcome, Resign, Rules, State
from pattern_games.engine.records import shared_view


@dataclass(frozen=True, kw_only=True)
class NimState(State):
    sticks: int = 7


@dataclass(frozen=True)
class Take(Move):
    kind = "take"

    count: int

    def to_json(self):
        return {"take": self.count}

    @classmethod
    def from_json(cls, sent):
        if sent["take"] not in (1, 2):
            raise Invalid(say("Take one stick or two."))
        return cls(int(sent["take"]))


class Nim(Rules):
    name = "nim"
    title = say("Nim")
    blurb = say("Take one stick or two. Whoever takes the last wins.")
    seats = range(2, 3)
    move_kinds = (Take,)
    state_type = NimState

    def _deal(self, seats, rng):
        return {}

    def start(self, setup):
        return NimState(seats=2, turn=setup.first)

    def _play(self, state, seat, move, now, throw):
        if isinstance(move, Resign):
            return replace(state, resigned=(seat,), finished=True)
        if seat != state.turn or move.count > state.sticks:
            raise NotOpen(say("You cannot take those now."))
        sticks = state.sticks - move.count
        return replace(state, sticks=sticks, turn=1 - seat if sticks else seat, finished=not sticks)

    def outcome(self, state):
        return Outcome.of(self._scores(state), state.resigned) if state.finished else None

    def view(self, state, seat):
        counts = (1, 2) if seat == self.to_move(state) and seat is not None else ()
        moves = [{"take": count} for count in counts if count <= state.sticks]
        scores, outcome = self._scores(state), self.outcome(state)
        return shared_view(state, seat, scores=scores, outcome=outcome, moves=moves)

    def picture(self, state):
        return ("|" * state.sticks,)

    def _scores(self, state):
        return [int(not state.sticks and seat == state.turn) for seat in range(2)]


RULES = Nim()
