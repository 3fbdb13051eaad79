"""Random pictures of the kinds that people draw. They are all that the eye is ever shown."""

from collections.abc import Callable
from itertools import product
from random import Random

import numpy as np

from bench.eye import objects
from bench.eye.objects import CORNERS, PAPER, SIDES, Cover, around, moved, span, spot
from designer.rules.grid import CELLS, SIZE
from designer.solver.clues import Ints, orientations
from designer.solver.ideas.symmetries import PLACE, symmetries

BACKGROUND = 0
TURNS = orientations(PLACE)
MIRRORED = TURNS[5]


class Pad:
    def __init__(self, rng: Random, symbols: int) -> None:
        self.rng, self.symbols = rng, symbols
        self.marks = dict.fromkeys(sorted(PAPER), BACKGROUND)
        self.inks = 0

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def ink(self) -> int:
        """Each symbol in turn, and then any."""
        self.inks += 1
        return self.inks if self.inks < self.symbols else self.rng.randrange(1, self.symbols)

    def paint(self, cover: Cover, ink: int | None = None) -> None:
        self.marks |= dict.fromkeys(cover & PAPER, self.ink() if ink is None else ink)

    @property
    def drawn(self) -> Cover:
        return {at for at, mark in self.marks.items() if mark != BACKGROUND}

    def detail(self) -> None:
        """An eye, a door or a window."""
        if drawn := sorted(self.drawn):
            row, col = self.rng.choice(drawn)
            high, wide = self.rng.choices((1, 2), (3, 2), k=2)
            cover = set(product(range(row, row + high), range(col, col + wide))) & set(drawn)
            self.paint(cover, BACKGROUND if self.chance(1 / self.symbols) else None)


def things(pad: Pad) -> None:
    """Objects on a background: apart or overlapping, and some of them copies."""
    rng, apart, copying = pad.rng, pad.chance(0.4), pad.chance(0.3)
    cover = objects.anything(rng)
    pad.paint(cover)
    for _ in range(rng.randint(pad.symbols - 2, pad.symbols + 1)):
        taken = pad.drawn | around(pad.drawn) if apart else set()
        for _ in range(8):
            copy = moved(cover, rng.randint(-4, 4), rng.randint(-4, 4))
            new = copy if copying else objects.anything(rng)
            if new <= PAPER and not new & taken:
                pad.paint(new)
                break
    if pad.chance(0.25):
        pad.detail()


def scene(pad: Pad) -> None:
    """Sky, with hills or towers, things, and the ground in front."""
    rng = pad.rng
    for _ in range(rng.choice((0, 1, 1, 2))):
        top, steep = rng.randint(1, 5), rng.choice((1, 1, 1, 3))
        wide, cover = rng.choice((1, 1, 2)), set[objects.Spot]()
        for col in range(0, SIZE, wide):
            top = min(max(top + rng.randint(-steep, steep), 0), SIZE)
            cover |= set(product(range(top, SIZE), range(col, col + wide)))
        pad.paint(cover)
    for _ in range(rng.choice((0, 1, 1, 2))):
        pad.paint(rng.choice((objects.box, objects.triangle, objects.anything))(rng))
    if pad.chance(0.4):
        sun = product(range(rng.choice((1, 2, 2))), range(2))
        pad.paint(moved(sun, rng.choice((0, 0, 1)), rng.choice((0, 0, 1, 2))))
    for top in rng.choice(((), (5,), (5,), (4,), (4,), (3,), (4, 5), (3, 5), (3, 4), (2, 4))):
        pad.paint(set(product(range(top, SIZE), range(SIZE))))


def sprite(pad: Pad) -> None:
    """One creature or thing, drawn row by row, each a little unlike the last."""
    rng, ink, ragged = pad.rng, pad.ink(), pad.rng.choice((0, 0, 0.1, 0.25))
    left, right = rng.choice((0, 1, 1, 2, 2)), rng.choice((3, 3, 4, 4, 5))
    first, last = rng.choice((0, 0, 1)), rng.choice((5, 5, 5, 4, 4))
    for row in range(first, last + 1):
        cols = [col for col in range(left, right + 1) if not pad.chance(ragged)]
        if row == last and pad.chance(0.35):  # Legs, or wheels.
            cols = cols[:1] + cols[-1:] if pad.chance(0.5) else [1, 4]
        pad.paint(set(product([row], cols)), ink)
        left = min(max(left + rng.choice((-2, -1, -1, -1, 0, 0, 0, 1, 1, 2)), 0), 2)
        right = min(max(right + rng.choice((2, 1, 1, 1, 0, 0, 0, -1, -1, -2)), left + 1), SIZE - 1)
        if pad.chance(0.1 * pad.symbols - 0.1):
            ink = pad.ink()
    for _ in range(rng.choice((0, 1, 1, 2))):
        pad.detail()
    if pad.chance(0.3):
        pad.paint(set(product([SIZE - 1], range(SIZE))))


