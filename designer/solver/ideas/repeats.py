"""Rules that say which cells go together and leave the symbols free: tilings and the like."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

import numpy as np

from common.text import Text, and_then, say, say_count
from designer.rules.grid import CELLS, SIZE
from designer.solver.ages import EXPERT
from designer.solver.clues import COL, ROW, cell_at, orientations
from designer.solver.ideas import copies, figures, numbers, shapes, sums
from designer.solver.ideas.shapes import LAST, OUT, RING, UP, Shape, headed
from designer.solver.ideas.symmetries import (
    LOWER,
    PLACE,
    QUARTER,
    RIGHT,
    Repeat,
    orbits,
    swapped_symmetries,
    symmetries,
)


def _tile(rows: int, cols: int) -> Text:
    return say("A tile %(cols)s wide and %(rows)s high repeats.", cols=cols, rows=rows)


def _tilings() -> Iterator[Repeat]:
    liking = {(2, 2): 3, (3, 3): 11, (2, 3): 2, (3, 2): 1.5, (4, 4): 0.4, (3, 6): 0.6, (6, 3): 0.6}
    for rows, cols in product((1, 2, 3, 4, 6), repeat=2):
        if 1 < rows * cols < CELLS:
            weight = liking.get((rows, cols), 0.1 if 4 in (rows, cols) else 0.4)
            age = 12 if 4 in (rows, cols) else 9
            yield Repeat(ROW % rows * SIZE + COL % cols, _tile(rows, cols), weight, age=age)
    for down, across, weight in [(ROW, COL, 1.0), (COL, ROW, 0.4)]:
        for high, wide in product((1, 2, 3), (2, 3, 4, 5, 6)):
            text = say("A tile repeats, and slides along each time like bricks in a wall.")
            if high == 1:
                text = say("Each line is the one before it, slid along.")
            for slide in range(1, wide):
                groups = down % high * SIZE + (across + down // high * slide) % wide
                liked = (2 if high == 1 and wide == SIZE else 0.4) / wide
                liked *= 1.5 if slide in (1, wide - 1) else 1
                yield Repeat(groups, text, weight * liked, age=10 if high == 1 else 12)
                if wide > 2 * slide:
                    groups = down % high * SIZE + (across + down // high % 2 * slide) % wide
                    yield Repeat(groups, text, weight * 0.04, age=10 if high == 1 else 12)
        for high, wide in [(1, 6), (2, 2), (2, 3), (3, 3), (3, 2), (2, 6)]:
            text = say("A tile repeats, and every other one is flipped over.")
            flipped = wide - 1 - across % wide
            for odd in (down // high, across // wide, down // high + across // wide):
                groups = down % high * SIZE + np.where(odd % 2, flipped, across % wide)
                yield Repeat(groups, text, weight * 0.08, age=10)
    for move in ((ROW + 3) % SIZE * SIZE + LAST - COL, (LAST - ROW) * SIZE + (COL + 3) % SIZE):
        text = say("One half is the other, flipped over and slid along.")
        yield Repeat(orbits(move), text, 0.3, age=12)
    small = orientations(ROW % 2 * SIZE + COL % 2)
    for turns in (ROW // 2 + COL // 2, ROW // 2 * 3 + COL // 2):
        text = say("A small tile turns as it repeats.")
        yield Repeat(np.choose(turns % 4, small[:4]), text, 0.2, age=12)
    folded = abs((ROW + 2) % 4 - 1.5).astype(int) * 2 + abs((COL + 2) % 4 - 1.5).astype(int)
    yield Repeat(folded, say("A tile repeats, and every other one is flipped over."), 0.2)
    weave = np.where((ROW // 2 + COL // 2) % 2, ROW % 2, 2 + COL % 2)
    yield Repeat(weave, say("Stripes go over and under, like a basket."), 0.5)
    weave = np.where(LOWER ^ RIGHT, ROW % 3, 3 + COL % 3)
    yield Repeat(weave, say("Stripes go over and under, like a basket."), 0.2)
    two = (ROW // 2 + COL // 2) % 2 * 4 + ROW % 2 * 2 + COL % 2
    yield Repeat(two, say("Two small tiles take turns."), 1.2)


def _swapped_tilings() -> Iterator[Repeat]:
    sizes = [(3, 3, 1.2), (2, 2, 0.8), (2, 3, 0.3), (3, 2, 0.3), (1, 6, 1), (6, 1, 0.4)]
    for rows, cols, weight in [*sizes, (3, 6, 0.5), (6, 3, 0.5), (2, 6, 0.2), (6, 2, 0.2)]:
        down, across = ROW // rows, COL // cols
        groups, text = ROW % rows * SIZE + COL % cols, _tile(rows, cols)
        yield Repeat(groups, text, weight, down + across)
        if SIZE not in (rows, cols):
            for changes in (down, across, down * (SIZE // cols) + across, (down + across) % 2):
                yield Repeat(groups, text, weight / 4, changes)
    yield Repeat(ROW % 3 * SIZE + COL % 3, _tile(3, 3), 0.3, QUARTER)


def _knitting() -> Iterator[Repeat]:
    text = say("Each line has a short pattern of its own, and the lines repeat.")
    for line, along, weight in [(ROW, COL, 1), (COL, ROW, 0.3)]:
        for kind, liking in [(line % 2, 3), (line % 3, 1), (np.minimum(line, LAST - line), 0.3)]:
            for lengths in product((1, 2, 3), repeat=kind.max() + 1):
                yield Repeat(kind * SIZE + along % np.array(lengths)[kind], text, weight * liking)


def _each_with_one(numberings: Iterable[Shape]) -> Iterator[Repeat]:
    for shape in numberings:
        text = headed(shape.text, say("Each of them has one symbol."))
        yield Repeat(shape.values, text, shape.weight)


def _words() -> Iterator[Repeat]:
    for path, length in product(shapes.paths(), range(3, 14)):
        again = say_count(
            "The same %(count)s symbol comes again and again.",
            "The same %(count)s symbols come again and again.",
            count=length,
        )
        weight = path.weight * {4: 1, 5: 4, 7: 5, 8: 1}.get(length, 0.4)
        age = path.age if length < 8 else 14
        yield Repeat(path.values % length, headed(path.text, again), weight, age=age)


def _patchworks() -> Iterator[Repeat]:
    halves = say("Each half has a small pattern of its own.")
    sides = say("Each side of the diagonal has a small pattern of its own.")
    parts = [
        (LOWER, halves),
        (RIGHT, halves),
        (QUARTER, say("Each quarter has a small pattern of its own.")),
        (RING, say("Each ring has a small pattern of its own.")),
        (ROW, say("Each row has a small pattern of its own.")),
        (COL, say("Each column has a small pattern of its own.")),
        (ROW // 2, say("Each pair of rows has a small pattern of its own.")),
        (COL // 2, say("Each pair of columns has a small pattern of its own.")),
        (np.sign(ROW - COL) + 1, sides),
        (np.sign(ROW + COL - LAST) + 1, sides),
    ]
    fills = [(ROW + COL) % 2, ROW % 2 * 2 + COL % 2, ROW % 2, COL % 2, (ROW + COL) % 3, UP == OUT]
    for (part, text), fill in product(parts, fills):
        yield Repeat(part * SIZE + fill, text, 1)


def _attacks() -> Iterator[Repeat]:
    reach = figures.ROOK + 2 * figures.BISHOP + 4 * figures.KNIGHT
    for place in range(CELLS):
        cell = str(cell_at(place))
        text = say("It shows where chess pieces could move from %(cell)s.", cell=cell)
        yield Repeat(reach[place], text, 3 if RING[place] < 2 else 1)


def _lookups() -> Iterator[Repeat]:
    """Arithmetic whose answers are given symbols in any way at all."""
    each_answer = say("Each answer has its symbol.")
    for shape in sums.short_sums():
        text = headed(shape.text, each_answer)
        yield Repeat(shape.values, text, shape.weight * 2, age=shape.age)
        for divisor, liking in [(4, 1), (5, 2), (6, 0.7), (7, 1.5), (9, 0.4), (10, 1)]:
            how = say("Divide by %(divisor)s. Each remainder has its symbol.", divisor=divisor)
            text = headed(shape.text, how)
            yield Repeat(shape.values % divisor, text, shape.weight * liking, age=shape.age)
    numbered = say("Number the cells from 1 to 36.")
    for fact in numbers.facts():
        text = and_then(numbered, and_then(fact.text, each_answer))
        yield Repeat(fact.answers[PLACE + 1], text, 12 * fact.weight, age=fact.age)


def _covered() -> Iterator[Repeat]:
    stripes, tiles = say("stripes"), say("small tiles")
    grounds = [(ROW % 2 * 2 + COL % 2, tiles, 3), (ROW, stripes, 2), (COL, stripes, 2)]
    grounds += [(slant % n, stripes, 1) for slant in (ROW + COL, ROW - COL) for n in (2, 3, 4, 5)]
    for figure, (ground, name, weight) in product(figures.solids(), grounds):
        text = say(
            "Two patterns, one on top of the other: %(top)s and %(under)s.",
            top=figure.text,
            under=name,
        )
        yield Repeat(np.where(figure.values, -1, ground), text, figure.weight * weight)


@cache
def repeats(age: int) -> list[Repeat]:
    """Those known at this age. All that there are have weights that add up to 1."""
    families: list[tuple[Iterable[Repeat], float, int]] = [
        (symmetries(), 54, 9),
        (swapped_symmetries(), 15, 12),
        (_tilings(), 23, 9),
        (_swapped_tilings(), 8, 12),
        (copies.enlargements(), 4, 9),
        (_each_with_one(shapes.bands()), 3.5, 9),
        (_words(), 9, 10),
        (copies.quarters(), 3, 10),
        (copies.stamps(), 1.5, 9),
        (copies.framed(), 1.5, 9),
        (_knitting(), 2.5, 9),
        (_patchworks(), 2.5, 10),
        (_each_with_one(figures.ripples(1)), 0.8, 10),
        (_attacks(), 1.3, 14),
        (_lookups(), 9, 12),
        (_covered(), 2, 9),
    ]
    whole = sum(share for _, share, _ in families)
    merged: dict[bytes, Repeat] = {}
    for members, share, youngest in families:
        family = sorted(members if youngest <= age else (), key=lambda repeat: -repeat.weight)
        total = sum(repeat.weight for repeat in family)
        for repeat in (each for each in family if each.age <= age):
            weight = share / whole * repeat.weight / total
            groups = (repeat.groups[:, None] == repeat.groups).argmax(axis=0)
            key = groups.tobytes() + (b"" if repeat.changes is None else repeat.changes.tobytes())
            before = merged.get(key, repeat._replace(groups=groups, weight=0, age=EXPERT))
            first_met = min(before.age, max(repeat.age, youngest))
            merged[key] = before._replace(weight=before.weight + weight, age=first_met)
    return list(merged.values())
