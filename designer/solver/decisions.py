"""Which cell to ask for, and when to stop."""

from dataclasses import dataclass

import numpy as np

from common.grids import Cell, Grid
from common.text import say
from designer.solver.answers import Ask, HandIn, Hint
from designer.solver.belief import Belief, believe
from designer.solver.clues import Floats, cell_at

# A question also pays through the questions after it, which a look one step ahead misses.
# In choosing one, these turn what it does for certainty, and the bits in its answer, into points.
SHARPENING = 3.0
CURIOSITY = 9.0
# In deciding to ask at all, certainty counts for less, and each hidden cell adds a little.
FORESIGHT = 0.5
PATIENCE = 0.015
# So does the loss, were the grid noise: an idea that may be a coincidence is worth a test.
WARINESS = 1.5


@dataclass(frozen=True)
class Question:
    cell: Cell
    promise: float  # points expected from asking it, against handing in now
    merit: float  # beside other questions


def _worth(right: Floats, whole: Floats | int = 1) -> Floats:
    """Of a cell that is guessed right so often. Never under 0, as it can be asked for instead."""
    worth: Floats = np.maximum(2 * right - whole, 0)
    return worth


def questions(belief: Belief) -> list[Question]:
    """Every hidden cell as a question, best first."""
    hidden = belief.clues.hidden
    if not len(hidden):
        return []
    both = belief.pairs()
    alone = both[:, :, :, 0].sum(axis=2) + 1e-9
    others = 1 - np.eye(len(hidden))

    # The eye's guesses after a question do not quite average out to its guesses before. Measuring
    # from that average keeps the difference from passing for a gain.
    before = both.sum(axis=0)
    clearer = _worth(both.max(axis=2), alone[:, :, None]).sum(axis=0) - _worth(before.max(axis=1))
    gain = (clearer * others).sum(axis=1) - _worth(alone.max(axis=0))
    certainty = ((both**2).sum(axis=2) / alone[:, :, None]).sum(axis=0)
    sharpening = ((certainty - (before**2).sum(axis=1)) * others).sum(axis=1)
    bits = -(alone * np.log2(alone)).sum(axis=0)
    merit = (gain + SHARPENING * sharpening + CURIOSITY * bits).round(4)
    loss_on_noise = belief.noise * (1 - 2 / belief.clues.symbols)
    promise = gain + FORESIGHT * sharpening + len(hidden) * (PATIENCE + WARINESS * loss_on_noise)
    return [
        Question(cell_at(hidden[each]), float(promise[each]), float(merit[each]))
        for each in np.argsort(-merit, kind="stable")
    ]


def worth_asking(open_questions: list[Question]) -> list[Question]:
    return [question for question in open_questions if question.promise > 0]


def hand_in(belief: Belief) -> HandIn:
    return HandIn(belief.guess, belief.explanations[0].text)


def choose(belief: Belief) -> Ask | HandIn:
    worthwhile = worth_asking(questions(belief))
    return Ask((worthwhile[0].cell,)) if worthwhile else hand_in(belief)


def decide(known: Grid, symbols: int) -> Ask | HandIn:
    """The solver's move. It asks for one cell at a time, so that each answer guides the next."""
    return choose(believe(known, symbols))


def hint(known: Grid, symbols: int) -> Hint:
    """A nudge for practice, which gives away neither a symbol nor the rule."""
    belief = believe(known, symbols)
    move = choose(belief)
    if isinstance(move, HandIn):
        return Hint(None, say("Another question would cost more than it tells. Fill in the rest."))
    cell = move.cells[0]
    if len(belief.clues) < 3:
        text = say("Try %(cell)s. It is a good place to start looking.", cell=str(cell))
    elif belief.explanations[0].weight > 0.6:
        text = say("A rule is showing. Ask for %(cell)s to find out more.", cell=str(cell))
    else:
        text = say("Several rules still fit. %(cell)s helps tell them apart.", cell=str(cell))
    return Hint(cell, text)
