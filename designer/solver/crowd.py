"""A crowd of whole grids that fit the clues, drawn from the rules in proportion to belief."""

from collections.abc import Iterator, Sequence

import numpy as np

from common.text import Text, say
from designer.solver.answers import Explanation
from designer.solver.clues import (
    LACKING,
    Clues,
    Floats,
    Ints,
    Weighed,
    name_cells,
    spread,
    symbols_used,
    tally,
)
from designer.solver.minds import Mind

_SEED = np.random.SeedSequence(0)


class Crowd:
    def __init__(self, clues: Clues, sources: Sequence[Weighed], mind: Mind, size: int) -> None:
        """`size` is a multiple of 64."""
        self._clues, self._sources = clues, sources
        rng = np.random.default_rng(_SEED)
        evidence = np.array([source.evidence for source in sources])
        source = spread(evidence, size)
        counts = np.bincount(source, minlength=len(sources))
        draws = [each.draw(n, rng) for each, n in zip(sources, counts, strict=True) if n]
        ideal, idea, slips = (np.concatenate(each) for each in zip(*draws, strict=True))
        grids = ideal.copy()
        broken = np.flatnonzero(rng.random(grids.shape, dtype=np.float32) < slips[:, None])
        changes = rng.integers(1, clues.symbols, len(broken))
        grids.put(broken, (grids.take(broken) + changes) % clues.symbols)
        grids[:, clues.places] = clues.marks

        used = symbols_used(grids)
        liking = np.where(used == clues.symbols, 1, np.where(used > 1, LACKING, LACKING / 10))
        keys = idea * len(sources) + source
        if mind.held:
            liking *= (keys == _commonest(keys, liking)[0][: mind.held, None]).any(axis=0)
        self.evidence = float(evidence.sum() * liking.mean())
        kept = spread(liking, size)
        self._keys, self._ideal = keys[kept], ideal.take(kept, axis=0)
        # holds[a, cell] has a bit for each grid: whether it holds a in that cell.
        each_symbol = np.arange(clues.symbols, dtype=np.uint8)[:, None, None]
        flags = np.ascontiguousarray(grids.take(kept, axis=0).T) == each_symbol
        self._holds: Ints = np.packbits(flags, axis=2).view(np.uint64)

    def __len__(self) -> int:
        return len(self._keys)

    def chances(self) -> Floats:
        """[a, cell]: the share of the crowd with a in the cell."""
        chances: Floats = np.bitwise_count(self._holds).sum(axis=2) / len(self)
        return chances

    def pairs(self) -> Floats:
        """[a, i, b, j]: the share with a in the i-th hidden cell and b in the j-th."""
        holds = self._holds[:, self._clues.hidden]
        counts = np.zeros(holds.shape[:2] * 2, dtype=np.uint16)
        for word in np.ascontiguousarray(holds.transpose(2, 0, 1)):
            counts += np.bitwise_count(np.bitwise_and.outer(word, word))
        return counts / np.float32(len(self))

    def explanations(self, guess: Ints) -> Iterator[Explanation]:
        """Best first, each in the words of its grid that is most like `guess`."""
        agreement = (self._ideal == guess).sum(axis=1)
        for key, share in zip(*_commonest(self._keys, np.ones(len(self))), strict=True):
            member = np.where(self._keys == key, agreement, -1).argmax()
            yield Explanation(self._explain(int(key), self._ideal[member]), float(share))

    def _explain(self, key: int, ideal: Ints) -> Text:
        idea, source = divmod(key, len(self._sources))
        text, clues = self._sources[source].explain(idea, ideal), self._clues
        broken = clues.places[ideal[clues.places] != clues.marks]
        if not len(broken):
            return text
        return say("%(rule)s The rule is broken at %(cells)s.", rule=text, cells=name_cells(broken))


def _commonest(keys: Ints, weights: Floats) -> tuple[Ints, Floats]:
    """Each key once, the heaviest first, with its share."""
    distinct, _ = tally(np.sort(keys))
    shares = np.bincount(distinct.searchsorted(keys), weights) / weights.sum()
    order = (-shares).argsort(kind="stable")
    return distinct[order], shares[order]
