"""Rules that grow the grid from its top row, each cell from its neighbours."""

from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from common.text import Text, and_then, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.ages import EXPERT
from designer.solver.clues import Floats, Ints
from designer.solver.ideas.recipes import Recipes

AGE = 14
MOST_TOP_ROWS = 4096
ABOVE_AND_BESIDE = say("Each cell adds up the cell above it and the cell to its left.")
ABOVE_AND_LEFTWARD = say("Each cell adds up the cell above it and the one left of that.")


def _top_rows(symbols: int) -> tuple[Ints, Floats]:
    """The likeliest top rows, with weights: a few seeds on a plain row, a count, or anything."""
    rows = np.indices((symbols,) * SIZE, dtype=np.int8).reshape(SIZE, -1).T
    seeds = (rows > 0).sum(axis=1)
    steady = (np.diff(rows) % symbols == (rows[:, 1:2] - rows[:, :1]) % symbols).all(axis=1)
    counting = steady & ((rows[:, 1] - rows[:, 0]) % symbols <= 1)
    weights = (
        0.5 / len(rows)
        + 0.2 / SIZE * (rows.sum(axis=1) == 1)
        + 0.1 * (seeds <= 2) / (seeds <= 2).sum()
        + 0.2 * counting / counting.sum()
    )
    kept = np.argsort(-weights, kind="stable")[:MOST_TOP_ROWS]
    return rows[kept], weights[kept]


def _beside(rows: Ints, step: int, *, wrap: bool) -> Ints:
    moved = np.roll(rows, -step, axis=-1)
    if step and not wrap:
        moved[..., -1 if step > 0 else 0] = 0
    return moved


def _worded(grids: Ints, weights: Floats, share: float, text: Text) -> Recipes:
    return Recipes(grids.reshape(-1, CELLS).astype(np.uint8), weights, share, AGE, lambda *_: text)


def _ways_from_above(symbols: int) -> Iterator[tuple[Callable[..., Ints], float, Text]]:
    """What the cells above left, above and above right make."""
    diagonals = say("Each cell adds up the two cells diagonally above it.")
    rightward = say("Each cell adds up the cell above it and the one right of that.")
    all_three = say("Each cell adds up the three cells above it.")
    yield lambda left, up, right: left + right, 0.5, adding(diagonals)
    yield lambda left, up, right: left + up, 0.5, adding(ABOVE_AND_LEFTWARD)
    yield lambda left, up, right: up + right, 0.6, adding(rightward)
    yield lambda left, up, right: left + up + right, 0.4, adding(all_three)
    if symbols > 2:
        gap = say("Treat the symbols as numbers: each cell is the gap between two cells above it.")
        yield lambda left, up, right: abs(up - right), 0.15, gap
    if symbols == 3:
        third = say("Under two cells that match comes the same symbol, and otherwise the third.")
        yield lambda left, up, right: -up - right, 0.3, third
        yield lambda left, up, right: -up - left, 0.1, third


def _sums_from_above(symbols: int) -> Iterator[Recipes]:
    top, weights = _top_rows(symbols)
    for (below, share, text), wrap in product(_ways_from_above(symbols), (True, False)):
        rows = [top]
        while len(rows) < SIZE:
            above = (_beside(rows[-1], step, wrap=wrap) for step in (-1, 0, 1))
            rows.append(below(*above) % symbols)
        yield _worded(np.stack(rows, axis=1), weights, share * (1.3 if wrap else 0.5), text)


def _sums_from_the_corner(symbols: int) -> Iterator[Recipes]:
    top, weights = _top_rows(symbols)
    for corner, share, which in [
        (0, 0.7, ABOVE_AND_BESIDE),
        (1, 0.15, say("Each cell adds up the three cells that touch its top left corner.")),
    ]:
        for side in (top, top[:, :1]):
            grids = np.zeros((len(top), SIZE, SIZE), dtype=np.int8)
            grids[:, :, 0], grids[:, 0] = side, top
            for row, col in np.ndindex(SIZE - 1, SIZE - 1):
                near = grids[:, row, col + 1] + grids[:, row + 1, col] + corner * grids[:, row, col]
                grids[:, row + 1, col + 1] = near % symbols
            yield _worded(grids, weights, share, adding(which))


def adding(how: Text) -> Text:
    return and_then(say("Treat the symbols as numbers."), how)


def _automata() -> Iterator[Recipes]:
    """Every way for three cells of two symbols to settle the cell below them."""
    top, weights = _top_rows(2)
    rule = np.arange(256)[:, None, None]
    liking = np.where(np.isin(rule.ravel(), (30, 90, 110, 150)), 150, 1)
    for wrap in (True, False):
        rows: list[Ints] = [np.broadcast_to(top, (256, *top.shape))]
        while len(rows) < SIZE:
            left, right = (_beside(rows[-1], step, wrap=wrap) for step in (-1, 1))
            rows.append((rule >> (4 * left + 2 * rows[-1] + right) & 1).astype(np.int8))
        text = say("Each cell is settled by the three cells above it.")
        yield _worded(np.stack(rows, axis=2), np.outer(liking, weights).ravel(), 7, text)


def recipes(symbols: int, age: int) -> Iterator[Recipes]:
    if age >= AGE:
        yield from _sums_from_above(symbols)
        yield from _sums_from_the_corner(symbols)
    if age == EXPERT and symbols == 2:
        yield from _automata()
