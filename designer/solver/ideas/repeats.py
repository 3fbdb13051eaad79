"""Rules that say which cells go together and leave the symbols free: tilings and the like."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS, SIZE
from designer.solver.clues import COL, ROW, orientations
from designer.solver.ideas import figures, shapes, sums
from designer.solver.ideas.shapes import LAST, OUT, RING, UP
from designer.solver.ideas.symmetries import (
    LOWER,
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
    liking = {(2, 2): 3, (3, 3): 4, (2, 3): 2, (3, 2): 1.5, (4, 4): 0.4, (3, 6): 0.6, (6, 3): 0.6}
    for rows, cols in product((1, 2, 3, 4, 6), repeat=2):
        if 1 < rows * cols < CELLS:
            weight = liking.get((rows, cols), 0.1 if 4 in (rows, cols) else 0.4)
            yield Repeat(ROW % rows * SIZE + COL % cols, _tile(rows, cols), weight)
    for down, across, weight in [(ROW, COL, 1.0), (COL, ROW, 0.4)]:
        for high, wide in product((1, 2, 3), (2, 3, 4, 5, 6)):
            text = say("A tile repeats, and slides along each time like bricks in a wall.")
            if high == 1:
                text = say("Each line is the one before it, slid along.")
            for slide in range(1, wide):
                groups = down % high * SIZE + (across + down // high * slide) % wide
                liked = (2 if high == 1 and wide == SIZE else 0.4) / wide
                yield Repeat(groups, text, weight * liked * (1.5 if slide in (1, wide - 1) else 1))
                if wide > 2 * slide:
                    groups = down % high * SIZE + (across + down // high % 2 * slide) % wide
                    yield Repeat(groups, text, weight * 0.04)
        for high, wide in [(1, 6), (2, 2), (2, 3), (3, 3), (3, 2), (2, 6)]:
            text = say("A tile repeats, and every other one is flipped over.")
            flipped = wide - 1 - across % wide
            for odd in (down // high, across // wide, down // high + across // wide):
                groups = down % high * SIZE + np.where(odd % 2, flipped, across % wide)
                yield Repeat(groups, text, weight * 0.08)
    for high, wide, weight in [(2, 2, 1.2), (3, 3, 0.3), (2, 3, 0.2), (3, 2, 0.2), (1, 2, 0.1)]:
        text = say("It is made of blocks %(cols)s wide and %(rows)s high.", cols=wide, rows=high)
        yield Repeat(ROW // high * SIZE + COL // wide, text, weight)
    for move in ((ROW + 3) % SIZE * SIZE + LAST - COL, (LAST - ROW) * SIZE + (COL + 3) % SIZE):
        yield Repeat(orbits(move), say("One half is the other, flipped over and slid along."), 0.3)
    turned = orientations(ROW % 3 * SIZE + COL % 3)
    for turns in (RIGHT + 2 * LOWER, RIGHT + LOWER, -QUARTER % 4, RIGHT ^ LOWER):
        text = say("The same tile is in each quarter, turned.")
        yield Repeat(np.choose(turns, turned[:4]), text, 0.12)
    small = orientations(ROW % 2 * SIZE + COL % 2)
    for turns in (ROW // 2 + COL // 2, ROW // 2 * 3 + COL // 2):
        yield Repeat(np.choose(turns % 4, small[:4]), say("A small tile turns as it repeats."), 0.2)
    folded = abs((ROW + 2) % 4 - 1.5).astype(int) * 2 + abs((COL + 2) % 4 - 1.5).astype(int)
    yield Repeat(folded, say("A tile repeats, and every other one is flipped over."), 0.2)
    weave = np.where((ROW // 2 + COL // 2) % 2, ROW % 2, 2 + COL % 2)
    yield Repeat(weave, say("Stripes go over and under, like a basket."), 0.5)
    weave = np.where(LOWER ^ RIGHT, ROW % 3, 3 + COL % 3)
    yield Repeat(weave, say("Stripes go over and under, like a basket."), 0.2)
    two = (ROW // 2 + COL // 2) % 2 * 4 + ROW % 2 * 2 + COL % 2
    yield Repeat(two, say("Two small tiles take turns."), 0.5)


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


def _stripes() -> Iterator[Repeat]:
    for shape in shapes.bands():
        text = say("%(shape)s, each with one symbol.", shape=shape.text)
        yield Repeat(shape.values, text, shape.weight)


def _words() -> Iterator[Repeat]:
    for path in shapes.paths():
        for length in range(3, 14):
            text = say(
                "%(path)s, the same %(length)s symbols come again and again.",
                path=path.text,
                length=length,
            )
            liking = {4: 2, 5: 4, 7: 3, 8: 1}.get(length, 0.5)
            yield Repeat(path.values % length, text, path.weight * liking)


def _patchworks() -> Iterator[Repeat]:
    parts = [
        (LOWER, say("Each half")),
        (RIGHT, say("Each half")),
        (QUARTER, say("Each quarter")),
        (RING, say("Each ring")),
        (ROW, say("Each row")),
        (COL, say("Each column")),
        (ROW // 2, say("Each pair of rows")),
        (COL // 2, say("Each pair of columns")),
        (np.sign(ROW - COL) + 1, say("Each side of the diagonal")),
        (np.sign(ROW + COL - LAST) + 1, say("Each side of the diagonal")),
    ]
    fills = [(ROW + COL) % 2, ROW % 2 * 2 + COL % 2, ROW % 2, COL % 2, (ROW + COL) % 3, UP == OUT]
    for (part, name), fill in product(parts, fills):
        text = say("%(part)s has a small pattern of its own.", part=name)
        yield Repeat(part * SIZE + fill, text, 1)


def _ripples() -> Iterator[Repeat]:
    for shape in figures.ripples(1):
        text = say("%(shape)s, each with one symbol.", shape=shape.text)
        yield Repeat(shape.values, text, shape.weight)


def _lookups() -> Iterator[Repeat]:
    """Arithmetic whose answers are given symbols in any way at all."""
    for shape in sums.short_sums():
        text = say("%(sum)s: each answer has its symbol.", sum=shape.text)
        yield Repeat(shape.values, text, shape.weight * 2)
        for divisor in (4, 5, 6, 7, 10):
            text = say(
                "%(sum)s, then divide by %(divisor)s: each remainder has its symbol.",
                sum=shape.text,
                divisor=divisor,
            )
            yield Repeat(shape.values % divisor, text, shape.weight * (2 if divisor == 5 else 1))


def _covered() -> Iterator[Repeat]:
    stripes, tiles = say("stripes"), say("small tiles")
    grounds = [(ROW % 2 * 2 + COL % 2, tiles, 3), (ROW, stripes, 2), (COL, stripes, 2)]
    grounds += [(slant % n, stripes, 1) for slant in (ROW + COL, ROW - COL) for n in (2, 3, 4, 5)]
    for figure, (ground, name, weight) in product(figures.solids(), grounds):
        text = say(
            "It is %(ground)s, with %(figure)s drawn on top.", figure=figure.text, ground=name
        )
        yield Repeat(np.where(figure.values, -1, ground), text, figure.weight * weight)


@cache
def repeats() -> list[Repeat]:
    """Every repeat, with weights that add up to 1."""
    families = [
        (symmetries(), 30),
        (list(swapped_symmetries()), 16),
        (list(_tilings()), 22),
        (list(_swapped_tilings()), 7),
        (list(_stripes()), 10),
        (list(_words()), 11),
        (list(_patchworks()), 4),
        (list(_ripples()), 2),
        (list(_lookups()), 7),
        (list(_covered()), 4),
    ]
    total = sum(share for _, share in families)
    merged: dict[bytes, Repeat] = {}
    for family, share in families:
        scale = share / total / sum(repeat.weight for repeat in family)
        for repeat in sorted(family, key=lambda repeat: -repeat.weight):
            groups = (repeat.groups[:, None] == repeat.groups).argmax(axis=0)
            key = groups.tobytes() + (b"" if repeat.changes is None else repeat.changes.tobytes())
            before = merged.get(key, repeat._replace(groups=groups, weight=0))
            merged[key] = before._replace(weight=before.weight + repeat.weight * scale)
    return list(merged.values())
