"""Which idea a player's grid follows. It is never shown the pattern, so it cannot give it away."""

from collections.abc import Sequence
from math import log2

from common.grids import Grid
from common.text import Text, say
from designer.rules.grid import CELLS, count_empty
from designer.solver import pictures
from designer.solver.belief import Belief, believe

# The cells must be 2**10 times likelier under the solver's ideas than by chance.
LEAST_ORDER = 10
LEAST_WEIGHT = 0.3
MOST_EXCEPTIONS = 2
NO_RULE = say("I cannot find a rule.")


def order_in(belief: Belief) -> float:
    """In bits: how much likelier the cells are under the solver's ideas than by chance."""
    return log2(belief.evidence) + len(belief.clues) * log2(belief.clues.symbols)


def ideas_in(belief: Belief) -> dict[Text, float]:
    """Its rules and their weights. Of a picture, only a symmetry is a rule."""
    found: dict[Text, float] = {}
    for each in belief.explanations:
        rule = each.text.values.get("symmetry", each.text)
        if isinstance(rule, Text) and rule not in (pictures.in_words(0), NO_RULE):
            found[rule] = found.get(rule, 0) + each.weight
    return found


def idea_in(belief: Belief, *, exceptions: int = 0, order: float = LEAST_ORDER) -> Text | None:
    """None unless a rule fits, and fits too well for that to be luck."""
    ideas = ideas_in(belief)
    best = max(ideas, key=ideas.__getitem__, default=None)
    if best is None or ideas[best] < LEAST_WEIGHT or order_in(belief) < order:
        return None
    return best if len(_broken_at(best)) <= exceptions else None


def _broken_at(rule: Text) -> list[str]:
    return str(rule.values["cells"]).split() if rule.values.keys() == {"rule", "cells"} else []


def name_ideas(answers: Sequence[Grid], symbols: int) -> list[Text | None]:
    return [
        idea_in(believe(answer, symbols), exceptions=MOST_EXCEPTIONS)
        if count_empty(answer) < CELLS
        else None
        for answer in answers
    ]