def letter(pad: Pad) -> None:
    """Strokes along the sides and the middle of a box."""
    rng, ink = pad.rng, pad.ink()
    rows, cols = span(rng, rng.choice((5, 6, 6))), span(rng, rng.choice((3, 4, 4, 5, 6)))
    waist, stem = rows[rng.choice((2, 2, 3))], cols[len(cols) // 2]
    strokes = [(set(product([row], cols)), 0.55) for row in (rows[0], waist, rows[-1])]
    for half in (range(rows[0], waist + 1), range(waist, rows[-1] + 1)):
        strokes += [(set(product(half, cols[:1])), 0.7), (set(product(half, cols[-1:])), 0.45)]
    strokes.append((set(product(rows, [stem])), 0.15))
    strokes += [(set(zip(rows, way, strict=False)), 0.12) for way in (cols, cols[::-1])]
    cover = set[objects.Spot]().union(*(stroke for stroke, often in strokes if pad.chance(often)))
    if pad.chance(0.15):
        cover |= moved(cover, 0, 1)
    elif pad.chance(0.4):
        cover -= set(product((rows[0], waist, rows[-1]), cols[-1:]))
    pad.paint(cover, ink)
    for _ in range(pad.symbols - 2):
        pad.paint(rng.choice((objects.dots(rng), set(product([SIZE - 1], range(SIZE))))))


def countries(pad: Pad) -> None:
    rng, rough = pad.rng, pad.rng.uniform(0, 1)
    capitals = [spot(rng) for _ in range(pad.symbols + rng.choice((0, 0, 0, 1, 2, 4)))]
    for row, col in pad.marks:
        far = [abs(complex(row - r, col - c)) + rough * rng.random() for r, c in capitals]
        pad.marks[row, col] = far.index(min(far)) % pad.symbols


def panels(pad: Pad) -> None:
    """A flag: fields, and lines from edge to edge."""
    rng = pad.rng
    for _ in range(rng.randint(1, pad.symbols + 1)):
        rows, cols = (
            rng.choice((range(SIZE), range(cut), range(cut, SIZE), range(cut, cut + 1)))
            for cut in (rng.randint(1, 4), rng.randint(1, 4))
        )
        pad.paint(set(product(rows, cols)))
    if pad.chance(0.4):
        (row, col), wide = spot(rng), rng.choice((1, 1, 2))
        pad.paint({(r, c) for r, c in PAPER if 0 <= r - row < wide or 0 <= c - col < wide})
    if pad.chance(0.3):
        pad.paint(objects.anything(rng))


def scatter(pad: Pad) -> None:
    """Specks on a background, which may huddle."""
    rng, huddle = pad.rng, pad.rng.choice((0, 0, 0.3, 0.5))
    weights = [rng.uniform(1, 2.5 * pad.symbols), *(rng.uniform(0.4, 2) for _ in range(5))]
    for row, col in pad.marks:
        (mark,) = rng.choices(range(pad.symbols), weights[: pad.symbols])
        before = rng.choice(((row - 1, col), (row, col - 1)))
        pad.marks[row, col] = pad.marks.get(before, mark) if pad.chance(huddle) else mark
    if pad.chance(0.25):
        pad.paint(objects.line(rng) | objects.line(rng), BACKGROUND)


def stretched(pad: Pad) -> None:
    """A small grid whose rows and columns are drawn more than once."""
    rng = pad.rng
    scatter(pad)
    rows, cols = (sorted(rng.choices(range(SIZE), k=SIZE)) for _ in range(2))
    if pad.chance(0.4):
        rows = [rng.choice(rows[:3]) for _ in rows]
    pad.marks = {(row, col): pad.marks[rows[row], cols[col]] for row, col in pad.marks}


def haloes(pad: Pad) -> None:
    """Something with an outline, or two."""
    rng = pad.rng
    cover = rng.choice((objects.dots, objects.dots, objects.box, objects.blob))(rng)
    steps = rng.choice((SIDES, SIDES + CORNERS, SIDES + CORNERS))
    for _ in range(max(pad.symbols - 1, 2)):
        pad.paint(cover - pad.drawn, pad.ink() if pad.inks < pad.symbols - 1 else BACKGROUND)
        cover |= around(cover, steps)


def wallpaper(pad: Pad) -> None:
    """Stripes or checks, with something in front."""
    rng = pad.rng
    down, across = rng.choice(((1, 0), (1, 0), (0, 1), (1, 1), (1, 1)))
    word = [BACKGROUND] * rng.choice((1, 1, 1, 2)) + [pad.ink()]
    pad.marks = {(r, c): word[(down * r + across * c) % len(word)] for r, c in pad.marks}
    for _ in range(max(pad.symbols - 2, 1)):
        pad.paint(rng.choice((objects.dots, objects.anything))(rng))


# How often each is drawn, and how often it then stays the right way up.
KINDS: dict[Callable[[Pad], None], tuple[float, float]] = {
    things: (27, 0),
    sprite: (18, 0.85),
    scene: (14, 0.85),
    scatter: (9, 0),
    panels: (7, 0),
    letter: (6, 0.9),
    countries: (6, 0),
    stretched: (6, 0),
    wallpaper: (4, 0),
    haloes: (3, 0),
}


def sketch(rng: Random, symbols: int, groups: Ints) -> Ints:
    """One in which the cells of each group match. It nearly always uses every symbol."""
    (draw,) = rng.choices(list(KINDS), [often for often, _ in KINDS.values()])
    for _ in range(12):
        draw(pad := Pad(rng, symbols))
        upright = pad.chance(KINDS[draw][1])
        turn = rng.choice((PLACE, MIRRORED) if upright else TURNS)
        marks = np.array(list(pad.marks.values()))[turn]
        if groups is PLACE and pad.chance(0.08):  # Nearly symmetrical.
            marks = marks[symmetries()[rng.choice((0, 0, 0, 1, 2))].groups]
            marks[rng.sample(range(CELLS), rng.randint(1, 3))] = rng.randrange(symbols)
        counts = np.bincount(marks := marks[groups], minlength=symbols)
        if counts.min() and counts.max() < rng.randint(27, 33):
            break
    return marks
