"""The bots' win rates and thinking times: `python -m bench.bots [--games 400]`."""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random
from time import process_time
from typing import Any

from pattern_games.catalogue import GAMES
from pattern_games.disks import bot as disks
from pattern_games.disks import tactics as disks_tactics
from pattern_games.dominoes import bot as dominoes
from pattern_games.dominoes import tactics as dominoes_tactics
from pattern_games.engine import AnyRules, Plan
from pattern_games.engine.rules import Bot
from pattern_games.engine.selfplay import play

MOST_MS = 300

# Random play spots and lifts as well as the strong bot does, so only its placing is worse.
OPPONENTS: list[tuple[str, str, Bot[Any], float]] = [
    ("disks", "random", replace(disks.STRONG, choose=disks_tactics.anywhere), 0.90),
    ("disks", "easy", disks.EASY, 0.65),
    ("disks", "easy, spotting as fast", replace(disks.STRONG, choose=disks.EASY.choose), 0.65),
    ("dominoes", "random", replace(dominoes.STRONG, choose=dominoes_tactics.anywhere), 0.90),
    ("dominoes", "easy", dominoes.EASY, 0.65),
]


@dataclass
class Timed:
    bot: Bot[Any]
    seconds: list[float] = field(default_factory=list)

    def __call__(self, view: Any, now: float, rng: Random) -> Plan | None:
        began = process_time()
        plan = self.bot(view, now, rng)
        self.seconds.append(process_time() - began)
        return plan


def duel(game: AnyRules, bot: Bot[Any], opponent: Bot[Any], games: int, seed: int) -> Counter[str]:
    """Seat 0 always starts, and the two swap seats after every game."""
    results: Counter[str] = Counter()
    for number in range(games):
        rng, seat = Random(f"{seed} {number}"), number % 2
        setup = game.new_setup(seats=2, first=0, rng=rng)
        *_, last = play(game, setup, [opponent, bot] if seat else [bot, opponent], rng)
        outcome = game.outcome(last.state)
        assert outcome is not None
        results["drawn" if outcome.drawn else "won" if seat in outcome.winners else "lost"] += 1
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    missed = False
    for name, label, opponent, target in OPPONENTS:
        strong = Timed(GAMES[name].bots["strong"])
        results = duel(GAMES[name], strong, opponent, args.games, args.seed)
        rate = results["won"] / max(1, results["won"] + results["lost"])
        slowest = 1000 * max(strong.seconds)
        missed |= rate < target or slowest > MOST_MS
        print(
            f"{name}, strong against {label}: won {results['won']}, drew {results['drawn']}, "
            f"lost {results['lost']}; {rate:.1%} of decided (target {target:.0%}); "
            f"slowest move {slowest:.0f} ms (limit {MOST_MS})",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
