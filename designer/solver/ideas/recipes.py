"""Rules that settle every cell, made by joining a way to number cells with a way to read them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS
from designer.solver.clues import COL, ROW, Floats, Ints, spell
from designer.solver.ideas import figures, readings, shapes, sums
from designer.solver.ideas.readings import SPAN, Reading
from designer.solver.ideas.shapes import Shape


class Recipes(NamedTuple):
    grids: Ints  # a row for each rule
    weights: Floats
    share: float  # of all recipes
    explain: Callable[[int, Ints], Text]  # given a row of `grids` and what its symbols became
    plainness: float = 1  # when two rules make one grid, this favours the easier words


def _merged(numberings: Iterable[Shape]) -> list[Shape]:
    """Each numbering once, in the words of its first appearance."""
    found: dict[bytes, Shape] = {}
    for shape in numberings:
        before = found.get(key := shape.values.tobytes())
        found[key] = before._replace(weight=before.weight + shape.weight) if before else shape
    return list(found.values())


def _read(
    numberings: Iterable[Shape],
    ways: Iterable[Callable[[int], Iterator[Reading]]],
    symbols: int,
    share: float,
) -> Recipes:
    sizes = sorted({2, min(3, symbols), symbols - 1, symbols} - {1})
    read = [
        reading._replace(table=reading.table.astype(np.uint8))
        for way in ways
        for size in sizes
        for reading in way(size)
    ]
    merged = _merged(numberings)
    texts = [shape.text for shape in merged]
    tables = np.array([reading.table for reading in read])
    values = np.array([shape.values for shape in merged]) % SPAN
    weights = np.outer([each.weight for each in read], [each.weight for each in merged])

    def explain(index: int, became: Ints) -> Text:
        reading, where = read[index // len(texts)], texts[index % len(texts)]
        how = reading.words(spell(became[mark] for mark in reading.shown))
        return say("%(where)s: %(how)s.", where=where, how=how)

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


def _outwards(size: int) -> Iterator[Reading]:
    yield next(readings.turns(size))._replace(weight=2)
    yield next(readings.levels(size))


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
    bands = _read(shapes.bands(), [readings.turns, readings.levels], symbols, 22)
    yield bands._replace(plainness=20)
    yield _read(shapes.paths(), [readings.turns], symbols, 10)
    yield _read(shapes.paths(), [readings.sequences], symbols, 8)
    yield _read(_numbered_paths(), [readings.number_facts], symbols, 5)
    yield _read(sums.short_sums(), [readings.remainders], symbols, 13)
    yield _read(sums.short_sums(), [readings.number_facts, readings.levels], symbols, 7)
    yield _read(sums.long_sums(), [readings.remainders], symbols, 7)
    yield _read(figures.ripples(1), [_outwards], symbols, 3)
    yield _read(figures.ripples(2), [_outwards], symbols, 1.5)
    yield _read(figures.chess_pieces(), [_outwards], symbols, 0.8)
    yield _overlays(figures.layers(), figures.layers(), symbols, 6)
    rows, cols = figures.threads(ROW, say("some rows")), figures.threads(COL, say("some columns"))
    yield _overlays(rows, cols, symbols, 2)
