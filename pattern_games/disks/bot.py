"""Bots for Disks: a way to choose drops, and a person's pace at spotting matches."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from pattern_games.disks import tactics
from pattern_games.disks.board import matches
from pattern_games.disks.moves import Claim, Drop
from pattern_games.disks.view import DisksView
from pattern_games.engine import Plan, Roll

ROLL_SECONDS = (0.8, 1.4)
DROP_SECONDS = (1.2, 2.4)
POINT_SECONDS = (0.4, 0.9)  # To point at a match that was spotted already.


@dataclass(frozen=True)
class DisksBot:
    choose: Callable[[DisksView, list[Drop], Random], Drop]
    spot_seconds: tuple[float, float]

    def __call__(self, view: DisksView, now: float, rng: Random) -> Plan | None:
        if view["winners"] or view["drawn"]:
            return None
        # It plays on while it waits to claim, since a pause would give the match away.
        plans = [*self._claims(view, now, rng), *self._turn(view, rng)]
        return min(plans, key=lambda plan: plan.delay, default=None)

    def _turn(self, view: DisksView, rng: Random) -> Iterator[Plan]:
        if drops := [Drop.from_json(move) for move in view["moves"] if "drop" in move]:
            yield Plan(self.choose(view, drops, rng).to_json(), rng.uniform(*DROP_SECONDS))
        elif view["moves"]:
            yield Plan(Roll().to_json(), rng.uniform(*ROLL_SECONDS))

    def _claims(self, view: DisksView, now: float, rng: Random) -> Iterator[Plan]:
        for card in view["cards"]:
            # One draw for a card, or a card that is there twice would be spotted sooner.
            looking = rng.uniform(*self.spot_seconds)
            for cells in matches(tuple(view["board"]), tuple(card["grid"])):
                names = {str(cell) for cell in cells}
                used = [d for d in view["drops"][card["dealt_after"] :] if d["cell"] in names]
                # Timed from when the match appeared, so that other moves cannot put it off.
                appeared = used[-1]["at"] if used else card["dealt_at"]
                ready = max(now, view["barred_until"] or now)
                if used and used[-1]["seat"] != view["seat"]:
                    ready = max(ready, used[-1]["open_at"])
                when = max(appeared + looking, ready + rng.uniform(*POINT_SECONDS))
                yield Plan(Claim(card["id"], cells).to_json(), when - now)


EASY = DisksBot(tactics.build_with_lapses, spot_seconds=(5.0, 13.0))
STRONG = DisksBot(tactics.build_safely, spot_seconds=(2.5, 5.5))
