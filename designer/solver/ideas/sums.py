"""Ways to number the cells by arithmetic on their rows and columns."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from math import comb

import numpy as np

from common.text import Text, say
from designer.solver.clues import COL, ROW, Ints
from designer.solver.ideas.shapes import Shape


def _lines(values: Ints, name: Text) -> list[Shape]:
    """What can be made of the row alone, or of the column alone. The number itself is first."""
    return [
        Shape(values, name, 4),
        Shape(values**2, say("%(a)s × %(b)s", a=name, b=name), 1),
        Shape(values // 2, say("half the %(line)s", line=name), 0.8),
        Shape(values // 3, say("a third of the %(line)s", line=name), 0.3),
        Shape(values * (values + 1) // 2, say("(1 + 2 + … + %(line)s)", line=name), 0.5),
    ]


def _both(row: Ints, col: Ints) -> list[Shape]:
    choose = np.vectorize(comb)
    top, left = np.maximum(row, 1), np.maximum(col, 1)
    return [
        Shape(row * col, say("row × column"), 4),
        Shape(np.maximum(row, col), say("the larger of row and column"), 0.7),
        Shape(np.minimum(row, col), say("the smaller of row and column"), 0.7),
        Shape(abs(row - col), say("the gap between row and column"), 0.7),
        Shape(row ^ col, say("row and column added in binary without carrying"), 1),
        Shape(row & col, say("the binary digits that row and column share"), 0.4),
        Shape(row | col, say("the binary digits that row or column has"), 0.3),
        Shape(np.gcd(row, col), say("the biggest number that divides row and column"), 0.7),
        Shape(np.lcm(row, col), say("the first number in both their times tables"), 0.3),
        Shape(row % left, say("what is left of row ÷ column"), 0.25),
        Shape(col % top, say("what is left of column ÷ row"), 0.25),
        Shape(row // left, say("row ÷ column"), 0.15),
        Shape(col // top, say("column ÷ row"), 0.15),
        Shape(row**col, say("row to the power of column"), 0.2),
        Shape(col**row, say("column to the power of row"), 0.1),
        Shape(choose(row + col, row), say("Pascal’s triangle from the corner"), 0.5),
        Shape(choose(row, col), say("Pascal’s triangle"), 0.3),
        Shape(row >> (5 - COL), say("the row’s number in binary"), 0.15),
        Shape(col >> (5 - ROW), say("the column’s number in binary"), 0.1),
        Shape(10 * row + col, say("row and column written side by side"), 0.2),
    ]


def _plus(a: Shape, b: Shape, times: int = 1) -> Shape:
    if times == 1:
        text = say("%(a)s + %(b)s", a=a.text, b=b.text)
    elif times == -1:
        text = say("%(a)s − %(b)s", a=a.text, b=b.text)
    else:
        text = say("%(a)s + %(times)s × %(b)s", a=a.text, times=times, b=b.text)
    return Shape(a.values + times * b.values, text, a.weight * b.weight / (1 if times == 1 else 4))


def _worded(shape: Shape, first: int) -> Shape:
    if first:
        return shape._replace(text=say("Work out %(sum)s", sum=shape.text))
    return shape._replace(text=say("Counting from 0, work out %(sum)s", sum=shape.text))


def _short(first: int) -> Iterator[Shape]:
    rows, cols = _lines(ROW + first, say("row")), _lines(COL + first, say("column"))
    both = _both(ROW + first, COL + first)
    yield from both
    yield _plus(rows[1], cols[1], -1)._replace(weight=0.3)
    yield _plus(rows[0], cols[0])._replace(weight=2)
    yield _plus(rows[1], cols[1])._replace(weight=1.2)
    yield _plus(rows[0], cols[0], -1)._replace(weight=0.5)
    for a, b in [(rows, cols), (cols, rows)]:
        yield _plus(a[0], b[0], 2)._replace(weight=0.8)
        yield _plus(a[0], b[0], 3)._replace(weight=0.4)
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
        yield Shape(a.values * b.values, text, a.weight * b.weight / 2)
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
