"""Weighs the rules that settle every cell, under every naming of their symbols."""

from functools import cache
from itertools import chain, permutations
from typing import NamedTuple

import numpy as np

from common.text import Text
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
    spread,
    spread_over,
    symbols_used,
    tally,
)
from designer.solver.ideas import growth, recipes
from designer.solver.minds import Mind

# A rule that leaves symbols of the set unused is this much less likely.
UNUSED = 0.25
# Namings: as the rule counts, counted from another symbol or backwards, or any at all.
AS_COUNTED, SHIFTED, ANYHOW = 0.4, 0.1, 0.5
# Trying every naming is dear, so it is done on a fair sample of this many (rule, naming) pairs,
# for each sixty-four of the crowd.
NAMINGS_TRIED = 800
LEAST_WEIGHT = 2e-7


class Shelf(NamedTuple):
    """The rules of one batch of recipes that are worth keeping."""

    grids: Ints
    weights: Floats
    appeal: Floats  # of their words
    rows: Ints


def _shelve(batch: recipes.Recipes, symbols: int, mind: Mind) -> Shelf:
    used = symbols_used(batch.grids)
    weights = batch.weights * np.where(used == symbols, 1, UNUSED * (used > 1))
    weights = (weights * batch.share / 100 / weights.sum()).astype(np.float32)
    least = np.where(used == symbols, LEAST_WEIGHT, LEAST_WEIGHT / LACKING)
    rows = np.flatnonzero(weights > least).astype(np.int32)
    ready = weights[rows] * mind.readiness(np.broadcast_to(batch.ages, weights.shape)[rows])
    return Shelf(batch.grids[rows], ready, ready * batch.plainness, rows)


class Rulebook:
    """The rules that a mind knows for one size of set. `marks[cell, rule]` is a symbol."""

    def __init__(self, symbols: int, mind: Mind) -> None:
        self.symbols = symbols
        self.explainers, shelves = [], []
        for batch in chain(recipes.recipes(symbols, mind.age), growth.recipes(symbols, mind.age)):
            shelves.append(_shelve(batch, symbols, mind))
            self.explainers.append(batch.explain)
        sizes = [len(shelf.rows) for shelf in shelves]
        batches = np.repeat(np.arange(len(sizes), dtype=np.uint8), sizes)
        grids, weights, appeal, rows = (np.concatenate(each) for each in zip(*shelves, strict=True))
        shelves.clear()

        # Rules that make one grid are one rule, in the words of the most appealing.
        mixers = np.random.default_rng(0).integers(2**63, size=CELLS // 4, dtype=np.uint64) * 2 + 1
        order = np.argsort(-appeal, kind="stable")
        mixed = np.einsum("rw,w->r", grids.view(np.uint32), mixers)
        _, first, same = np.unique(mixed[order], return_index=True, return_inverse=True)
        prior = np.bincount(same, weights[order])
        kept = np.sort(np.argsort(-prior, kind="stable")[: mind.most_rules])
        origins = order[first[kept]]
        self.batches, self.rows = batches[origins], rows[origins]
        self.marks = np.ascontiguousarray(grids[origins].T)
        self.prior = prior[kept].astype(np.float32)

        self.namings = np.array(list(permutations(range(symbols))), dtype=np.uint8)
        steps = np.diff(self.namings.astype(int)) % symbols
        shifted = (steps == 1).all(axis=1) | (steps == symbols - 1).all(axis=1)
        self.liked = np.flatnonzero(shifted)
        self.liking = SHIFTED / len(self.liked) + AS_COUNTED * (self.liked == 0)

    def explain(self, rule: int, grid: Ints) -> Text:
        became = np.full(self.symbols, -1)
        became[self.marks[:, rule]] = grid
        became[became < 0] = np.setdiff1d(np.arange(self.symbols), grid)
        return self.explainers[int(self.batches[rule])](int(self.rows[rule]), became)


rulebook = cache(Rulebook)


def _likelihoods(clues: Clues) -> Floats:
    """The probability of the clues, by share of slips and by how many a grid gets right."""
    right = np.arange(len(clues) + 1)
    likelihoods: Floats = SLIP_PRIOR[:, None] * agreement(clues.symbols)[:, right, right[::-1]]
    return likelihoods


def weigh(clues: Clues, mind: Mind) -> Weighed:
    book = rulebook(clues.symbols, mind)
    # meets[a, b, rule]: how many revealed cells hold b where the rule has a.
    meets = np.zeros((clues.symbols, clues.symbols, len(book.prior)), dtype=np.uint8)
    each_symbol = np.arange(clues.symbols, dtype=np.uint8)[:, None]
    for place, mark in zip(clues.places.tolist(), clues.marks.tolist(), strict=True):
        met = meets[:, mark]
        met += (book.marks[place] == each_symbol).view(np.uint8)
    # No naming gets more clues right than this, and one gets them all right if this does.
    at_best = np.minimum(*(meets.max(axis).sum(axis=0, dtype=np.uint8) for axis in (0, 1)))
    by_slip = _likelihoods(clues)
    likelihood = by_slip.sum(axis=0)
    hopes = (book.prior * likelihood.take(at_best)).cumsum()

    def tried(namings: Ints, liking: Floats) -> tuple[Ints, Ints, Ints, Floats]:
        count = mind.crowd * max(8, NAMINGS_TRIED // len(namings))
        rules, times = tally(spread_over(hopes, count))
        some = meets.take(rules, axis=2)
        right = some[np.arange(clues.symbols), book.namings[namings]].sum(axis=1, dtype=np.uint8)
        stands_for = times * (hopes[-1] / count) / likelihood.take(at_best[rules])
        weights = liking[:, None] * likelihood.take(right) * stands_for
        each_rule = rules[None].repeat(len(namings), axis=0)
        return each_rule, namings.repeat(len(rules)), right, weights

    every = np.arange(len(book.namings))
    liked = tried(book.liked, book.liking)
    anyhow = tried(every, np.full(len(every), ANYHOW / len(every)))
    rules, namings, right = (
        np.concatenate(both, axis=None) for both in zip(liked[:3], anyhow[:3], strict=True)
    )
    weights = np.concatenate((liked[3], anyhow[3]), axis=None)

    def draw(count: int, rng: np.random.Generator) -> Draws:
        drawn = spread(weights, count)
        counted = book.marks.take(rules[drawn], axis=1).T
        grids = book.namings.take(namings[drawn, None] * clues.symbols + counted)
        return Draws(grids, rules[drawn], SLIPS[pick(by_slip[:, right[drawn]], rng)])

    alive = int(np.count_nonzero(at_best == len(clues)))
    return Weighed(float(weights.sum()), alive, draw, book.explain)
