"""Disks, fitted to the engine."""

from random import Random

from common.text import say
from pattern_games.disks import bot, rules
from pattern_games.disks.board import is_full
from pattern_games.disks.moves import Claim, Drop
from pattern_games.disks.state import DisksState
from pattern_games.disks.view import DisksView, view
from pattern_games.engine import Json, Roll, Rules


class Disks(Rules[DisksState, DisksView]):
    name = "disks"
    title = say("Disks")
    seats = range(2, 3)
    move_kinds = (Roll, Drop, Claim)
    state_type = DisksState
    view_type = DisksView
    bots = {"easy": bot.EASY, "strong": bot.STRONG}

    start = staticmethod(rules.start)
    _play = staticmethod(rules.play)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)

    def _deal(self, seats: int, rng: Random) -> Json:
        return rules.deal(rng)

    def to_move(self, state: DisksState) -> int | None:
        return None if is_full(state.board) else super().to_move(state)

    def next_change(self, state: DisksState) -> float | None:
        return None if state.finished else state.closes_at
