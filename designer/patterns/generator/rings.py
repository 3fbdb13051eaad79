"""Rings: each cell takes its symbol from how far it is from somewhere."""

from common.grids import Cell
from common.text import say
from designer.patterns.generator.paint import LAST, Brush, shown
from designer.patterns.pattern import ReadyMade
from designer.rules.grid import SIZE


def draw(brush: Brush) -> ReadyMade:
    return brush.choose(
        easy=[_target, _corner, _corner, _middle_diamond],
        medium=[_squares, _diamonds],
        hard=[_two_stones],
    )(brush)


def _target(brush: Brush) -> ReadyMade:
    motif = brush.jumble(3)
    rule = say("Three square rings. From the edge inwards they are %(motif)s.", motif=shown(motif))
    return brush.repeat(
        motif, lambda row, col: min(row, col, LAST - row, LAST - col), say("Target"), rule
    )


def _middle_diamond(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(2, 4))
    rule = say(
        "Diamond rings spread from the four middle cells: %(motif)s, again and again.",
        motif=shown(motif),
    )

    def steps(row: int, col: int) -> int:
        return int(abs(row - LAST / 2)) + int(abs(col - LAST / 2))

    return brush.repeat(motif, steps, say("Jewel"), rule)


def _corner(brush: Brush) -> ReadyMade:
    corner = Cell(brush.rng.choice((0, LAST)), brush.rng.choice((0, LAST)))
    return _squares(brush, corner)


def _squares(brush: Brush, centre: Cell | None = None) -> ReadyMade:
    start = centre or Cell(brush.rng.randint(1, LAST - 1), brush.rng.randint(1, LAST - 1))
    motif = brush.motif(brush.rng.randint(2, 4))
    rule = say(
        "Square rings spread from %(cell)s. Starting with that cell they go %(motif)s, "
        "again and again.",
        cell=str(start),
        motif=shown(motif),
    )
    return brush.repeat(
        motif, lambda row, col: max(abs(row - start.row), abs(col - start.col)), say("Echo"), rule
    )


def _diamonds(brush: Brush) -> ReadyMade:
    start = Cell(brush.rng.randint(1, LAST - 1), brush.rng.randrange(SIZE))
    motif = brush.motif(brush.rng.randint(3, 5))
    rule = say(
        "Diamond rings spread from %(cell)s. Starting with that cell they go %(motif)s, "
        "again and again.",
        cell=str(start),
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: _walk(start, row, col), say("Ripples"), rule)


def _two_stones(brush: Brush) -> ReadyMade:
    one = Cell(brush.rng.randint(0, 1), brush.rng.randrange(SIZE))
    other = Cell(brush.rng.randint(LAST - 1, LAST), brush.rng.randrange(SIZE))
    motif = brush.motif(brush.rng.randint(3, 4))
    rule = say(
        "Diamond rings spread from both %(one)s and %(other)s, and stop where they meet. "
        "Starting with those cells they go %(motif)s, again and again.",
        one=str(one),
        other=str(other),
        motif=shown(motif),
    )
    return brush.repeat(
        motif,
        lambda row, col: min(_walk(one, row, col), _walk(other, row, col)),
        say("Two stones in a pond"),
        rule,
    )


def _walk(start: Cell, row: int, col: int) -> int:
    return abs(row - start.row) + abs(col - start.col)
