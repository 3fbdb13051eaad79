"""Things that people draw on squared paper, each as the cells that it covers."""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random
from typing import TypeAlias

from designer.rules.grid import SIZE

Spot: TypeAlias = tuple[int, int]
Cover: TypeAlias = set[Spot]

PAPER: Cover = set(product(range(SIZE), range(SIZE)))
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def spot(rng: Random) -> Spot:
    return rng.randrange(SIZE), rng.randrange(SIZE)


def span(rng: Random, length: int) -> range:
    start = rng.randint(0, SIZE - length)
    return range(start, start + length)


def moved(cover: Iterable[Spot], down: int, across: int) -> Cover:
    return {(row + down, col + across) for row, col in cover}


def around(cover: Cover, steps: Iterable[Spot] = SIDES) -> Cover:
    return {(row + down, col + across) for down, across in steps for row, col in cover} - cover


def box(rng: Random) -> Cover:
    high, wide = rng.choices((1, 2, 3, 4, 5, 6), (2, 9, 7, 4, 1, 1), k=2)
    return set(product(span(rng, high), span(rng, high if rng.random() < 0.3 else wide)))


def frame(rng: Random) -> Cover:
    high, wide = rng.choices((3, 4, 5, 6), (4, 4, 2, 2), k=2)
    rows, cols = span(rng, high), span(rng, high if rng.random() < 0.5 else wide)
    return set(product(rows, cols)) - set(product(rows[1:-1], cols[1:-1]))


def line(rng: Random) -> Cover:
    along, at = span(rng, rng.choice((2, 3, 3, 4, 5, 6, 6, 6))), span(rng, 1)
    return set(product(along, at) if rng.random() < 0.5 else product(at, along))


def slant(rng: Random) -> Cover:
    (row, col), (down, across) = spot(rng), rng.choice(CORNERS)
    steps = rng.choice((range(-SIZE, SIZE), range(SIZE), range(3)))
    return {(row + down * step, col + across * step) for step in steps}


def cross(rng: Random) -> Cover:
    (row, col), arm = spot(rng), rng.choice((1, 1, 2, SIZE))
    ways = SIDES if rng.random() < 0.75 else CORNERS
    return {(row + down * n, col + across * n) for down, across in ways for n in range(arm + 1)}


def corner(rng: Random) -> Cover:
    rows, cols = span(rng, rng.randint(2, SIZE)), span(rng, rng.randint(2, SIZE))
    row, col = rows[rng.choice((0, -1))], cols[rng.choice((0, -1))]
    return {*product(rows, [col]), *product([row], cols)}


def triangle(rng: Random) -> Cover:
    top, peak, high = rng.randrange(4), rng.randrange(2 * SIZE - 1) / 2, rng.randint(2, 4)
    return {(row, col) for row, col in PAPER if abs(col - peak) - 0.6 < row - top < high}


def disc(rng: Random) -> Cover:
    half = rng.choice((0, 0.5, 0.5))
    down, across = (rng.randint(1, 3) + half for _ in range(2))
    reach = rng.uniform(1.5, 3)
    hole = rng.choice((0, 0, 0, reach - 1))
    return {(r, c) for r, c in PAPER if hole <= abs(complex(r - down, c - across)) < reach}


def blob(rng: Random) -> Cover:
    cover = {spot(rng)}
    for _ in range(rng.choice((2, 3, 3, 3, 4, 5, 7, 10))):
        cover |= moved([rng.choice(sorted(cover))], *rng.choice(SIDES)) & PAPER
    return cover


def trail(rng: Random) -> Cover:
    at, cover = spot(rng), set[Spot]()
    way = rng.randrange(4)
    for _ in range(rng.randint(3, 6)):
        way = (way + rng.choice((1, -1))) % 4
        for _ in range(rng.randint(1, 4)):
            step = at[0] + SIDES[way][0], at[1] + SIDES[way][1]
            cover.add(at := step if step in PAPER else at)
    return cover


def dots(rng: Random) -> Cover:
    return {spot(rng) for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 4)))}


_LIKING: dict[Callable[[Random], Cover], float] = {
    box: 30,
    line: 16,
    blob: 13,
    dots: 10,
    frame: 8,
    slant: 5,
    corner: 5,
    cross: 4,
    trail: 4,
    triangle: 3,
    disc: 3,
}


def anything(rng: Random) -> Cover:
    (draw,) = rng.choices(list(_LIKING), list(_LIKING.values()))
    return draw(rng) & PAPER or {spot(rng)}
