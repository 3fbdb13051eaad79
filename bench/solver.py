"""Measures the solver: score by kind of pattern, decision time, memory and calibration.

python -m bench.solver [FILE] [--bots] [--noise]
"""

import argparse
import json
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles, stdev
from typing import NamedTuple

from common import grids
from common.grids import EMPTY, Grid
from designer import solver
from designer.rules.grid import BLANK, CELLS, SIZE, symbol_set
from designer.solver.playing import reveal, score

UNSEEN = Path(__file__).parent / "data" / "unseen.jsonl"
RANDOM_GRIDS = 200
Player = Callable[[Grid, int], solver.Ask | solver.HandIn]


class Pattern(NamedTuple):
    kind: str
    symbols: int
    grid: Grid


class Game(NamedTuple):
    score: int
    seen: list[Grid]  # what was known at each decision
    wall: list[float]
    cpu: list[float]


def read(path: Path) -> list[Pattern]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Pattern(row["kind"], row["symbols"], tuple(row["grid"])) for row in rows]


def referee(player: Player, pattern: Pattern) -> Game:
    seen, wall, cpu = [BLANK], [], []
    while True:
        began, used = time.perf_counter(), time.process_time()
        move = player(seen[-1], pattern.symbols)
        wall.append(time.perf_counter() - began)
        cpu.append(time.process_time() - used)
        if isinstance(move, solver.HandIn):
            return Game(score(move.grid, seen[-1], pattern.grid), seen, wall, cpu)
        seen.append(reveal(seen[-1], pattern.grid, move.cells))


def summary(scores: list[int]) -> str:
    error = stdev(scores) / len(scores) ** 0.5 if len(scores) > 1 else 0
    return f"{mean(scores):5.1f} ± {error:.1f}"


def report_scores(patterns: list[Pattern], games: list[Game]) -> None:
    by_kind = defaultdict(list)
    for pattern, game in zip(patterns, games, strict=True):
        by_kind[pattern.kind].append(game)
    print("kind         patterns  score ± standard error  questions")
    for kind, played in [*sorted(by_kind.items()), ("all", games)]:
        asked = mean(len(game.seen) - 1 for game in played)
        print(f"{kind:12} {len(played):8}  {summary([g.score for g in played]):22} {asked:10.1f}")


def report_times(games: list[Game]) -> None:
    for name, times in [
        ("wall", [each for game in games for each in game.wall]),
        ("CPU", [each for game in games for each in game.cpu]),
    ]:
        print(
            f"decision, {name} time: median {median(times) * 1000:.0f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1] * 1000:.0f} ms, "
            f"slowest {max(times) * 1000:.0f} ms (with start-up)"
        )


def report_calibration(patterns: list[Pattern], games: list[Game]) -> None:
    """Of the likeliest symbol in every hidden cell, at every decision."""
    tenths = defaultdict(list)
    for pattern, game in zip(patterns, games, strict=True):
        for known in game.seen:
            belief = solver.believe(known, pattern.symbols)
            for cell, mark in grids.cells(belief.guess):
                if grids.at(known, cell) == EMPTY:
                    given = belief.probability(cell, mark)
                    tenths[round(given * 10)].append((given, mark == grids.at(pattern.grid, cell)))
    print("\n cells  given  right")
    for _, cells in sorted(tenths.items()):
        given, right = (mean(each) for each in zip(*cells, strict=True))
        print(f"{len(cells):6} {given:6.0%} {right:6.0%}")


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def report_memory(before: float) -> None:
    for symbols in range(2, 7):
        solver.decide(BLANK, symbols)
    peak = peak_megabytes()
    print(
        f"peak memory with every size of set loaded: {peak - before:.0f} MB added, "
        f"{peak:.0f} MB with Python and NumPy"
    )


def report_bots(patterns: list[Pattern]) -> None:
    print()
    for strength in solver.STRENGTHS:
        bot = partial(solver.bot_decide, strength=strength, rng=Random(0))
        print(f"bot of strength {strength}: {summary([referee(bot, p).score for p in patterns])}")


def report_noise() -> None:
    rng, found = Random(0), []
    for symbols in [2, 3, 4, 4, 4] * (RANDOM_GRIDS // 5):
        grid = grids.from_marks(rng.choices(symbol_set(symbols), k=CELLS), cols=SIZE)
        found.append(solver.difficulty(grid, symbols))
    print(
        f"\nrandom grids: {sum(each.guessable for each in found)} of {len(found)} guessable, "
        f"score {summary([each.par for each in found])}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver on a file of patterns.")
    parser.add_argument("file", nargs="?", type=Path, default=UNSEEN)
    parser.add_argument("--bots", action="store_true", help="also score the bots")
    parser.add_argument("--noise", action="store_true", help="also play random grids")
    options = parser.parse_args()
    patterns = read(options.file)
    before = peak_megabytes()
    games = [referee(solver.decide, pattern) for pattern in patterns]
    report_scores(patterns, games)
    print()
    report_times(games)
    report_memory(before)
    report_calibration(patterns, games)
    if options.bots:
        report_bots(patterns)
    if options.noise:
        report_noise()


if __name__ == "__main__":
    main()
