"""Simulations that check both decks, and the time to find a best score: `python -m bench.decks`."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean, median
from time import process_time

from common.grids import Cell, Grid
from pattern_games.disks import bot as disks_bot
from pattern_games.disks import tactics
from pattern_games.disks.game import Disks
from pattern_games.disks.rules import CARDS_TO_WIN
from pattern_games.dominoes import bot as dominoes_bot
from pattern_games.dominoes.board import COLS, ROWS
from pattern_games.dominoes.deck import DECK
from pattern_games.dominoes.game import Dominoes
from pattern_games.dominoes.groups import Group, best_lifts, mask_of, scoring, total, within
from pattern_games.dominoes.state import TOKENS, DominoesState
from pattern_games.engine.records import S
from pattern_games.engine.rules import Bot, Rules, V
from pattern_games.engine.selfplay import play

MOST_MS = 200


def endings(game: Rules[S, V], bot: Bot[V], games: int, rng: Random) -> Iterator[S]:
    """The last states of matches that a bot plays against itself. Seat 0 starts."""
    for _ in range(games):
        *_, last = play(game, game.new_setup(seats=2, first=0, rng=rng), [bot, bot], rng)
        yield last.state


def disks_figures(
    label: str, bot: disks_bot.DisksBot, games: int, rng: Random
) -> tuple[float, float]:
    states = list(endings(Disks(), bot, games, rng))
    fifth = fmean(CARDS_TO_WIN in state.scores for state in states)
    first = fmean(a > b for a, b in (state.scores for state in states) if a != b)
    print(
        f"disks, {games} games between {label}: {fifth:.1%} end on a fifth card, the first seat "
        f"wins {first:.1%} of decided, {fmean(len(state.drops) for state in states):.1f} drops",
        flush=True,
    )
    return fifth, first


def check_disks(games: int, rng: Random) -> bool:
    builder = replace(disks_bot.STRONG, choose=tactics.build)
    fifth, first = disks_figures("builders", builder, games, rng)
    disks_figures("easy bots", disks_bot.EASY, games // 5, rng)
    disks_figures("strong bots", disks_bot.STRONG, games // 5, rng)
    return fifth >= 0.75 and 0.45 <= first <= 0.55


def report_dominoes(states: list[DominoesState]) -> None:
    by_card: defaultdict[Grid, list[int]] = defaultdict(list)
    for state in states:
        for card, score in zip(state.cards, state.scores, strict=True):
            by_card[card].append(score)
    means = [fmean(scores) for scores in by_card.values()]
    first = fmean(a > b for a, b in (state.scores for state in states) if a != b)
    print(
        f"dominoes, {len(states)} games between strong bots: the first seat wins {first:.1%} of "
        f"decided; a card's holder averages {min(means):.1f} to {max(means):.1f} points"
    )


def huddles(boards: int, rng: Random) -> Iterator[tuple[Group, ...]]:
    """Far harder than play: all of a seat's tokens in one lump, and diagonal lines allowed."""
    spaces = [Cell(row, col) for row in range(ROWS) for col in range(COLS)]
    for _ in range(boards):
        seats = rng.choice([2, 2, 2, 3])
        row, col, fray = rng.uniform(0, ROWS), rng.uniform(0, COLS), rng.uniform(0, 2)
        spaces.sort(key=lambda c: abs(complex(c.row - row, c.col - col)) + fray * rng.random())
        wanted = scoring(rng.sample(DECK, seats), 0, diagonals=True)
        yield within(mask_of(spaces[: TOKENS[seats]]), wanted)


def check_best_score(label: str, cases: list[tuple[Group, ...]]) -> bool:
    times, scores = [], []
    for groups in cases:
        best_lifts.cache_clear()
        began = process_time()
        scores.append(total(best_lifts(groups)))
        times.append(1000 * (process_time() - began))
    print(
        f"best score, {len(cases)} {label}: mean {fmean(scores):.1f} points, "
        f"median {median(times):.2f} ms, slowest {max(times):.1f} ms (limit {MOST_MS})"
    )
    return max(times) < MOST_MS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    passed = check_disks(args.games, rng)
    states = list(endings(Dominoes(), dominoes_bot.STRONG, args.games // 2, rng))
    report_dominoes(states)
    played = [state.groups(seat, state.placed) for state in states for seat in (0, 1)]
    passed &= check_best_score("hands from those games", played)
    passed &= check_best_score("lumps of tokens", list(huddles(args.games, rng)))
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
