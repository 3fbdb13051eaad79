"""What the revealed cells suggest: a crowd of whole grids, drawn from every explanation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from common.grids import Cell, Grid
from common.text import Text, say
from designer.rules.grid import CELLS, SIZE, SYMBOLS
from designer.solver import exact, matching, pictures
from designer.solver.clues import SLIP, Clues, Floats, Ints, Weighed, place_of, spread, to_grid

Mind: TypeAlias = Mapping[Callable[[Clues], Weighed], float]
Confidence: TypeAlias = tuple[tuple[float, ...], ...]

WHOLE_MIND: Mind = {exact.weigh: 0.42, matching.weigh: 0.38, pictures.weigh: 0.2}
CROWD = 2400
# Most Designers use the whole set, so a grid that lacks a symbol counts for this much.
LACKING = 0.3
# No hidden cell is certain: the Designer may have had an idea that the solver has not.
DOUBT = 0.004
EXPLANATIONS = 5


@dataclass(frozen=True)
class Explanation:
    text: Text
    weight: float  # the probability that it is the right one

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text.to_json(), "weight": self.weight}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Explanation":
        return cls(Text.from_json(stored["text"]), stored["weight"])


class Belief:
    def __init__(self, clues: Clues, mind: Mind = WHOLE_MIND) -> None:
        self.clues = clues
        rng = np.random.default_rng(0)
        self._sources = [weigh(clues) for weigh in mind]
        shares = np.array([source.evidence for source in self._sources]) * list(mind.values())
        self.evidence = float(shares.sum())
        self.alive = sum(source.alive for source in self._sources)

        self._source = spread(shares, CROWD)
        counts = np.bincount(self._source, minlength=len(shares))
        draws = [each.draw(n, rng) for each, n in zip(self._sources, counts, strict=True) if n]
        self._ideal, self._idea, rough = (np.concatenate(each) for each in zip(*draws, strict=True))
        crowd = self._ideal.copy()
        slips = rng.random((rough.sum(), CELLS)) < SLIP
        moved = crowd[rough] + slips * rng.integers(1, clues.symbols, slips.shape)
        crowd[rough] = moved % clues.symbols
        crowd[:, clues.places] = clues.marks

        # holds[grid, cell, symbol] is 1 or 0, and the weights of the grids add up to 1.
        self.holds: Floats = np.eye(clues.symbols, dtype=np.float32).take(crowd, axis=0)
        used = np.bitwise_count(np.bitwise_or.reduce(1 << crowd, axis=1))
        weights = np.where(used == clues.symbols, 1, LACKING)
        self.weights: Floats = (weights / weights.sum()).astype(np.float32)

    @cached_property
    def probabilities(self) -> Floats:
        """By the cell's place in reading order, then by symbol."""
        found: Floats = np.tensordot(self.weights, self.holds, axes=1).astype(float)
        found[self.clues.hidden] += DOUBT / self.clues.symbols
        found /= found.sum(axis=1, keepdims=True)
        return found

    def probability(self, cell: Cell, symbol: str) -> float:
        return float(self.probabilities[place_of(cell), SYMBOLS.index(symbol)])

    @property
    def guess(self) -> Grid:
        """The likeliest symbol in each cell."""
        return to_grid(self.probabilities.argmax(axis=1))

    @property
    def confidence(self) -> Confidence:
        """The probability of `guess`, by row and column."""
        rows = self.probabilities.max(axis=1).reshape(SIZE, SIZE).round(3).tolist()
        return tuple(tuple(row) for row in rows)

    @property
    def expected_score(self) -> float:
        """What handing in `guess` now is worth."""
        return float((2 * self.probabilities[self.clues.hidden].max(axis=1) - 1).sum())

    @cached_property
    def explanations(self) -> tuple[Explanation, ...]:
        """The likeliest few, best first."""
        keys = self._idea * len(self._sources) + self._source
        _, ideas = np.unique(keys, return_inverse=True)
        weights = np.bincount(ideas, self.weights)
        agreement = (self._ideal == self.probabilities.argmax(axis=1)).sum(axis=1)
        found: dict[str, Explanation] = {}
        for idea in np.argsort(-weights, kind="stable")[: 4 * EXPLANATIONS]:
            text = self._explain(int(np.where(ideas == idea, agreement, -1).argmax()))
            before = found.get(str(text), Explanation(text, 0))
            found[str(text)] = Explanation(text, round(before.weight + float(weights[idea]), 4))
        return tuple(sorted(found.values(), key=lambda each: -each.weight)[:EXPLANATIONS])

    def _explain(self, member: int) -> Text:
        ideal: Ints = self._ideal[member]
        text = self._sources[self._source[member]].explain(int(self._idea[member]), ideal)
        broken = self.clues.places[ideal[self.clues.places] != self.clues.marks]
        if not len(broken):
            return text
        cells = ", ".join(str(Cell(*divmod(place, SIZE))) for place in broken.tolist())
        return say("%(rule)s The rule is broken at %(cells)s.", rule=text, cells=cells)


def believe(known: Grid, symbols: int) -> Belief:
    return Belief(Clues.read(known, symbols))
