"""Formulas to click, from the simplest on. Each makes a pattern with any number of symbols."""

from dataclasses import dataclass

from common.text import Text, say


@dataclass(frozen=True)
class Example:
    title: Text
    formula: str


EXAMPLES = (
    Example(say("Stripes"), "row"),
    Example(say("Slanting stripes"), "(row + col) % 3"),
    Example(say("Corners"), "max(row, col)"),
    Example(say("Rings"), "max(abs(row - 3.5), abs(col - 3.5))"),
    Example(say("Diamonds"), "abs(row - 3.5) + abs(col - 3.5)"),
    Example(say("Big blocks"), "ceil(row / 2) + ceil(col / 2)"),
    Example(say("Times table"), "row * col"),
    Example(say("A big cross"), "if row = col or row + col = 7 then B else A"),
    Example(say("A window"), "1 < row < 6 and 1 < col < 6"),
    Example(say("Beads"), "pick(n, A, A, B, A, B)"),
    Example(say("Ripples"), "sqrt(row^2 + col^2)"),
    Example(say("Primes"), "prime(row * col + 1)"),
    Example(say("Pascal’s triangle"), "choose(row + col - 2, row - 1)"),
)
