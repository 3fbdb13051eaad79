"""Ways to number the cells by arithmetic on their rows and columns."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from math import comb

import numpy as np

from common.text import Text, say
from designer.solver.ages import EXPERT
from designer.solver.clues import COL, ROW, Ints
from designer.solver.ideas.shapes import Shape


def _sum(values: Ints, text: Text, weight: float, age: int = EXPERT) -> Shape:
    return Shape(values, text, weight, age)


def _lines(values: Ints, name: Text) -> list[Shape]:
    """What can be made of the row alone, or of the column alone. The number itself is first."""
    return [
        _sum(values, name, 4),
        _sum(values**2, say("%(a)s × %(b)s", a=name, b=name), 1),
        _sum(values // 2, say("%(a)s ÷ %(b)s", a=name, b=2), 0.8),
        _sum(values // 3, say("%(a)s ÷ %(b)s", a=name, b=3), 0.3),
        _sum(values * (values + 1) // 2, say("(1 + 2 + … + %(line)s)", line=name), 0.5),
    ]


def _both(row: Ints, col: Ints) -> list[Shape]:
    choose = np.vectorize(comb)
    top, left = np.maximum(row, 1), np.maximum(col, 1)
    divides = (col % top == 0) + 2 * (row % left == 0)
    return [
        _sum(row * col, say("row × column"), 4, 12),
        _sum(np.maximum(row, col), say("the larger of row and column"), 0.7, 12),
        _sum(np.minimum(row, col), say("the smaller of row and column"), 0.7, 12),
        _sum(abs(row - col), say("the gap between row and column"), 0.7, 10),
        _sum(row ^ col, say("row and column added in binary without carrying"), 1),
        _sum(row & col, say("the binary digits that row and column share"), 0.4),
        _sum(row | col, say("the binary digits that row or column has"), 0.3),
        _sum(np.gcd(row, col), say("the biggest number that divides row and column"), 0.9, 14),
        _sum(np.lcm(row, col), say("the first number in both their times tables"), 0.3),
        _sum(row % left, say("what is left of row ÷ column"), 0.25),
        _sum(col % top, say("what is left of column ÷ row"), 0.25),
        _sum(row // left, say("row ÷ column"), 0.15),
        _sum(col // top, say("column ÷ row"), 0.15),
        _sum(row**col, say("row to the power of column"), 0.2),
        _sum(col**row, say("column to the power of row"), 0.1),
        _sum(choose(row + col, row), say("Pascal’s triangle from the corner"), 0.5, 14),
        _sum(choose(row, col), say("Pascal’s triangle"), 0.3, 14),
        _sum(abs(row**2 - col**2), say("the gap between the squares of row and column"), 0.3),
        _sum(np.maximum(top, left) // np.minimum(top, left), say("the larger ÷ the smaller"), 0.2),
        _sum(divides, say("whether row or column goes into the other"), 0.7, 12),
        _sum(row >> (5 - COL), say("the row’s number in binary"), 0.15),
        _sum(col >> (5 - ROW), say("the column’s number in binary"), 0.1),
        _sum(10 * row + col, say("row and column written side by side"), 0.2),
    ]


def _plus(a: Shape, b: Shape, times: int = 1) -> Shape:
    if times == 1:
        text = say("%(a)s + %(b)s", a=a.text, b=b.text)
    elif times == -1:
        text = say("%(a)s − %(b)s", a=a.text, b=b.text)
    else:
        text = say("%(a)s + %(times)s × %(b)s", a=a.text, times=times, b=b.text)
    return _sum(a.values + times * b.values, text, a.weight * b.weight / (1 if times == 1 else 4))


def _worded(shape: Shape, first: int) -> Shape:
    if first:
        return shape._replace(text=say("Work out: %(sum)s", sum=shape.text))
    return shape._replace(text=say("Counting from 0, work out: %(sum)s", sum=shape.text))


def _short(first: int) -> Iterator[Shape]:
    rows, cols = _lines(ROW + first, say("row")), _lines(COL + first, say("column"))
    both = _both(ROW + first, COL + first)
    yield from both
    yield _plus(rows[1], cols[1], -1)._replace(weight=0.3)
    yield _plus(rows[0], cols[0])._replace(weight=2, age=10)
    yield _plus(rows[1], cols[1])._replace(weight=1.2, age=14)
    yield _plus(rows[0], cols[0], -1)._replace(weight=0.5)
    for a, b in [(rows, cols), (cols, rows)]:
        yield _plus(a[0], b[0], 2)._replace(weight=0.8, age=12)
        yield _plus(a[0], b[0], 3)._replace(weight=0.4, age=12)
        yield _plus(a[1], b[0])._replace(weight=0.5)
        yield _plus(a[4], b[0])._replace(weight=0.2)
        yield _plus(both[0], a[0])._replace(weight=0.3)


def _long(first: int) -> Iterator[Shape]:
    rows, cols = _lines(ROW + first, say("row")), _lines(COL + first, say("column"))
    both = _both(ROW + first, COL + first)[:8]
    for a, b in combinations(rows + cols + both, 2):
        yield _plus(a, b)
        for times in (2, 3, -1):
            yield _plus(a, b, times)
            yield _plus(b, a, times)
        text = say("(%(a)s) × (%(b)s)", a=a.text, b=b.text)
        yield _sum(a.values * b.values, text, a.weight * b.weight / 2)
    for a, b, c in product(both[:4], rows[:2], cols[:2]):
        for down, across in product((1, 2, -1), repeat=2):
            shape = _plus(_plus(a, b, down), c, across)
            yield shape._replace(weight=shape.weight / 20)


@cache
def short_sums() -> list[Shape]:
    return [_worded(shape, first) for first in (1, 0) for shape in _short(first)]


@cache
def long_sums() -> list[Shape]:
    return [_worded(shape, first) for first in (1, 0) for shape in _long(first)]


def growing_sums() -> list[Shape]:
    """Those whose answers a Designer would sort by size, each with its share of all recipes."""
    rows, cols = _lines(ROW + 1, say("row")), _lines(COL + 1, say("column"))
    sums = [*_both(ROW + 1, COL + 1), _plus(rows[0], cols[0]), _plus(rows[1], cols[1])]
    # It takes many answers to make bands of them.
    varied = [each for each in sums if 10 < len(set(each.values)) < 22 and each.weight >= 0.3]
    return [_worded(each._replace(weight=min(each.weight, 1)), 1) for each in varied]


def leftovers() -> Iterator[Shape]:
    row, col = say("row"), say("column")
    for extra in range(13):
        for top, name, bottom, other in [(ROW, row, COL, col), (COL, col, ROW, row)]:
            text = say("the remainder of (%(a)s + %(extra)s) ÷ %(b)s", a=name, extra=extra, b=other)
            yield _worded(_sum((top + 1 + extra) % (bottom + 1), text, 1), 1)
