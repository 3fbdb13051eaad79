"""Weighs the rules that say which cells go together, summing over the symbols they may hold."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from math import comb

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS
from designer.solver.clues import (
    LACKING,
    SLIP_PRIOR,
    SLIPS,
    Clues,
    Draws,
    Floats,
    Ints,
    Weighed,
    agreement,
    pick,
    spell,
    spread,
    tally,
)
from designer.solver.ideas.repeats import repeats
from designer.solver.ideas.symmetries import Repeat
from designer.solver.minds import Mind

# The rules are thinned to a fair sample of this size, for each sixty-four of the crowd.
MOST_CASES = 25


def _swaps(symbols: int) -> Iterator[tuple[Ints, float]]:
    """Ways to change every symbol for another, with how well each is liked."""
    same = np.arange(symbols)
    yield (same + 1) % symbols, 3
    yield (same - 1) % symbols, 0.7
    yield same[::-1], 2
    yield np.minimum(same ^ 1, symbols - 1), 2.5
    if symbols % 2 == 0:
        yield (same + symbols // 2) % symbols, 2
    for pair in combinations(same, 2):
        swap = same.copy()
        swap[list(pair)] = pair[::-1]
        yield swap, 7 / symbols**2
    if symbols == 4:
        for swap in map(np.array, list(permutations(same))[1:]):
            yield swap, 0.7 if (swap[swap] != same).all() else 0.04  # All four in a ring.


def _palettes(symbols: int) -> tuple[Floats, Floats]:
    """How often each symbol is used: evenly, one as a background, or some not at all."""
    one = np.eye(symbols)
    palettes = [(np.ones(symbols), 0.76), *((1 + symbols * each, 0.2 / symbols) for each in one)]
    for size in range(2, min(symbols, 5)):
        sets = list(combinations(one, size))
        palettes += [(np.sum(each, axis=0), 0.02 / len(sets)) for each in sets if size < 4]
    shares, weights = (np.array(each) for each in zip(*palettes, strict=True))
    return shares / shares.sum(axis=1, keepdims=True), weights / weights.sum()


def _expected_liking(repeat: Repeat, symbols: int) -> float:
    """A rule of few groups seldom gets every symbol by chance, but its Designer sees to that."""
    groups = np.count_nonzero(repeat.groups == np.arange(CELLS))
    if repeat.changes is not None or groups < symbols:
        return 1
    whole = sum((-1) ** n * comb(symbols, n) * (1 - n / symbols) ** groups for n in range(symbols))
    return float(whole + LACKING * (1 - whole))


class Catalogue:
    """The rules that a mind knows for one size of set."""

    def __init__(self, symbols: int, mind: Mind) -> None:
        swaps: dict[tuple[int, ...], float] = {}
        for swap, liking in _swaps(symbols):
            swaps[tuple(swap)] = swaps.get(tuple(swap), 0) + liking
        same = tuple(range(symbols))
        self.rules: list[tuple[Repeat, tuple[int, ...]]] = []
        prior, becomes = [], []
        for repeat in repeats(mind.age):
            changes = np.zeros(CELLS, dtype=int) if repeat.changes is None else repeat.changes
            choices = {same: 1.0} if repeat.changes is None else swaps
            for choice, liking in choices.items():
                powers = [np.array(same)]
                while len(powers) <= changes.max():
                    powers.append(np.array(choice)[powers[-1]])
                self.rules.append((repeat, choice))
                prior.append(repeat.weight * liking / sum(choices.values()))
                becomes.append(np.array(powers)[changes])
        ages = np.array([repeat.age for repeat, _ in self.rules])
        self.prior = np.array(prior) * mind.readiness(ages)
        self.prior /= [_expected_liking(repeat, symbols) for repeat, _ in self.rules]
        self.groups = np.array([repeat.groups for repeat, _ in self.rules], dtype=np.uint8)
        # becomes[rule, cell, a]: what the cell holds when its group's symbol is a.
        self.becomes = np.array(becomes, dtype=np.uint8)
        # ballots[cell, b, rule]: where among the votes a b in the cell is counted.
        said = self.becomes.argsort(axis=2).transpose(1, 2, 0)
        slots = np.arange(len(self.rules)) * CELLS + self.groups.T[:, None]
        self.ballots = (said * self.groups.size + slots).astype(np.int32, order="C")
        self.palettes, self.palette_prior = _palettes(symbols)

    def explain(self, rule: int, grid: Ints) -> Text:
        repeat, swap = self.rules[rule]
        if repeat.changes is None:
            return repeat.text
        moved = [mark for mark, other in enumerate(swap) if mark != other]
        return say(
            "%(rule)s But each time the symbols change: %(changes)s.",
            rule=repeat.text,
            changes=", ".join(f"{spell([mark])} → {spell([swap[mark]])}" for mark in moved),
        )


catalogue = cache(Catalogue)


def weigh(clues: Clues, mind: Mind) -> Weighed:
    book, symbols = catalogue(clues.symbols, mind), clues.symbols
    total = len(book.prior)
    # votes[a, rule, group]: how many revealed cells say that the group's symbol is a.
    votes: Ints = np.zeros((symbols, total, CELLS), dtype=np.uint8)
    np.add.at(votes.ravel(), book.ballots[clues.places, clues.marks].ravel(), np.uint8(1))
    winning = votes.max(axis=0)
    kept = np.einsum("rg->r", winning)  # far quicker than sum along a short last axis
    exceptions = len(clues) - kept

    # A case is a rule with a share of slips. A rough reckoning picks those to work out in full.
    touched = np.einsum("rg->r", (winning > 0).view(np.uint8))
    prior, table = SLIP_PRIOR[:, None] * book.prior, agreement(symbols)
    by_chance = (1 / symbols) ** np.arange(CELLS + 1)
    hope = (prior * table[:, kept - touched, exceptions] * by_chance.take(touched)).ravel()
    most = MOST_CASES * mind.crowd
    chosen, times = tally(spread(hope, most))
    stands_for = prior.ravel()[chosen] * times * (hope.sum() / most) / hope[chosen]
    slips, rules = np.divmod(chosen, total)

    # From here on, only the groups of those cases that have a vote.
    (voted,) = (winning.take(rules, axis=0) > 0).ravel().nonzero()
    case = voted // CELLS
    agree = votes.take(rules, axis=1).reshape(symbols, -1).take(voted, axis=1)
    fits = table[slips[case], agree, agree.sum(axis=0, dtype=np.uint8) - agree]
    weights = stands_for[:, None] * book.palette_prior
    if len(case):
        starts = case.searchsorted(np.arange(len(rules)))
        weights *= np.multiply.reduceat(
            np.einsum("pa,ag->pg", book.palettes, fits), starts, axis=1
        ).T

    def draw(count: int, rng: np.random.Generator) -> Draws:
        cases, palettes = np.divmod(spread(weights.ravel(), count), len(book.palettes))
        by_group = np.ones((symbols, len(rules), CELLS), dtype=np.float32)
        by_group.reshape(symbols, -1)[:, voted] = fits / np.maximum(fits.max(axis=0), 1e-300)
        shares = book.palettes.T[:, palettes, None].astype(np.float32)
        held = pick(by_group.take(cases, axis=1) * shares, rng)
        drawn = rules[cases]
        # By flat indices, which are several times quicker than an index for each axis.
        own = held.take(np.arange(count)[:, None] * CELLS + book.groups.take(drawn, axis=0))
        cells = np.arange(0, own.size * symbols, symbols).reshape(own.shape)
        return Draws(book.becomes.take(drawn, axis=0).take(cells + own), drawn, SLIPS[slips[cases]])

    return Weighed(float(weights.sum()), int((exceptions == 0).sum()), draw, book.explain)
