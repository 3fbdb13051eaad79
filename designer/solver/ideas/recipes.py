"""Rules that settle every cell, made by joining a way to number cells with a way to read them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.clues import COL, ROW, Floats, Ints, cell_at, spell
from designer.solver.ideas import readings, shapes, sums
from designer.solver.ideas.readings import SPAN, Reading
from designer.solver.ideas.shapes import OUT, RING, UP, Shape


class Recipes(NamedTuple):
    grids: Ints  # a row for each rule
    weights: Floats
    share: float  # of all recipes
    explain: Callable[[int, Ints], Text]  # given a row of `grids` and what its symbols became
    plainness: float = 1  # when two rules make one grid, this favours the easier words


def _read(
    numberings: Sequence[Shape],
    ways: Iterable[Callable[[int], Iterator[Reading]]],
    symbols: int,
    share: float,
) -> Recipes:
    sizes = range(2, symbols + 1)
    read = [reading for way in ways for size in sizes for reading in way(size)]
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


def _chess_pieces() -> Iterator[Shape]:
    down, across = abs(ROW[:, None] - ROW), abs(COL[:, None] - COL)
    straight, slanted = down * across == 0, down == across
    for moves, piece, weight in [
        (down * across == 2, say("knight"), 1.5),
        (straight | slanted, say("queen"), 0.6),
        (straight, say("rook"), 0.3),
        (slanted, say("bishop"), 0.3),
    ]:
        reached = np.eye(CELLS, dtype=bool)
        steps = np.zeros((CELLS, CELLS), dtype=int)
        for _ in range(2 if moves is slanted else 4):
            steps += ~reached
            reached |= reached @ moves
        for place in range(CELLS):
            cell = str(cell_at(place))
            text = say("Count a chess %(piece)s’s moves from %(cell)s", piece=piece, cell=cell)
            yield Shape(steps[place], text, weight * (1 if place else 15))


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
        Shape((ROW + COL) // 6, say("a triangle"), 0.6),
        Shape((ROW + COL + 1) // 6, say("a triangle"), 0.4),
        Shape((ROW + COL) % 3 == 0, say("diagonal lines"), 0.4),
        Shape((ROW - COL) % 3 == 0, say("diagonal lines"), 0.4),
        Shape(ROW * COL % 2, say("dots"), 0.4),
        Shape(ROW % 3 * (COL % 3) == 1, say("dots"), 0.3),
    ]
    for line, other, stripes in [(ROW, COL, say("rows")), (COL, ROW, say("columns"))]:
        layers += [
            Shape(line % 2, say("striped %(lines)s", lines=stripes), 3),
            Shape(line // 2 % 2, say("the two middle %(lines)s", lines=stripes), 0.8),
            Shape(line // 3, say("half of the %(lines)s", lines=stripes), 1.5),
            Shape(np.where(line > other, 1, 0), say("a triangle"), 0.5),
            Shape((line + other // 2) % 2, say("bricks"), 0.3),
            *(
                Shape(line % 3 == start, say("one in three %(lines)s", lines=stripes), 0.5)
                for start in range(3)
            ),
        ]
    return layers


def _threads(line: Ints, text: Text) -> list[Shape]:
    """Every way to pick some rows, or some columns. Balanced and repeating picks are likelier."""
    picks = np.indices((2,) * SIZE).reshape(SIZE, -1).T[1:-1]
    tidy = (picks == picks[:, ::-1]).all(axis=1) | (picks[:, :3] == picks[:, 3:]).all(axis=1)
    return [Shape(pick[line], text, 1 + 7 * neat) for pick, neat in zip(picks, tidy, strict=True)]


def _overlays(tops: list[Shape], unders: list[Shape], symbols: int, share: float) -> Recipes:
    """Two layers, and a symbol for each way in which they can meet."""
    meetings = np.array(
        [
            *([0, 1, 2, 3], [0, 1, 3, 2], [0, 1, 1, 2], [0, 1, 2, 2], [0, 0, 1, 2]),
            *([0, 1, 2, 0], [0, 1, 1, 0], [0, 1, 1, 1], [0, 0, 0, 1], [0, 1, 0, 0]),
        ],
        dtype=np.uint8,
    )
    meetings = meetings[meetings.max(axis=1) < symbols]
    meetings = meetings[meetings.max(axis=1) >= min(symbols, 4) - 2]
    above, below = (
        np.array([each.values for each in side], dtype=np.uint8) for side in (tops, unders)
    )
    grids = meetings[:, 2 * above[:, None] + below].reshape(-1, CELLS)
    weights = np.outer([each.weight for each in tops], [each.weight for each in unders])
    weights = np.tile((weights * (above[:, None] != below).any(axis=2)).ravel(), len(meetings))

    def explain(index: int, became: Ints) -> Text:
        top, under = divmod(index % (len(tops) * len(unders)), len(unders))
        return say(
            "Two patterns, one on top of the other: %(top)s and %(under)s.",
            top=tops[top].text,
            under=unders[under].text,
        )

    return Recipes(grids, weights, share, explain)


def recipes(symbols: int) -> Iterator[Recipes]:
    one, two = (list(_ripples(combinations(range(CELLS), count))) for count in (1, 2))
    yield _read(shapes.bands(), [readings.turns, readings.levels], symbols, 22)._replace(
        plainness=20
    )
    yield _read(shapes.paths(), [readings.turns], symbols, 10)
    yield _read(shapes.paths(), [readings.sequences], symbols, 8)
    yield _read(_numbered_paths(), [readings.number_facts], symbols, 5)
    yield _read(sums.short_sums(), [readings.remainders], symbols, 13)
    yield _read(sums.short_sums(), [readings.number_facts, readings.levels], symbols, 7)
    yield _read(sums.long_sums(), [readings.remainders], symbols, 7)
    yield _read(one, [_outwards], symbols, 3)
    yield _read(two, [_outwards], symbols, 1.5)
    yield _read(list(_chess_pieces()), [_outwards], symbols, 0.8)
    yield _overlays(_layers(), _layers(), symbols, 6)
    yield _overlays(_threads(ROW, say("some rows")), _threads(COL, say("some columns")), symbols, 2)
