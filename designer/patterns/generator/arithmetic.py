"""A sum made from the row and column numbers, whose remainder picks the symbol."""

from collections.abc import Callable
from typing import NamedTuple

from common.text import Text, say
from designer.patterns.generator.paint import Brush, shown
from designer.patterns.pattern import ReadyMade


class Sum(NamedTuple):
    title: Text
    words: Text
    value: Callable[[int, int], int]  # Of the row and column as players count them, from 1.


_EASY = (
    Sum(say("Adding up"), say("Add the row and column numbers."), lambda row, col: row + col),
    Sum(say("The bigger one"), say("Take the bigger of the row and column numbers."), max),
    Sum(
        say("Mind the gap"),
        say("Find the difference between the row and column numbers."),
        lambda row, col: abs(row - col),
    ),
)
_MEDIUM = (
    Sum(
        say("Times table"), say("Multiply the row and column numbers."), lambda row, col: row * col
    ),
    Sum(
        say("Double trouble"),
        say("Double the row number and add the column number."),
        lambda row, col: 2 * row + col,
    ),
    Sum(
        say("Halfway house"),
        say("Halve the column number, round down, and add the row number."),
        lambda row, col: col // 2 + row,
    ),
    Sum(
        say("Times and add"),
        say("Multiply the row and column numbers, then add the row number."),
        lambda row, col: row * col + row,
    ),
)
_HARD = (
    Sum(
        say("Two squares"),
        say("Square the row number, square the column number, and add them."),
        lambda row, col: row**2 + col**2,
    ),
    Sum(
        say("Square and step"),
        say("Square the row number and add the column number."),
        lambda row, col: row**2 + col,
    ),
    Sum(
        say("Half a times table"),
        say("Multiply the row and column numbers, halve that, and round down."),
        lambda row, col: row * col // 2,
    ),
    Sum(
        say("Digit detective"),
        say("Multiply the row and column numbers, then add up the digits of the answer."),
        lambda row, col: sum(map(int, str(row * col))),
    ),
    Sum(
        say("Running total"),
        say("Add up 1 + 2 + 3 … as far as the row number, then add the column number."),
        lambda row, col: row * (row + 1) // 2 + col,
    ),
)


def draw(brush: Brush) -> ReadyMade:
    chosen = brush.choose(easy=_EASY, medium=_MEDIUM, hard=_HARD)
    motif = brush.motif(brush.choose(easy=(2, 3, 4), medium=(3, 4, 5), hard=(3, 4, 5)))
    rule = say(
        "%(sum)s Divide by %(divisor)s. The remainder picks the symbol: %(key)s.",
        sum=chosen.words,
        divisor=len(motif),
        key=", ".join(f"{left} = {shown(mark)}" for left, mark in enumerate(motif)),
    )
    return brush.repeat(motif, lambda row, col: chosen.value(row + 1, col + 1), chosen.title, rule)
