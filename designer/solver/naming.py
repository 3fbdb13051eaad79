"""Which idea a player's grid follows. It is never shown the pattern, so it cannot give it away."""

from collections.abc import Sequence
from math import log2

from common.grids import Grid
from common.text import Text
from designer.rules.grid import CELLS, count_empty
from designer.solver.belief import Belief, believe

# The cells must be 2**10 times likelier under the solver's ideas than by chance.
LEAST_ORDER = 10
LEAST_WEIGHT = 0.3
MOST_EXCEPTIONS = 2
VAGUE = ("It is a picture:", "It is a picture,", "I cannot find")


def order_in(belief: Belief) -> float:
    """In bits: how much likelier the cells are under the solver's ideas than by chance."""
    return log2(belief.evidence) + len(belief.clues) * log2(belief.clues.symbols)


def idea_in(belief: Belief, *, exceptions: int = 0, order: float = LEAST_ORDER) -> Text | None:
    """None unless a rule fits, and fits too well for that to be luck."""
    best = belief.explanations[0]
    broken = str(best.text.values.get("cells", "")).split() if "rule" in best.text.values else []
    is_rule = not str(best.text).startswith(VAGUE)
    fits = is_rule and len(broken) <= exceptions and best.weight >= LEAST_WEIGHT
    return best.text if fits and order_in(belief) >= order else None


def name_ideas(answers: Sequence[Grid], symbols: int) -> list[Text | None]:
    return [
        idea_in(believe(answer, symbols), exceptions=MOST_EXCEPTIONS)
        if count_empty(answer) < CELLS
        else None
        for answer in answers
    ]
