"""Weighs the rules that settle every cell, under every naming of their symbols."""

from functools import cache
from itertools import chain, permutations
from typing import NamedTuple

import numpy as np

from common.text import Text
from designer.rules.grid import CELLS
from designer.solver.clues import (
    SLIP_PRIOR,
    SLIPS,
    Clues,
    Draws,
    Flags,
    Floats,
    Ints,
    Weighed,
    pick,
    spread,
)
from designer.solver.ideas import growth, recipes

# A Designer who leaves symbols of the set unused is this much less likely.
UNUSED = 0.12
# Namings: as the rule counts, counted from another symbol or backwards, or any at all.
AS_COUNTED, SHIFTED, ANYHOW = 0.45, 0.15, 0.4
# Trying every naming is dear, so it is done on a fair sample of this many (rule, naming) pairs.
NAMINGS_TRIED = 40_000
# Only the likeliest rules are kept, which bounds time and memory for the large sets.
MOST_RULES = 80_000
LEAST_WEIGHT = 2e-5


def _bits(flags: Flags) -> Ints:
    """Each row of 36 flags as one number."""
    packed = np.zeros((len(flags), 8), dtype=np.uint8)
    packed[:, :5] = np.packbits(flags, axis=1, bitorder="little")
    return packed.view("<u8").ravel()


class Shelf(NamedTuple):
    """The rules of one batch of recipes that are worth keeping."""

    masks: Ints
    weights: Floats
    appeal: Floats  # of their words
    rows: Ints


def _shelve(batch: recipes.Recipes, symbols: int) -> Shelf:
    masks = np.array([_bits(batch.grids == mark) for mark in range(symbols)])
    used = (masks > 0).sum(axis=0)
    weights = batch.weights * np.where(used == symbols, 1, UNUSED * (used > 1))
    weights = (weights * batch.share / weights.sum()).astype(np.float32)
    rows = np.flatnonzero(weights > LEAST_WEIGHT).astype(np.int32)
    return Shelf(masks[:, rows], weights[rows], weights[rows] * batch.plainness, rows)


class Rulebook:
    """Every rule for one size of set. `masks[a, rule]` has a bit for each cell that holds a."""

    def __init__(self, symbols: int) -> None:
        self.symbols = symbols
        self.explainers, shelves = [], []
        for batch in chain(recipes.recipes(symbols), growth.recipes(symbols)):
            shelves.append(_shelve(batch, symbols))
            self.explainers.append(batch.explain)
        sizes = [len(shelf.rows) for shelf in shelves]
        batches = np.repeat(np.arange(len(sizes), dtype=np.uint8), sizes)
        masks, weights, appeal, rows = (
            np.concatenate(each, axis=-1) for each in zip(*shelves, strict=True)
        )
        shelves.clear()

        # Rules that make one grid are one rule, in the words of the most appealing.
        mixers = np.random.default_rng(0).integers(2**63, size=symbols, dtype=np.uint64) * 2 + 1
        order = np.argsort(-appeal, kind="stable")
        _, first, same = np.unique((mixers @ masks)[order], return_index=True, return_inverse=True)
        prior = np.bincount(same, weights[order])
        kept = np.sort(np.argsort(-prior, kind="stable")[:MOST_RULES])
        origins = order[first[kept]]
        self.batches, self.rows = batches[origins], rows[origins]
        self.masks = masks.take(origins, axis=1)
        self.prior = (prior[kept] / prior[kept].sum()).astype(np.float32)

        self.namings = np.array(list(permutations(range(symbols))), dtype=np.uint8)
        steps = np.diff(self.namings.astype(int)) % symbols
        shifted = (steps == 1).all(axis=1) | (steps == symbols - 1).all(axis=1)
        self.liked = np.flatnonzero(shifted)
        self.liking = SHIFTED / len(self.liked) + AS_COUNTED * (self.liked == 0)

    def grids(self, rules: Ints) -> Ints:
        packed = np.ascontiguousarray(self.masks[:, rules, None]).view(np.uint8)
        flags = np.unpackbits(packed, axis=2, count=CELLS, bitorder="little")
        marks: Ints = np.einsum("a,arc->rc", np.arange(self.symbols, dtype=np.uint8), flags)
        return marks

    def explain(self, rule: int, grid: Ints) -> Text:
        became = np.full(self.symbols, -1)
        became[self.grids(np.array([rule]))[0]] = grid
        became[became < 0] = np.setdiff1d(np.arange(self.symbols), grid)
        return self.explainers[int(self.batches[rule])](int(self.rows[rule]), became)


rulebook = cache(Rulebook)


def _likelihoods(clues: Clues) -> Floats:
    """The probability of the clues, by share of slips and by how many a grid gets right."""
    right, slip = np.arange(len(clues) + 1), SLIPS[:, None]
    fit = (1 - slip) ** right * (slip / (clues.symbols - 1)) ** (len(clues) - right)
    likelihoods: Floats = SLIP_PRIOR[:, None] * fit
    return likelihoods


def weigh(clues: Clues) -> Weighed:
    book = rulebook(clues.symbols)
    shown = np.full(CELLS, -1)
    shown[clues.places] = clues.marks
    seen = _bits(shown == np.arange(clues.symbols)[:, None])
    # meets[a, b, rule]: how many revealed cells hold b where the rule has a.
    meets = np.empty((clues.symbols, *book.masks.shape), dtype=np.uint8)
    for a, b in np.ndindex(meets.shape[:2]):
        np.bitwise_count(book.masks[a] & seen[b], out=meets[a, b])
    # No naming gets more clues right than this, and one gets them all right if this does.
    at_best = np.minimum(*(meets.max(axis).sum(axis=0, dtype=np.uint8) for axis in (0, 1)))
    by_slip = _likelihoods(clues)
    likelihood = by_slip.sum(axis=0)
    hope = book.prior * likelihood.take(at_best)

    def tried(namings: Ints, liking: Floats) -> tuple[Ints, Ints, Ints, Floats]:
        count = max(300, NAMINGS_TRIED // len(namings))
        rules, times = np.unique(spread(hope, count), return_counts=True)
        some = meets.take(rules, axis=2)
        right = some[np.arange(clues.symbols), book.namings[namings]].sum(axis=1, dtype=np.uint8)
        stands_for = times * (hope.sum() / count) / likelihood[at_best[rules]]
        weights = liking[:, None] * likelihood.take(right) * stands_for
        return np.tile(rules, len(namings)), namings.repeat(len(rules)), right, weights

    every = np.arange(len(book.namings))
    liked = tried(book.liked, book.liking)
    anyhow = tried(every, np.full(len(every), ANYHOW / len(every)))
    rules, namings, right = (np.append(a, b) for a, b in zip(liked[:3], anyhow[:3], strict=True))
    weights = np.append(liked[3], anyhow[3])

    def draw(count: int, rng: np.random.Generator) -> Draws:
        drawn = spread(weights, count)
        grids = book.namings[namings[drawn, None], book.grids(rules[drawn])]
        return Draws(grids, rules[drawn], SLIPS[pick(by_slip[:, right[drawn]], rng)])

    return Weighed(float(weights.sum()), int((at_best == len(clues)).sum()), draw, book.explain)
