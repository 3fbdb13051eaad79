"""A pattern with its title and rule: as a person keeps it, and as the site offers it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from common.grids import Grid
from common.refusals import Invalid
from common.text import Text, say
from designer.rules.grid import parse_pattern

LONGEST_TITLE = 60
LONGEST_RULE = 300
SYMBOL_SETS = ("shapes", "letters", "digits", "pictures")
DEFAULT_SYMBOL_SET = "shapes"

# Control characters and halves of surrogate pairs, which a database may refuse.
_UNSTORABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Pattern:
    grid: Grid
    symbols: int
    symbol_set: str = DEFAULT_SYMBOL_SET
    title: str = ""
    rule: str = ""


@dataclass(frozen=True)
class Design:
    """A pattern of the site's own, whose words are still to be translated."""

    grid: Grid
    symbols: int
    title: Text
    rule: Text

    def as_pattern(self, translate: Callable[[str], str] = str) -> Pattern:
        title, rule = self.title.render(translate), self.rule.render(translate)
        return Pattern(self.grid, self.symbols, title=title, rule=rule)


def checked_pattern(
    rows: Sequence[str],
    *,
    symbols: int,
    symbol_set: str = DEFAULT_SYMBOL_SET,
    title: str = "",
    rule: str = "",
) -> Pattern:
    """A whole pattern within the limits, with a one-line title and plain line ends in its rule."""
    grid = parse_pattern(rows, symbols=symbols)
    if symbol_set not in SYMBOL_SETS:
        raise Invalid(
            say(
                "There is no symbol set “%(name)s”. The sets are: %(names)s.",
                name=_storable(symbol_set)[:20],
                names=", ".join(SYMBOL_SETS),
            )
        )
    title = " ".join(_storable(title).split())
    rule = "\n".join(_storable(rule).strip().splitlines())
    if len(title) > LONGEST_TITLE:
        raise Invalid(say("A title can have up to %(limit)s characters.", limit=LONGEST_TITLE))
    if len(rule) > LONGEST_RULE:
        raise Invalid(say("A rule can have up to %(limit)s characters.", limit=LONGEST_RULE))
    return Pattern(grid, symbols, symbol_set, title, rule)


def _storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)
