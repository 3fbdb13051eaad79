"""Disks, fitted to the engine."""

from collections.abc import Sequence
from random import Random

from common.grids import Grid
from common.text import Text, say
from pattern_games.disks import bot, rules
from pattern_games.disks.board import is_full
from pattern_games.disks.moves import Claim, Drop
from pattern_games.disks.state import DisksState
from pattern_games.disks.view import DisksView, view
from pattern_games.engine import Json, Roll, Rules
from pattern_games.engine.moves import Move


class Disks(Rules[DisksState, DisksView]):
    name = "disks"
    title = say("Disks")
    blurb = say("Drop disks, and spot the pattern first. For two.")
    seats = range(2, 3)
    move_kinds = (Roll, Drop, Claim)
    state_type = DisksState
    bots = {"easy": bot.EASY, "strong": bot.STRONG}
    score_heading = say("Cards")
    moments = ("at", "dealt_at", "open_at", "barred_until", "closes_at")
    has_own_board = True

    start = staticmethod(rules.start)
    _play = staticmethod(rules.play)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)

    def _deal(self, seats: int, rng: Random) -> Json:
        return rules.deal(rng)

    def scores(self, state: DisksState) -> Sequence[int]:
        return state.scores

    def picture(self, state: DisksState) -> Grid:
        return tuple(view(state, None)["board"])

    def replay_view(self, state: DisksState, final: DisksState, seat: int | None) -> DisksView:
        """From their own side of the board."""
        return {**view(state, seat), "seat": None, "moves": [], "barred_until": None}

    def told(self, move: Move, after: DisksState) -> Text:
        if isinstance(move, Claim) and after.last_claim and not after.last_claim.right:
            return say("%(name)s made a wrong claim")
        return move.told

    def to_move(self, state: DisksState) -> int | None:
        return None if is_full(state.board) else super().to_move(state)

    def next_change(self, state: DisksState) -> float | None:
        return None if state.finished else state.closes_at


RULES = Disks()
