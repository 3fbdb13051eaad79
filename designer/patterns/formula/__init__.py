"""Formulas such as `(row + col) % 3`, which pick a symbol for every cell."""

import math

from common import grids
from common.grids import Grid
from designer.patterns.formula.examples import EXAMPLES
from designer.patterns.formula.functions import FUNCTIONS
from designer.patterns.formula.parser import DEEPEST, parse
from designer.patterns.formula.tokens import LONGEST, FormulaError
from designer.patterns.formula.vocabulary import SIGNS, VARIABLES
from designer.rules.grid import BLANK, SIZE, symbol_set

__all__ = [
    "DEEPEST",
    "EXAMPLES",
    "FUNCTIONS",
    "LONGEST",
    "SIGNS",
    "VARIABLES",
    "FormulaError",
    "formula_grid",
]


def formula_grid(formula: str, *, symbols: int) -> Grid:
    """Each cell's value, rounded down and taken modulo `symbols`, picks its symbol: 0 is A."""
    marks = symbol_set(symbols)
    value = parse(formula, marks=marks).value
    return grids.from_marks(
        [marks[math.floor(value(cell)) % symbols] for cell, _ in grids.cells(BLANK)], cols=SIZE
    )
