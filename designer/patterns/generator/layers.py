"""A shape in one symbol, painted over a simple background."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from common.text import Text, and_then, say
from designer.patterns.generator.paint import LAST, Brush, shown
from designer.patterns.pattern import ReadyMade


class Shape(NamedTuple):
    title: Text
    words: Text  # With a place for the symbol on top.
    covers: Callable[[int, int], bool]


def _ring(row: int, col: int) -> int:
    return min(row, col, LAST - row, LAST - col)


_PLAIN = (
    Shape(
        say("Picture frame"),
        say("Then cover the edge of the grid with %(top)s."),
        lambda *cell: _ring(*cell) == 0,
    ),
    Shape(
        say("Moat"),
        say("Then cover the ring just inside the edge with %(top)s."),
        lambda *cell: _ring(*cell) == 1,
    ),
    Shape(
        say("Gift wrap"),
        say("Then cover the two middle rows and the two middle columns with %(top)s."),
        lambda row, col: row in (2, 3) or col in (2, 3),
    ),
)
_SLANTING = (
    Shape(
        say("X marks the spot"),
        say("Then cover both lines from corner to corner with %(top)s."),
        lambda row, col: col in (row, LAST - row),
    ),
    Shape(
        say("Sash"),
        say("Then cover the line from a1 to f6 with %(top)s."),
        lambda row, col: row == col,
    ),
    Shape(
        say("Shadow"),
        say("Then cover everything below the line from a1 to f6 with %(top)s."),
        lambda row, col: row > col,
    ),
)


def draw(brush: Brush) -> ReadyMade:
    shape = brush.choose(easy=_PLAIN, medium=_PLAIN + _SLANTING, hard=_SLANTING)
    top = brush.different(1)
    # The shape stands out in a symbol of its own, if that leaves two for the background.
    rest = brush.marks.replace(top, "") if len(brush.marks) > 2 else brush.marks
    motif = Brush(brush.rng, rest, brush.difficulty).motif(
        brush.choose(easy=(2, 3), medium=(2, 3), hard=(4, 5))
    )
    rows = say("First paint rows, from the top, in %(motif)s, again and again."), 1, 0
    columns = say("First paint columns, from the left, in %(motif)s, again and again."), 0, 1
    slants = (
        say("First paint slanting stripes, from the top left, in %(motif)s, again and again."),
        1,
        1,
    )
    stripes, per_row, per_col = brush.choose(easy=[rows, columns], medium=[slants], hard=[slants])
    rule = and_then(
        replace(stripes, values={"motif": shown(motif)}),
        replace(shape.words, values={"top": shown(top)}),
    )

    def mark_at(row: int, col: int) -> str:
        behind = motif[(per_row * row + per_col * col) % len(motif)]
        return top if shape.covers(row, col) else behind

    return brush.paint(mark_at, shape.title, rule)
