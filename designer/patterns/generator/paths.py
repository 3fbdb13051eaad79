"""A sequence of symbols laid along a path that visits every cell."""

from itertools import count, product
from typing import NamedTuple

from common.grids import Cell
from common.text import Text, and_then, say
from designer.patterns.generator.paint import Brush, shown
from designer.patterns.pattern import ReadyMade
from designer.rules.grid import CELLS, SIZE


class Path(NamedTuple):
    title: Text
    directions: Text
    cells: list[Cell]


def _spiral() -> list[Cell]:
    rows = [[Cell(row, col) for col in range(SIZE)] for row in range(SIZE)]
    cells = []
    while rows:  # Peel off the top row, then turn what is left anticlockwise.
        cells += rows[0]
        rows = [list(column) for column in zip(*rows[1:], strict=True)][::-1]
    return cells


_CELLS = [Cell(*place) for place in product(range(SIZE), repeat=2)]
BOOK = Path(say("Story book"), say("Read the grid like a book, row by row."), _CELLS)
COLUMNS = Path(
    say("Raindrops"),
    say("Go down column a, then down column b, and so on."),
    sorted(_CELLS, key=lambda cell: cell.col),
)
SNAKE = Path(
    say("Snake"),
    say("Start at a1 and snake down the grid: one row to the right, the next to the left."),
    sorted(_CELLS, key=lambda cell: (cell.row, -cell.col if cell.row % 2 else cell.col)),
)
INWARDS = Path(
    say("Snail shell"), say("Start at a1 and spiral clockwise to the middle."), _spiral()
)
OUTWARDS = Path(
    say("Whirlpool"),
    say("Start at c4, step right, and spiral anticlockwise out to a1."),
    _spiral()[::-1],
)
SLOPES = Path(
    say("Ski slopes"),
    say("Start at a1 and slide down each slanting line in turn: b1, a2, then c1, b2, a3."),
    sorted(_CELLS, key=lambda cell: cell.row + cell.col),
)


def draw(brush: Brush) -> ReadyMade:
    path, sequence = brush.choose(
        easy=[(BOOK, _beads), (COLUMNS, _beads)],
        medium=[(SNAKE, _beads), (INWARDS, _beads), (BOOK, _growing), (SNAKE, _growing)],
        hard=[(OUTWARDS, _beads), (SLOPES, _beads), (INWARDS, _growing), (OUTWARDS, _growing)],
    )
    marks, laying = sequence(brush)
    laid = dict(zip(path.cells, marks, strict=False))
    rule = and_then(path.directions, laying)
    return brush.paint(lambda row, col: laid[Cell(row, col)], path.title, rule)


def _beads(brush: Brush) -> tuple[str, Text]:
    motif = brush.motif(brush.choose(easy=(4, 5), medium=(3, 4, 5), hard=(4, 5, 6, 7)))
    return motif * CELLS, say("Lay down %(motif)s, again and again.", motif=shown(motif))


def _growing(brush: Brush) -> tuple[str, Text]:
    motif = brush.different(brush.rng.randint(2, 6))
    first = brush.rng.randint(1, 3)
    runs = (mark * length for mark, length in zip(motif * SIZE, count(first), strict=False))
    return "".join(runs), say(
        "Lay down %(first)s of one symbol, then %(second)s of the next, then %(third)s, and so on. "
        "The symbols take turns: %(motif)s.",
        first=first,
        second=first + 1,
        third=first + 2,
        motif=shown(motif),
    )
