"""Rules that settle every cell, made by joining a way to number cells with a way to read them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS
from designer.solver.ages import EXPERT
from designer.solver.clues import COL, ROW, Floats, Ints, name_cells, spell
from designer.solver.ideas import figures, readings, shapes, sums
from designer.solver.ideas.numbers import SPAN
from designer.solver.ideas.readings import Reading
from designer.solver.ideas.shapes import Shape, headed

Way: TypeAlias = Callable[[int], Iterator[Reading]]  # given how many symbols to use

MOST_CUTS = 3


class Recipes(NamedTuple):
    grids: Ints  # a row of bytes for each rule
    weights: Floats
    share: float  # per cent of all recipes, which come to about 100
    ages: Ints | int
    explain: Callable[[int, Ints], Text]  # given a row of `grids` and what its symbols became
    plainness: float = 1  # when two rules make one grid, this favours the easier words


def _merged(numberings: Iterable[Shape]) -> list[Shape]:
    """Each numbering once, in the words of its first appearance."""
    found: dict[bytes, Shape] = {}
    for shape in numberings:
        before = found.get(key := shape.values.tobytes())
        found[key] = before._replace(weight=before.weight + shape.weight) if before else shape
    return list(found.values())


def _read(numberings: list[Shape], read: list[Reading], share: float, youngest: int) -> Recipes:
    texts = [shape.text for shape in numberings]
    tables = np.array([reading.table for reading in read], dtype=np.uint8)
    values = np.array([shape.values for shape in numberings]) % SPAN
    weights = np.outer([each.weight for each in read], [each.weight for each in numberings])
    ages = np.maximum.outer([each.age for each in read], [each.age for each in numberings])

    def explain(index: int, became: Ints) -> Text:
        reading, where = read[index // len(texts)], texts[index % len(texts)]
        return headed(where, reading.words(spell(became[mark] for mark in reading.shown)))

    grids = tables[:, values].reshape(-1, CELLS)
    return Recipes(grids, weights.ravel(), share, np.maximum(ages, youngest).ravel(), explain)


def _numbered_paths() -> Iterator[Shape]:
    for path in _merged(shapes.paths()):
        if path.weight > 0.55:
            for first in (0, 1):
                text = say("%(path)s (numbered from %(first)s)", path=path.text, first=first)
                yield Shape(path.values + first, text, path.weight**7 * (1 + 3 * first), path.age)


def _outwards(size: int) -> Iterator[Reading]:
    yield next(readings.turns(size))._replace(weight=2)
    yield next(readings.levels(size))


def _overlays(
    tops: list[Shape], unders: list[Shape], symbols: int, share: float, age: int
) -> Recipes:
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

    return Recipes(grids, weights, share, age, explain)


def _cut_into_bands(shape: Shape, symbols: int, share: float) -> Recipes:
    """Small answers get one symbol and larger ones the next, with the cuts anywhere."""
    answers = np.unique(shape.values)
    cuts = np.array(list(combinations(answers[1:], min(symbols - 1, MOST_CUTS))))
    grids = (shape.values >= cuts[:, :, None]).sum(axis=1, dtype=np.uint8)
    smallest = np.min([(grids == mark).sum(axis=1) for mark in range(cuts.shape[1] + 1)], axis=0)

    def explain(index: int, became: Ints) -> Text:
        order = spell(became[: cuts.shape[1] + 1])
        return headed(
            shape.text, say("From small to large, the symbols go %(order)s.", order=order)
        )

    return Recipes(grids, smallest.astype(float) ** 2, share, 14, explain)


def _haloes(symbols: int, share: float) -> Recipes:
    """Three seeds, and a symbol for each distance from the nearest."""
    seeds = np.array(list(combinations(range(CELLS), 3)))
    grids = np.minimum(figures.DISTANCES[:, seeds].min(axis=2), symbols - 1).reshape(-1, CELLS)
    spaced = figures.DISTANCES[1, seeds, np.roll(seeds, 1, axis=1)].min(axis=1) > 1

    def explain(index: int, became: Ints) -> Text:
        heading = say("Rings round %(cells)s", cells=name_cells(seeds[index % len(seeds)]))
        return headed(heading, next(readings.levels(symbols)).words(spell(became)))

    return Recipes(grids, np.tile(spaced * 1.0, len(figures.DISTANCES)), share, EXPERT, explain)


def recipes(symbols: int, age: int) -> Iterator[Recipes]:
    """Those whose every part is known at this age."""
    sizes = sorted({2, min(3, symbols), symbols - 1, symbols} - {1})
    turns, levels, facts = readings.turns, readings.levels, readings.number_facts
    families: list[tuple[Callable[[], Iterable[Shape]], list[Way], float, int]] = [
        (shapes.bands, [turns, levels], 17, 9),
        (shapes.paths, [turns], 18, 10),
        (shapes.paths, [readings.sequences], 19, 10),
        (_numbered_paths, [facts], 11, 10),
        (sums.short_sums, [readings.remainders], 10, 10),
        (sums.short_sums, [facts, levels], 8, 12),
        (partial(figures.ripples, 1), [_outwards], 2.5, 10),
        (partial(figures.ripples, 2), [_outwards], 1.2, 12),
        (figures.chess_pieces, [_outwards], 1.2, 14),
        (sums.long_sums, [readings.remainders], 2, EXPERT),
        (sums.leftovers, [_outwards], 0.6, EXPERT),
    ]
    for numberings, ways, share, youngest in families:
        if youngest <= age:
            known = _merged(shape for shape in numberings() if shape.age <= age)
            read = [each for way in ways for size in sizes for each in way(size) if each.age <= age]
            batch = _read(known, read, share, youngest)
            yield batch._replace(plainness=20 if numberings is shapes.bands else 1)
    if age >= 10:
        yield _overlays(figures.layers(), figures.layers(), symbols, 3.5, 10)
    if age >= 12:
        rows = figures.threads(ROW, say("some rows"))
        yield _overlays(rows, figures.threads(COL, say("some columns")), symbols, 1.2, 12)
    if age >= 14:
        yield from (_cut_into_bands(each, symbols, each.weight) for each in sums.growing_sums())
    if age == EXPERT:
        yield _haloes(symbols, 0.8)
