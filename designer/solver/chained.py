"""Weighs the rules in which each cell adds up some neighbours, from edges that may hold anything.

Such grids are too many to list. But each is a sum of a few grids, one for each free cell, so the
clues are equations, and solving them one at a time says how probable each was.
"""

from functools import cache
from math import gcd
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.clues import Clues, Draws, Ints, Weighed, spread
from designer.solver.ideas.growth import ABOVE_AND_BESIDE, ABOVE_AND_LEFTWARD, adding

# The numbers that the symbols stand for. Any other way only adds to them, or multiplies them.
NUMBERINGS = {2: [[0, 1]], 3: [[0, 1, 2]], 4: [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3]]}


class Chain(NamedTuple):
    parts: Ints  # a row for each free cell, and one for what is added to every sum
    weight: float
    text: Text


def _chain(weight: float, text: Text, *neighbours: tuple[int, int]) -> Chain:
    """`neighbours` are steps up and to the left. A cell that lacks one is free."""
    parts = np.eye(CELLS + 1, CELLS, dtype=int)
    free = [CELLS]
    for place, (row, col) in enumerate(np.ndindex(SIZE, SIZE)):
        if any(row < up or col < left for up, left in neighbours):
            free.append(place)
        else:
            parts[:, place] = sum(parts[:, place - up * SIZE - left] for up, left in neighbours)
            parts[CELLS, place] += 1
    return Chain(parts[free], weight, adding(text))


@cache
def chains() -> list[Chain]:
    return [
        _chain(0.7, ABOVE_AND_BESIDE, (1, 0), (0, 1)),
        _chain(0.15, ABOVE_AND_LEFTWARD, (1, 0), (1, 1)),
        _chain(0.15, say("Each cell adds up the two cells straight above it."), (1, 0), (2, 0)),
    ]


class Solutions(NamedTuple):
    """The grids that fit are `base` plus any multiples of `parts`, read through `numbering`."""

    evidence: float
    chain: int
    numbering: Ints
    base: Ints
    parts: Ints


def _solve(clues: Clues, chain: int) -> list[Solutions]:
    """One for each numbering that the clues leave possible."""
    size, numberings = clues.symbols, NUMBERINGS[clues.symbols]
    parts, evidence = chains()[chain].parts % size, chains()[chain].weight / len(numberings)
    # The parts, and under them each numbering's base, so that one step moves them all.
    free, possible = len(parts), set(range(len(numberings)))
    rows = np.vstack([parts, np.zeros((len(numberings), CELLS))]).astype(np.uint8)
    steps = [gcd(number, size) for number in range(size)]
    for place, mark in zip(clues.places.tolist(), clues.marks.tolist(), strict=True):
        column = rows[:, place].tolist()
        step, pivot = min((steps[each], at) for at, each in enumerate(column[:free]))
        lacking = [each[mark] - base for each, base in zip(numberings, column[free:], strict=True)]
        possible = {at for at in possible if lacking[at] % step == 0}
        if not possible:
            break
        if step < size:
            # Every number that is prime to 2, 3 or 4 is its own inverse.
            unit = rows[pivot] * (column[pivot] // step)
            times = [-(each // step) % size for each in column[:free]]
            times += [each % size // step for each in lacking]
            rows += np.array(times, dtype=np.uint8)[:, None] * unit
            rows[pivot] = unit * (size // step)
            rows %= size
            evidence *= step / size
    return [
        Solutions(evidence, chain, np.array(numberings[at]), rows[free + at], rows[:free])
        for at in sorted(possible)
    ]


def weigh(clues: Clues) -> Weighed:
    known = range(len(chains())) if clues.symbols in NUMBERINGS else ()
    found = [solutions for chain in known for solutions in _solve(clues, chain)]
    evidence = np.array([each.evidence for each in found])

    def draw(count: int, rng: np.random.Generator) -> Draws:
        drawn, grids = spread(evidence, count), []
        for each, times in zip(found, np.bincount(drawn, minlength=len(found)), strict=True):
            multiples = rng.integers(clues.symbols, size=(times, len(each.parts)))
            numbers = (each.base + multiples @ each.parts) % clues.symbols
            grids.append(np.argsort(each.numbering).astype(np.uint8)[numbers])
        ideas = np.array([each.chain for each in found])[drawn]
        return Draws(np.concatenate(grids), ideas, np.zeros(count))

    return Weighed(float(evidence.sum()), len(found), draw, lambda idea, _: chains()[idea].text)
