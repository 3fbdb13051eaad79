"""What the revealed cells suggest: a crowd of whole grids, drawn from every explanation."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeAlias

import numpy as np

from common.grids import Cell, Grid
from common.text import Text, say
from designer.rules.grid import SIZE, SYMBOLS
from designer.solver import exact, matching, pictures
from designer.solver.answers import Confidence, Explanation
from designer.solver.clues import Clues, Floats, Ints, Weighed, cell_at, place_of, spread, to_grid

Mind: TypeAlias = Mapping[Callable[[Clues], Weighed], float]

WHOLE_MIND: Mind = {exact.weigh: 0.42, matching.weigh: 0.38, pictures.weigh: 0.2}
CROWD = 64 * 40
# Most Designers use the whole set, so a grid that lacks a symbol counts for this much.
LACKING = 0.3
# No hidden cell is certain: the Designer may have had an idea that the solver has not.
DOUBT = 0.004
EXPLANATIONS = 5


class Belief:
    def __init__(self, clues: Clues, mind: Mind = WHOLE_MIND) -> None:
        self.clues = clues
        rng = np.random.default_rng(0)
        self._sources: list[Weighed] = [weigh(clues) for weigh in mind]
        shares = np.array([source.evidence for source in self._sources]) * list(mind.values())
        self.evidence = float(shares.sum())
        self.alive = sum(source.alive for source in self._sources)

        source = spread(shares, CROWD)
        counts = np.bincount(source, minlength=len(shares))
        draws = [each.draw(n, rng) for each, n in zip(self._sources, counts, strict=True) if n]
        ideal, idea, slips = (np.concatenate(each) for each in zip(*draws, strict=True))
        crowd = ideal.copy()
        broken = rng.random(crowd.shape, dtype=np.float32) < slips[:, None]
        crowd[broken] = (
            crowd[broken] + rng.integers(1, clues.symbols, broken.sum())
        ) % clues.symbols
        crowd[:, clues.places] = clues.marks

        used = np.bitwise_count(np.bitwise_or.reduce(1 << crowd, axis=1))
        liking = np.select([used == clues.symbols, used > 1], [1, LACKING], LACKING / 10)
        kept = spread(liking, CROWD)
        self._source, self._idea, self._ideal = source[kept], idea[kept], ideal[kept]
        # holds[a, cell] has a bit for each grid of the crowd: whether it holds a in that cell.
        flags = np.ascontiguousarray(crowd[kept].T) == np.arange(clues.symbols)[:, None, None]
        self._holds: Ints = np.packbits(flags, axis=2).view(np.uint64)

    @cached_property
    def probabilities(self) -> Floats:
        """By the cell's place in reading order, then by symbol."""
        found: Floats = np.bitwise_count(self._holds).sum(axis=2).T / CROWD
        found[self.clues.hidden] += DOUBT / self.clues.symbols
        found /= found.sum(axis=1, keepdims=True)
        return found

    def pairs(self) -> Floats:
        """[a, i, b, j]: the probability of a in the i-th hidden cell and b in the j-th."""
        holds = self._holds[:, self.clues.hidden]
        counts = np.zeros(holds.shape[:2] * 2, dtype=np.uint16)
        for word in np.ascontiguousarray(holds.transpose(2, 0, 1)):
            counts += np.bitwise_count(np.bitwise_and.outer(word, word))
        return counts / CROWD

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
        weights = np.bincount(ideas) / CROWD
        agreement = (self._ideal == self.probabilities.argmax(axis=1)).sum(axis=1)
        found: dict[str, Explanation] = {}
        for idea in np.argsort(-weights, kind="stable")[: 4 * EXPLANATIONS]:
            text = self._explain(int(np.where(ideas == idea, agreement, -1).argmax()))
            before = found.get(str(text), Explanation(text, 0))
            found[str(text)] = Explanation(text, round(before.weight + float(weights[idea]), 4))
        return tuple(sorted(found.values(), key=lambda each: -each.weight)[:EXPLANATIONS])

    def _explain(self, member: int) -> Text:
        ideal: Ints = self._ideal[member]
        text = self._sources[int(self._source[member])].explain(int(self._idea[member]), ideal)
        broken = self.clues.places[ideal[self.clues.places] != self.clues.marks]
        if not len(broken):
            return text
        cells = ", ".join(str(cell_at(place)) for place in broken.tolist())
        return say("%(rule)s The rule is broken at %(cells)s.", rule=text, cells=cells)


def believe(known: Grid, symbols: int, age: int | None = None) -> Belief:
    """As the expert, or as a pupil of this age."""
    young = age is not None and age < 12
    mind = {matching.weigh: 0.3, pictures.weigh: 0.7} if young else WHOLE_MIND
    return Belief(Clues.read(known, symbols), mind)
