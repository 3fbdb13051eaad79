"""Weighs freehand pictures, plain or symmetrical, by asking the eye."""

from functools import cache

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS
from designer.solver import eye
from designer.solver.clues import Clues, Flags, Floats, Ints

STYLE_PRIOR = np.array([0.66, 0.21, 0.04, 0.04, 0.015, 0.02, 0.015])  # as in `eye.STYLES`
HIDDEN = -1
# When each cell is uncovered, in two orders. The eye's surprise depends a little on the order.
_ORDER = np.random.default_rng(0).permutation(CELLS)
ORDERS = np.array([_ORDER, CELLS - 1 - _ORDER])
EACH_STYLE = np.arange(len(eye.STYLES))[:, None]
TWINS = eye.STYLES[:, :, None] == eye.STYLES[:, None, :]  # [style, cell, cell]


@cache
def in_words(style: int) -> Text:
    if not style:
        return say("It is a picture: cells next to each other tend to match.")
    return say("It is a picture. %(symmetry)s", symmetry=eye.SYMMETRIES[style - 1].text)


class Pictures:
    """What the clues would be in each style. Arrays have the symbol first and the cell last."""

    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        by_group = np.full(eye.STYLES.shape, HIDDEN)
        by_group[EACH_STYLE, eye.STYLES[:, clues.places]] = clues.marks
        shown = by_group[EACH_STYLE, eye.STYLES]
        self._possible = np.flatnonzero((shown[:, clues.places] == clues.marks).all(axis=1))
        self._known: Flags = shown != HIDDEN
        self._here: Flags = shown == np.arange(clues.symbols)[:, None, None]

    def evidence(self) -> Floats:
        """For each style, its prior times how probable it made the clues, one after another."""
        places, styles = self.clues.places, self._possible
        turns = ORDERS[:, places]
        # When each cell was first known, through itself or a mirror image: [style, order, cell].
        since = np.where(TWINS[styles][:, None, :, places], turns[:, None], CELLS)
        since = since.min(axis=3, initial=CELLS)
        which, order, clue = np.nonzero(since[:, :, places] == turns)
        known = since[which, order] < turns[order, clue, None]
        odds = self._odds(self._here[:, styles[which]] & known, known, styles[which])
        each = np.arange(len(clue))
        at_clue = odds[:, each, places[clue]]
        chances = np.ones((len(styles), *turns.shape))
        chances[which, order, clue] = at_clue[self.clues.marks[clue], each] / at_clue.sum(axis=0)
        found = np.zeros(len(STYLE_PRIOR))
        found[styles] = STYLE_PRIOR[styles] * chances.prod(axis=2).mean(axis=1)
        return found

    def chances(self, styles: Ints) -> Floats:
        """[a, style, cell]: the probability of a in the cell."""
        here, known = self._here[:, styles], self._known[styles]
        odds = np.where(known, here, self._odds(here, known, styles))
        odds = odds[:, EACH_STYLE[: len(styles)], eye.STYLES[styles]]
        chances: Floats = odds / odds.sum(axis=0)
        return chances

    def after(self, style: int) -> Floats:
        """[a, i, b, j]: the probability of b in the j-th hidden cell, were a in the i-th."""
        hidden, groups = self.clues.hidden, eye.STYLES[style]
        firsts, twin_of = np.unique(groups[hidden], return_inverse=True)
        asked = TWINS[style, firsts]
        known, here = self._known[style] | asked, self._here[:, style, None]
        # To the eye that looks for one symbol, an answer is either that symbol or is not.
        here = np.stack([here | asked, here & ~asked])
        odds = np.where(known, here, self._odds(here, known, np.array(style)))[..., groups[hidden]]
        same = np.eye(self.clues.symbols, dtype=bool)[:, None, :, None]
        odds = np.where(same, odds[0].swapaxes(0, 1), odds[1].swapaxes(0, 1))[:, twin_of]
        chances: Floats = odds / odds.sum(axis=2, keepdims=True)
        return chances

    def _odds(self, here: Flags, known: Flags, styles: Ints) -> Floats:
        return eye.odds(here, known, styles, self.clues.symbols)
