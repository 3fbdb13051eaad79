"""How a pupil plays. They weigh their ideas as the expert does, but do not look ahead."""

from random import Random

from common.grids import Grid
from designer.solver.answers import Ask, HandIn
from designer.solver.belief import believe
from designer.solver.clues import cell_at
from designer.solver.decisions import hand_in

# A pupil hands in once no cell seems less sure than this.
SURE_ENOUGH = 0.8
# Nobody sees a pattern in fewer cells than this.
FEWEST = 9
# They ask where they are least sure, but cannot tell apart doubts that are this near.
ROUGHLY = 0.12


def decide(known: Grid, symbols: int, age: int, rng: Random, handful: int = 1) -> Ask | HandIn:
    belief = believe(known, symbols, age)
    likeliest = belief.probabilities.max(axis=1).tolist()
    sure = {place: likeliest[place] for place in belief.clues.hidden.tolist()}
    if min(sure.values(), default=1) >= SURE_ENOUGH and len(belief.clues) >= FEWEST:
        return hand_in(belief)
    asked = sorted(sure, key=lambda place: sure[place] + ROUGHLY * rng.random())[:handful]
    return Ask(tuple(map(cell_at, sorted(asked))), belief.guess if len(belief.clues) else None)
