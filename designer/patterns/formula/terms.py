"""The parts of a parsed formula. Each knows where it was typed and its value in any cell."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from common.grids import Cell
from common.text import say
from designer.patterns.formula import numbers
from designer.patterns.formula.numbers import NoAnswer, Number
from designer.patterns.formula.tokens import FormulaError

ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": numbers.divide,
    "//": numbers.divide_down,
    "%": numbers.remainder,
    "^": numbers.power,
}
# What `numbers.compare` may say for each to be true.
COMPARISONS = {"=": {0}, "!=": {-1, 1}, "<": {-1}, ">": {1}, "<=": {-1, 0}, ">=": {0, 1}}


class Term(NamedTuple):
    value: Callable[[Cell], Number]
    start: int
    end: int
    is_constant: bool = False


def constant(number: Number, start: int, end: int) -> Term:
    try:
        settled = numbers.settled(number)
    except NoAnswer as problem:
        raise FormulaError(problem.text, start, end) from None
    return Term(lambda _: settled, start, end, is_constant=True)


def applied(function: Callable[..., Number], parts: Sequence[Term], start: int, end: int) -> Term:
    def value(cell: Cell) -> Number:
        arguments = [part.value(cell) for part in parts]
        try:
            return numbers.settled(function(*arguments))
        except NoAnswer as problem:
            text = say(
                "%(problem)s It happens in cell %(cell)s, where row is %(row)s and col is %(col)s.",
                problem=problem.text,
                cell=str(cell),
                row=cell.row + 1,
                col=cell.col + 1,
            )
            raise FormulaError(text, start, end) from None

    return Term(value, start, end)


def arithmetic(sign: str, left: Term, right: Term) -> Term:
    return applied(ARITHMETIC[sign], (left, right), left.start, right.end)


def compared(signs: Sequence[str], parts: Sequence[Term]) -> Term:
    """A chain such as `2 < row < 5` is true when every link is."""

    def holds(*values: Number) -> bool:
        links = zip(signs, values, values[1:], strict=False)
        return all(numbers.compare(left, right) in COMPARISONS[sign] for sign, left, right in links)

    return applied(holds, parts, parts[0].start, parts[-1].end)


def joined(word: str, parts: Sequence[Term]) -> Term:
    """Stops at the part that decides, so that an earlier part can guard a division."""
    decide = all if word == "and" else any
    return Term(
        lambda cell: int(decide(part.value(cell) for part in parts)), parts[0].start, parts[-1].end
    )


def choice(test: Term, yes: Term, no: Term, start: int, end: int) -> Term:
    return Term(lambda cell: (yes if test.value(cell) else no).value(cell), start, end)
