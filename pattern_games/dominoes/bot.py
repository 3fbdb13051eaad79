"""Bots for Dominoes: a way to place tokens, a way to lift them, and a person's pace."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from pattern_games.dominoes import tactics
from pattern_games.dominoes.groups import best_lifts, holding, within
from pattern_games.dominoes.moves import Fill, Lift
from pattern_games.dominoes.view import DominoesView
from pattern_games.engine import Move, Plan, Roll

MOVE_SECONDS = (0.8, 1.8)


@dataclass(frozen=True)
class DominoesBot:
    choose: Callable[[DominoesView, list[Move], Random], Move]
    lifts_best: bool  # Otherwise it lifts whichever group it sees first.
    spot_seconds: tuple[float, float]

    def __call__(self, view: DominoesView, now: float, rng: Random) -> Plan | None:
        if not view["moves"]:
            return None
        if view["phase"] == "lifting":
            return Plan(self._lift(view, rng).to_json(), rng.uniform(*self.spot_seconds))
        moves: list[Move] = [Fill.from_json(m) if "fill" in m else Roll() for m in view["moves"]]
        move = moves[0] if len(moves) == 1 else self.choose(view, moves, rng)
        return Plan(move.to_json(), rng.uniform(*MOVE_SECONDS))

    def _lift(self, view: DominoesView, rng: Random) -> Lift:
        """There is always a group: a seat without one is passed over."""
        seat = view["turn"]
        groups = within(holding(tuple(view["tokens"]), str(seat)), tactics.known_groups(view, seat))
        return Lift(rng.choice(best_lifts(groups) if self.lifts_best else groups).cells)


EASY = DominoesBot(tactics.build_with_lapses, lifts_best=False, spot_seconds=(3.0, 6.0))
STRONG = DominoesBot(tactics.build_and_block, lifts_best=True, spot_seconds=(2.0, 4.0))
