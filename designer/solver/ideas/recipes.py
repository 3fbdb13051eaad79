"""Rules that settle every cell, made by joining a way to number cells with a way to read them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS
from designer.solver.clues import COL, ROW, Floats, Ints, cell_at, spell
from designer.solver.ideas import readings, shapes, sums
from designer.solver.ideas.readings import SPAN, Reading
from designer.solver.ideas.shapes import OUT, RING, UP, Shape


class Recipes(NamedTuple):
    grids: Ints
    weights: Floats
    share: float  # of all recipes
    explain: Callable[[int, Ints], Text]  # given a row of `grids` and what its symbols became


def _read(
    numberings: Sequence[Shape],
    ways: Iterable[Callable[[int], Iterator[Reading]]],
    symbols: int,
    share: float,
) -> Recipes:
    read = [reading for way in ways for size in range(2, symbols + 1) for reading in way(size)]
    tables = np.array([reading.table for reading in read], dtype=np.uint8)
    values = np.array([shape.values for shape in numberings]) % SPAN
    weights = np.outer([each.weight for each in read], [each.weight for each in numberings])

    def explain(index: int, became: Ints) -> Text:
        reading, shape = read[index // len(numberings)], numberings[index % len(numberings)]
        how = reading.words(spell(became[mark] for mark in reading.shown))
        return say("%(where)s: %(how)s.", where=shape.text, how=how)

    return Recipes(tables[:, values].reshape(-1, CELLS), weights.ravel(), share, explain)


def _numbered_paths() -> list[Shape]:
    return [
        Shape(
            path.values + first,
            say("%(path)s, number the cells from %(first)s", path=path.text, first=first),
            path.weight**2 * (1 + 2 * first),
        )
        for path in shapes.paths()
        if path.weight > 0.35
        for first in (0, 1)
    ]


def _ripples(centres: Iterable[tuple[int, ...]]) -> Iterator[Shape]:
    down, across = abs(ROW[:, None] - ROW), abs(COL[:, None] - COL)
    walks, kings = down + across, np.maximum(down, across)
    for places in centres:
        names = ", ".join(str(cell_at(place)) for place in places)
        rows = list(places)
        yield Shape(walks[rows].min(axis=0), say("Diamonds round %(cells)s", cells=names), 1)
        yield Shape(kings[rows].min(axis=0), say("Squares round %(cells)s", cells=names), 0.8)
        if len(places) == 1:
            circles = np.hypot(down, across)[places[0]]
            for values in (circles, circles.round()):
                yield Shape(values.astype(int), say("Circles round %(cells)s", cells=names), 0.15)


def _outwards(size: int) -> Iterator[Reading]:
    yield next(readings.turns(size))._replace(weight=2)
    yield next(readings.levels(size))


def _layers() -> list[Shape]:
    """Ways to split the grid in two."""
    layers = [
        Shape((ROW + COL) % 2, say("a chessboard"), 3),
        Shape((ROW // 2 + COL // 2) % 2, say("a chessboard of big squares"), 1.2),
        Shape((ROW // 3 + COL // 3) % 2, say("opposite quarters"), 1),
        Shape(RING % 2, say("rings"), 1),
        Shape(RING == 2, say("a frame"), 1),
        Shape(RING == 0, say("a square in the middle"), 0.7),
        Shape(UP == OUT, say("an X"), 1.2),
        Shape(UP * OUT == 0, say("a cross"), 0.7),
        Shape(UP + OUT <= 2, say("a diamond"), 0.5),
        Shape(UP + OUT == 4, say("the four corners"), 0.3),
        Shape(ROW == COL, say("a diagonal line"), 0.8),
        Shape(ROW + COL == 5, say("a diagonal line"), 0.6),
        Shape(ROW + COL > 5, say("a triangle"), 0.6),
        Shape(ROW + COL >= 5, say("a triangle"), 0.4),
        Shape((ROW + COL) % 3 == 0, say("diagonal lines"), 0.4),
        Shape((ROW - COL) % 3 == 0, say("diagonal lines"), 0.4),
        Shape(ROW * COL % 2, say("dots"), 0.4),
        Shape((ROW % 3 == 1) & (COL % 3 == 1), say("dots"), 0.3),
    ]
    for line, other, stripes in [(ROW, COL, say("rows")), (COL, ROW, say("columns"))]:
        layers += [
            Shape(line % 2, say("striped %(lines)s", lines=stripes), 3),
            Shape(line // 2 % 2, say("the two middle %(lines)s", lines=stripes), 0.8),
            Shape(line // 3, say("half of the %(lines)s", lines=stripes), 1.5),
            Shape(line > other, say("a triangle"), 0.5),
            Shape((line + other // 2) % 2, say("bricks"), 0.3),
            *(
                Shape(line % 3 == start, say("one in three %(lines)s", lines=stripes), 0.5)
                for start in range(3)
            ),
        ]
    return layers


def _overlays(symbols: int, share: float) -> Recipes:
    """Two layers, and a symbol for each way in which they can meet."""
    layers = _layers()
    meetings = np.array(
        [
            *([0, 1, 2, 3], [0, 1, 3, 2], [0, 1, 1, 2], [0, 1, 2, 2], [0, 0, 1, 2]),
            *([0, 1, 2, 0], [0, 1, 1, 0], [0, 1, 1, 1], [0, 0, 0, 1], [0, 1, 0, 0]),
        ],
        dtype=np.uint8,
    )
    meetings = meetings[meetings.max(axis=1) < symbols]
    values = np.array([layer.values for layer in layers], dtype=int)
    weight = np.array([layer.weight for layer in layers])
    grids = meetings[:, 2 * values[:, None] + values].reshape(-1, CELLS)
    weights = np.tile((np.outer(weight, weight) * (1 - np.eye(len(layers)))).ravel(), len(meetings))

    def explain(index: int, became: Ints) -> Text:
        top, under = divmod(index % len(layers) ** 2, len(layers))
        return say(
            "Two patterns, one on top of the other: %(top)s and %(under)s.",
            top=layers[top].text,
            under=layers[under].text,
        )

    return Recipes(grids, weights, share, explain)


def recipes(symbols: int) -> Iterator[Recipes]:
    one, two = (list(_ripples(combinations(range(CELLS), count))) for count in (1, 2))
    yield _read(shapes.bands(), [readings.turns, readings.levels], symbols, 22)
    yield _read(shapes.paths(), [readings.turns], symbols, 10)
    yield _read(shapes.paths(), [readings.sequences], symbols, 8)
    yield _read(_numbered_paths(), [readings.number_facts], symbols, 5)
    yield _read(sums.short_sums(), [readings.remainders], symbols, 13)
    yield _read(sums.short_sums(), [readings.number_facts, readings.levels], symbols, 7)
    yield _read(sums.long_sums(), [readings.remainders], symbols, 7)
    yield _read(one, [_outwards], symbols, 3)
    yield _read(two, [_outwards], symbols, 1.5)
    yield _overlays(symbols, 6)
