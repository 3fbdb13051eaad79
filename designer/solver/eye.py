"""An eye for pictures: where else a symbol is likely to be, from where it is and is not.

It is a small neural network, taught on random sketches by `python -m bench.eye`. It looks at one
symbol at a time, so it treats them all alike.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

from designer.rules.grid import CELLS, SYMBOLS
from designer.solver.clues import Flags, Floats, Ints
from designer.solver.ideas.symmetries import PLACE, symmetries

Weights: TypeAlias = Mapping[str, Floats]

FILE = Path(__file__).with_name("eye.npz")
# A picture is plain, or has one of these symmetries. Each is the group of every cell.
SYMMETRIES = [symmetries()[each] for each in (0, 1, 2, 3, 5, 6)]
STYLES = np.array([PLACE, *(symmetry.groups for symmetry in SYMMETRIES)])
INPUTS = 2 * CELLS + len(STYLES) + len(SYMBOLS)
MIDDLE = ("second", "third")


def sights(here: Flags, known: Flags, styles: Ints, symbols: int) -> Floats:
    """The network's input, with the cells along the last axis. The arguments are broadcast."""
    seen = np.zeros((*here.shape[:-1], INPUTS), dtype=np.float32)
    seen[..., :CELLS] = here
    seen[..., CELLS : 2 * CELLS] = known & ~here
    seen[..., 2 * CELLS : -len(SYMBOLS)] = styles[..., None] == np.arange(len(STYLES))
    seen[..., -symbols] = 1
    return seen


def layers(weights: Weights, seen: Floats) -> list[Floats]:
    """What each layer makes of a row of sights. The last has a logit for each cell."""
    zeros = np.zeros_like(weights["first"][0])  # `maximum` is twice as quick with a row as with 0.
    found = [seen, np.maximum(seen @ weights["first"], zeros)]
    for name in MIDDLE:
        found.append(found[-1] + np.maximum(found[-1] @ weights[name], zeros))
    return [*found, found[-1] @ weights["last"]]


@cache
def _weights() -> Weights:
    with np.load(FILE) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def odds(here: Flags, known: Flags, styles: Ints, symbols: int) -> Floats:
    """Of a symbol in each cell. They become probabilities beside the other symbols' odds."""
    seen = sights(here, known, styles, symbols)
    return np.exp(layers(_weights(), seen.reshape(-1, INPUTS))[-1]).reshape(here.shape)
