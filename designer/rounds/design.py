"""What a Designer brings to a round."""

from collections.abc import Sequence
from dataclasses import dataclass

from common import typed
from common.grids import Grid
from common.refusals import Invalid
from common.text import say
from designer.models.rounds import LONGEST_RULE, LONGEST_TITLE
from designer.rules.grid import parse_pattern
from designer.symbols import SymbolSet


@dataclass(frozen=True)
class Design:
    grid: Grid
    symbols: int
    symbol_set: str = SymbolSet.SHAPES
    title: str = ""
    rule: str = ""


def parse_design(
    grid: Sequence[str],
    *,
    symbols: int,
    symbol_set: str = SymbolSet.SHAPES,
    title: str = "",
    rule: str = "",
) -> Design:
    if symbol_set not in SymbolSet.values:
        raise Invalid(say("The symbol sets are: %(sets)s.", sets=", ".join(SymbolSet.values)))
    return Design(
        parse_pattern(grid, symbols=symbols),
        symbols,
        symbol_set,
        typed.one_line(title, longest=LONGEST_TITLE),
        typed.one_line(rule, longest=LONGEST_RULE),
    )
