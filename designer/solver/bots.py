"""Players for a small table. The weaker ones know fewer ideas and ask less carefully."""

from functools import lru_cache
from random import Random

from common.grids import Cell, Grid
from common.refusals import Invalid
from common.text import say
from designer.rules.grid import symbol_set
from designer.solver import matching, pictures
from designer.solver.answers import STRENGTHS, Ask, HandIn
from designer.solver.belief import WHOLE_MIND, Belief, Mind
from designer.solver.clues import Clues, cell_at
from designer.solver.decisions import decide, hand_in

# Sees symmetries, tiles and pictures, and does no arithmetic.
BEGINNER: Mind = {matching.weigh: 0.3, pictures.weigh: 0.7}
# By strength: the ideas, the cells in one ask, and the most cells that it asks for.
HABITS = {1: (BEGINNER, 4, 12), 2: (WHOLE_MIND, 3, 18)}
SURE_ENOUGH = 0.85

# The experts at one table all see the same, and every table opens alike.
_decide = lru_cache(maxsize=256)(decide)


def bot_decide(known: Grid, symbols: int, strength: int, rng: Random) -> Ask | HandIn:
    """Strength 3 is the solver itself. The others ask for a few cells at a time, at random."""
    if strength not in STRENGTHS:
        raise Invalid(say("A bot’s strength is 1, 2 or 3."))
    if strength not in HABITS:
        return _decide(tuple(known), symbols)
    mind, handful, most = HABITS[strength]
    belief = Belief(Clues.read(known, symbols), mind)
    hidden = belief.clues.hidden
    if len(belief.clues) >= most or belief.probabilities[hidden].max(axis=1).mean() > SURE_ENOUGH:
        return hand_in(belief)
    cells = tuple(cell_at(place) for place in sorted(rng.sample(hidden.tolist(), handful)))
    return Ask(cells, belief.guess if len(belief.clues) else None)


def hunch(known: Grid, symbols: int, cell: Cell, rng: Random) -> str:
    """A beginner's guess at one cell: each symbol as often as it seems likely."""
    belief, marks = Belief(Clues.read(known, symbols), BEGINNER), symbol_set(symbols)
    return rng.choices(marks, [belief.probability(cell, mark) for mark in marks])[0]
