"""A pattern with its title and rule: as a Designer brings it, and as the site offers it."""

from collections.abc import Sequence
from dataclasses import dataclass

from common import typed
from common.grids import Grid
from common.refusals import Invalid
from common.text import ENGLISH, Catalog, Text, say
from designer.patterns.formula import LONGEST as LONGEST_FORMULA
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET, check_symbol_set
from designer.rules.grid import parse_pattern

LONGEST_TITLE = 60
LONGEST_RULE = 300


@dataclass(frozen=True)
class Design:
    grid: Grid
    symbols: int
    symbol_set: str = DEFAULT_SYMBOL_SET
    title: str = ""
    rule: str = ""
    formula: str = ""  # For its Designer to edit. The grid may have been painted over since.


@dataclass(frozen=True)
class ReadyMade:
    """A pattern of the site's own, whose words are still to be translated."""

    grid: Grid
    symbols: int
    title: Text
    rule: Text

    def as_pattern(self, catalog: Catalog = ENGLISH) -> Design:
        title, rule = self.title.render(catalog), self.rule.render(catalog)
        # A translation may be longer than what a person may type.
        return Design(
            self.grid, self.symbols, title=title[:LONGEST_TITLE], rule=rule[:LONGEST_RULE]
        )


def parse_design(
    grid: Sequence[str],
    *,
    symbols: int,
    symbol_set: str = DEFAULT_SYMBOL_SET,
    title: str = "",
    rule: str = "",
    formula: str = "",
) -> Design:
    """A whole pattern within the limits, with its title, rule and formula each on one line."""
    rows = parse_pattern(grid, symbols=symbols)
    check_symbol_set(symbol_set)
    long_title = say("A title can have up to %(limit)s characters.", limit=LONGEST_TITLE)
    long_rule = say("A rule can have up to %(limit)s characters.", limit=LONGEST_RULE)
    return Design(
        rows,
        symbols,
        symbol_set,
        _one_line(title, LONGEST_TITLE, long_title),
        _one_line(rule, LONGEST_RULE, long_rule),
        tidy_formula(formula),
    )


def tidy_formula(formula: str) -> str:
    """It is kept as text and not worked out: the grid alone is the pattern."""
    too_long = say("A formula can have up to %(limit)s characters.", limit=LONGEST_FORMULA)
    return _one_line(formula, LONGEST_FORMULA, too_long)


def _one_line(words: str, longest: int, too_long: Text) -> str:
    try:
        return typed.one_line(words, longest=longest)
    except Invalid:
        raise Invalid(too_long) from None
