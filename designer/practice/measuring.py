"""Generating practice patterns, and having the solver measure them. Knows no Django."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from common.grids import turned
from common.refusals import NotOpen
from designer import solver
from designer.patterns import generator
from designer.practice.levels import nearest

STRIPE_TRIES = 60
# What is likeliest to come out at each level: the generator's difficulty, and sizes of set.
RECIPES = {
    2: ("easy", (3, 4)),
    3: ("medium", (3, 4)),
    4: ("hard", (4,)),
    5: ("hard", (4, 5)),
}


@dataclass(frozen=True)
class Measured:
    pattern: generator.Generated
    level: int
    par: int


def generate(rng: Random, level: int, avoid: Container[str] = ()) -> generator.Generated:
    difficulty, sizes = RECIPES[level]
    return generator.practice(rng, symbols=rng.choice(sizes), difficulty=difficulty, avoid=avoid)


def short_stripes(rng: Random, avoid: Container[str]) -> generator.Generated | None:
    """For the guided sheet: two symbols that repeat every three cells, so that its few questions
    show the rule, and straight if possible. None if the class has every such pattern."""
    slanting = None
    with suppress(NotOpen):
        for _ in range(STRIPE_TRIES):
            found = generator.practice(
                rng, symbols=2, family="stripes", difficulty="easy", avoid=avoid
            )
            rows, columns = set(found.grid), set(turned(found.grid))
            if all(line[:3] == line[3:] for line in rows | columns):
                if len(rows) == 1 or len(columns) == 1:
                    return found
                slanting = found
    return slanting


def measure_one(rng: Random, level: int) -> Measured | None:
    """It may come out at another level. None if even the solver cannot guess it."""
    pattern = generate(rng, level)
    found = solver.difficulty(pattern.grid, pattern.symbols)
    if not found.guessable:
        return None
    return Measured(pattern, nearest(found.level), found.par)
