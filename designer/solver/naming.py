"""Which idea a player's grid follows. It is never shown the pattern, so it cannot give it away."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from common.grids import EMPTY, Cell, Grid
from common.text import Text, Value
from designer.rules.disguise import Disguise
from designer.rules.grid import SYMBOLS
from designer.solver import pictures
from designer.solver.belief import NO_RULE, believe

# The cells must be 2**8 times likelier under the solver's ideas than by chance.
LEAST_ORDER = 8
LEAST_WEIGHT = 0.3
MOST_EXCEPTIONS = 2
# Many a far-fetched rule fits cells of which this share hold one symbol.
PLAIN = 0.85


class Reading:
    """Of a grid that may have empty cells, as if its set held only the symbols that it uses. A
    player's idea often leaves some out, which the solver does not expect of a Designer."""

    def __init__(self, grid: Grid, age: int | None = None) -> None:
        counts = Counter("".join(grid).replace(EMPTY, ""))
        self.used = sorted(counts)
        self._is_varied = max(counts.values(), default=0) < PLAIN * counts.total()
        unused = (mark for mark in SYMBOLS if mark not in self.used)
        self._lettering = Disguise(shuffle="".join([*self.used, *unused]))
        self._belief = believe(self._lettering.undo(grid), max(len(self.used), 2), age)
        self.order = self._belief.order

    @cached_property
    def ideas(self) -> dict[Text, float]:
        """Its rules and their weights, best first. Of a picture, only a symmetry is a rule."""
        found: dict[Text, float] = {}
        for each in self._belief.explanations if self._is_varied else ():
            rule = each.text.values.get("symmetry", each.text)
            if isinstance(rule, Text) and rule not in (pictures.in_words(0), NO_RULE):
                rule = self._relettered(rule)
                found[rule] = found.get(rule, 0) + each.weight
        return dict(sorted(found.items(), key=lambda each: -each[1]))

    def idea(self, *, exceptions: int = 0) -> Text | None:
        """None unless a rule fits, and fits too well for that to be luck."""
        best = next(iter(self.ideas), None)
        if best is None or self.ideas[best] < LEAST_WEIGHT or self.order < LEAST_ORDER:
            return None
        return best if len(broken_at(best)) <= exceptions else None

    def support(self, idea: Text) -> float:
        """The probability of the idea and these cells together."""
        return self.ideas.get(idea, 0) * self._belief.evidence

    def chance(self, cell: Cell, mark: str) -> float:
        if mark not in self.used:
            return 0
        return self._belief.probability(cell, SYMBOLS[self.used.index(mark)])

    def _relettered(self, text: Text) -> Text:
        def each(value: Value) -> Value:
            if isinstance(value, Text):
                return self._relettered(value)
            return self._lettering.show_rule(value) if isinstance(value, str) else value

        return replace(text, values={name: each(value) for name, value in text.values.items()})


def broken_at(rule: Text) -> list[str]:
    return str(rule.values["cells"]).split() if rule.values.keys() == {"rule", "cells"} else []


def name_ideas(answers: Sequence[Grid]) -> list[Text | None]:
    return [Reading(answer).idea(exceptions=MOST_EXCEPTIONS) for answer in answers]
