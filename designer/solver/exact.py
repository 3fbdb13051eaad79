"""Weighs the rules that settle every cell, under every naming of their symbols."""

from functools import cache
from itertools import permutations

import numpy as np

from common.text import Text
from designer.rules.grid import CELLS
from designer.solver.clues import ROUGH, SLIP, Clues, Draws, Floats, Ints, Weighed, spread
from designer.solver.ideas import growth, recipes

# A Designer who leaves symbols of the set unused is this much less likely.
UNUSED = 0.12
# Namings: as the rule counts, counted from another symbol or backwards, or any at all.
AS_COUNTED, SHIFTED, ANYHOW = 0.5, 0.15, 0.35
# Trying every naming is dear, so it is done on a fair sample of this many (rule, naming) pairs.
NAMINGS_TRIED = 100_000


def _bits(flags: np.typing.NDArray[np.bool_]) -> Ints:
    """Each row of 36 flags as one number."""
    packed = np.zeros((len(flags), 8), dtype=np.uint8)
    packed[:, :5] = np.packbits(flags, axis=1, bitorder="little")
    return packed.view("<u8").ravel()


class Rulebook:
    def __init__(self, symbols: int) -> None:
        self.symbols = symbols
        self.batches = [*recipes.recipes(symbols), *growth.recipes(symbols)]
        self.starts = np.cumsum([0, *(len(batch.grids) for batch in self.batches)])
        grids = np.concatenate([batch.grids for batch in self.batches])
        masks = np.array([_bits(grids == mark) for mark in range(symbols)])
        used = (masks > 0).sum(axis=0)
        liking = np.where(used == symbols, 1, UNUSED * (used > 1))
        weights = np.concatenate([batch.weights for batch in self.batches]) * liking
        for batch, part in zip(self.batches, np.split(weights, self.starts[1:-1]), strict=True):
            part *= batch.share / part.sum()

        # Rules that make one grid are one rule, in the words of the likeliest.
        mixers = np.random.default_rng(0).integers(2**63, size=(symbols, 1), dtype=np.uint64)
        keys = (masks * (mixers | np.uint64(1))).sum(axis=0)
        order = np.argsort(-weights, kind="stable")
        _, first, same = np.unique(keys[order], return_index=True, return_inverse=True)
        self.origins = order[first]
        self.grids, self.masks = grids[self.origins], masks[:, self.origins].copy()
        self.prior = np.bincount(same, weights[order]) / weights.sum()

        self.namings = np.array(list(permutations(range(symbols))), dtype=np.uint8)
        steps = np.diff(self.namings.astype(int)) % symbols
        shifted = (steps == 1).all(axis=1) | (steps == symbols - 1).all(axis=1)
        self.liked = np.flatnonzero(shifted)
        self.liking = SHIFTED / len(self.liked) + AS_COUNTED * (self.liked == 0)

    def explain(self, rule: int, grid: Ints) -> Text:
        origin = self.origins[rule]
        batch = int(np.searchsorted(self.starts, origin, side="right")) - 1
        became = np.full(self.symbols, -1)
        became[self.grids[rule]] = grid
        became[became < 0] = np.setdiff1d(np.arange(self.symbols), grid)
        return self.batches[batch].explain(int(origin - self.starts[batch]), became)


rulebook = cache(Rulebook)


def _likelihoods(clues: Clues) -> tuple[Floats, Floats]:
    """By the number of clues that a grid gets right: their probability, and exceptions' part."""
    right = np.arange(len(clues) + 1)
    rough = ROUGH * (1 - SLIP) ** right * (SLIP / (clues.symbols - 1)) ** (len(clues) - right)
    return rough + (1 - ROUGH) * (right == len(clues)), rough


def weigh(clues: Clues) -> Weighed:
    book, marks = rulebook(clues.symbols), range(clues.symbols)
    shown = np.full(CELLS, -1)
    shown[clues.places] = clues.marks
    seen = _bits(shown == np.arange(clues.symbols)[:, None])
    # meets[a, b, rule]: how many revealed cells hold b where the rule has a.
    meets = np.array([[np.bitwise_count(mask & each) for each in seen] for mask in book.masks])
    at_best = np.minimum(
        meets.max(axis=1).sum(axis=0, dtype=np.uint8), meets.max(axis=0).sum(axis=0, dtype=np.uint8)
    )
    likelihood, rough = _likelihoods(clues)
    hope = book.prior * likelihood[at_best]

    def tried(count: int, namings: Ints, liking: Floats) -> tuple[Ints, Ints, Ints, Floats]:
        rules, times = np.unique(spread(hope, count), return_counts=True)
        some = meets[:, :, rules]
        right = np.sum([some[a, book.namings[namings, a]] for a in marks], axis=0, dtype=np.uint8)
        stands_for = times * (hope.sum() / count) / likelihood[at_best[rules]]
        weights = liking[:, None] * likelihood[right] * stands_for
        return np.tile(rules, len(namings)), namings.repeat(len(rules)), right, weights

    every = np.arange(len(book.namings))
    parts = [
        tried(NAMINGS_TRIED // len(book.liked), book.liked, book.liking),
        tried(
            max(400, NAMINGS_TRIED // 2 // len(every)),
            every,
            np.full(len(every), ANYHOW / len(every)),
        ),
    ]
    rules, namings, right, weights = (
        np.concatenate(each, axis=None) for each in zip(*parts, strict=True)
    )

    def draw(count: int, rng: np.random.Generator) -> Draws:
        drawn = spread(weights, count)
        grids = book.namings[namings[drawn, None], book.grids[rules[drawn]]]
        slips = rng.random(count) * likelihood[right[drawn]] < rough[right[drawn]]
        return Draws(grids, rules[drawn], slips)

    return Weighed(float(weights.sum()), int((at_best == len(clues)).sum()), draw, book.explain)
