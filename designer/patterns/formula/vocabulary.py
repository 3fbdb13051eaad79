"""The words and signs of a formula, with what to tell someone who uses another."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from common.grids import Cell
from common.text import Text, say
from designer.patterns.formula.functions import FUNCTIONS
from designer.rules.grid import SIZE


@dataclass(frozen=True)
class Variable:
    name: str
    help: Text
    value: Callable[[Cell], int]


@dataclass(frozen=True)
class Sign:
    usage: str
    help: Text


_ALL = (
    Variable("row", say("The row, from 1 at the top to 6."), lambda cell: cell.row + 1),
    Variable("col", say("The column, from 1 on the left to 6."), lambda cell: cell.col + 1),
    Variable(
        "n",
        say("The cell’s number, from 1 to 36, in reading order."),
        lambda cell: cell.row * SIZE + cell.col + 1,
    ),
)
VARIABLES = {variable.name: variable for variable in _ALL}

SIGNS = (
    Sign("+ - * /", say("Add, take away, multiply and divide.")),
    Sign("n % 4", say("What is left over after dividing.")),
    Sign("n // 4", say("Divide and round down.")),
    Sign("row ^ 2", say("Raise to a power.")),
    Sign("= != < > <= >=", say("Compare two numbers. True is 1 and false is 0.")),
    Sign("and or not", say("Join comparisons together.")),
    Sign("if row > 3 then A else B", say("Choose between two answers.")),
    Sign("A B C D E F", say("The symbols, which are worth 0 to 5.")),
)


def explain_unknown(word: str) -> Text:
    match word.lower():
        case "x" | "y" | "i" | "j" | "r":
            return say("Write row to count down the grid, and col to count across it.")
        case "c":
            return say("Write col for the column, or a capital C for the third symbol.")
        case "elif" | "elseif":
            return say("Write “else if” as two words.")
    known = [*VARIABLES, *FUNCTIONS, "column", "then", "else"]
    if close := get_close_matches(word.lower(), known, n=1, cutoff=0.65):
        return say(
            "Formulas do not know “%(word)s”. Did you mean “%(close)s”?",
            word=word[:20],
            close=close[0],
        )
    return say(
        "Formulas do not know “%(word)s”. Try row, col, a number or a function from the list.",
        word=word[:20],
    )
