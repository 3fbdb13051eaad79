"""Players for a small table. The weaker ones are pupils, who ask for a few cells at a time."""

from functools import lru_cache
from random import Random

from common.grids import Cell, Grid
from common.refusals import Invalid
from common.text import say
from designer.rules.grid import symbol_set
from designer.solver import pupil
from designer.solver.ages import YOUNGEST
from designer.solver.answers import STRENGTHS, Ask, HandIn
from designer.solver.belief import believe
from designer.solver.decisions import decide

# By strength: the pupil's age, and the cells in one ask.
PUPILS = {1: (YOUNGEST, 4), 2: (14, 3)}

# The experts at one table all see the same, and every table opens alike.
_decide = lru_cache(maxsize=256)(decide)


def bot_decide(known: Grid, symbols: int, strength: int, rng: Random) -> Ask | HandIn:
    """Strength 3 is the expert."""
    if strength not in STRENGTHS:
        raise Invalid(say("A bot’s strength is 1, 2 or 3."))
    if strength not in PUPILS:
        return _decide(tuple(known), symbols)
    age, handful = PUPILS[strength]
    return pupil.decide(known, symbols, age, rng, handful)


def hunch(known: Grid, symbols: int, cell: Cell, rng: Random) -> str:
    """The youngest pupil's guess at one cell: each symbol as often as it seems likely."""
    belief, marks = believe(known, symbols, YOUNGEST), symbol_set(symbols)
    return rng.choices(marks, [belief.probability(cell, mark) for mark in marks])[0]
