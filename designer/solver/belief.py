"""What the revealed cells suggest: a rule, a picture or noise, each as likely as Bayes says."""

from functools import cached_property
from itertools import islice
from math import ceil, log2

import numpy as np

from common.grids import Cell, Grid
from common.text import say
from designer.rules.grid import SIZE, SYMBOLS
from designer.solver import chained, exact, matching, pictures
from designer.solver.answers import Confidence, Explanation
from designer.solver.clues import Clues, Floats, place_of, to_grid
from designer.solver.crowd import Crowd
from designer.solver.minds import Mind, mind_of

# No hidden cell is certain: the Designer may have had an idea that the solver has not.
DOUBT = 0.004
# A style of picture with less of the belief than this is not worth the eye's time.
FAINT = 0.008
EXPLANATIONS = 5
NO_RULE = say("I cannot find a rule.")


class Belief:
    noise: float  # the probability that there is no rule at all

    def __init__(self, clues: Clues, mind: Mind) -> None:
        self.clues = clues
        leanings = mind.leanings
        rules = [
            exact.weigh(clues, mind).times(leanings.exact),
            matching.weigh(clues, mind).times(leanings.matching),
        ]
        if leanings.chained:
            rules.append(chained.weigh(clues).times(leanings.chained))
        self.alive = sum(source.alive for source in rules)
        self._pictures = pictures.Pictures(clues)
        by_style = leanings.pictures * self._pictures.evidence()
        noise = leanings.noise * float(clues.symbols) ** -len(clues)
        ruled = sum(source.evidence for source in rules)
        size = ceil(mind.crowd * (ruled / (ruled + by_style.sum() + noise)) ** 0.5)
        self._crowd = Crowd(clues, rules, mind, 64 * max(size, 1))
        self.evidence = float(self._crowd.evidence + by_style.sum() + noise)

        self._styles = np.flatnonzero(by_style > FAINT * self.evidence)
        total = self._crowd.evidence + by_style[self._styles].sum() + noise
        self._ruled, self.noise = float(self._crowd.evidence / total), float(noise / total)
        self._drawn = (by_style[self._styles] / total).astype(np.float32)
        self._seen = self._pictures.chances(self._styles)

    @cached_property
    def probabilities(self) -> Floats:
        """By the cell's place in reading order, then by symbol."""
        clues = self.clues
        found: Floats = (self._ruled * self._crowd.chances() + self._drawn @ self._seen).T
        found[clues.hidden] += (self.noise + DOUBT) / clues.symbols
        found /= found.sum(axis=1, keepdims=True)
        return found

    def pairs(self) -> Floats:
        """[a, i, b, j]: the probability of a in the i-th hidden cell and b in the j-th."""
        found: Floats = self._ruled * self._crowd.pairs() + self.noise / self.clues.symbols**2
        for at, style in enumerate(self._styles.tolist()):
            first = self._drawn[at] * self._seen[:, at, self.clues.hidden]
            found += first[:, :, None, None] * self._pictures.after(style)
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
    def order(self) -> float:
        """In bits: how much likelier the clues are under this mind's ideas than by chance."""
        return log2(self.evidence) + len(self.clues) * log2(self.clues.symbols)

    @cached_property
    def explanations(self) -> tuple[Explanation, ...]:
        """The likeliest few, best first."""
        rules = self._crowd.explanations(self.probabilities.argmax(axis=1))
        every = [
            *((each.text, each.weight * self._ruled) for each in islice(rules, 4 * EXPLANATIONS)),
            *zip(map(pictures.in_words, self._styles.tolist()), self._drawn, strict=True),
            (NO_RULE, self.noise),
        ]
        found: dict[str, Explanation] = {}
        for text, weight in every:
            before = found.get(str(text), Explanation(text, 0))
            found[str(text)] = Explanation(text, round(before.weight + float(weight), 4))
        likeliest = sorted(found.values(), key=lambda each: -each.weight)[:EXPLANATIONS]
        return tuple(each for each in likeliest if each.weight)


def believe(known: Grid, symbols: int, age: int | None = None) -> Belief:
    """As the expert, or as a pupil of this age."""
    return Belief(Clues.read(known, symbols), mind_of(age))
