"""Generating practice patterns, and having the solver measure them. Knows no Django."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from common.grids import turned
from common.refusals import NotOpen
from designer import solver
from designer.patterns import generator
from designer.practice.recipes import RECIPES

STRIPE_TRIES = 60


@dataclass(frozen=True)
class Measured:
    pattern: generator.Generated
    stage: int
    level: int
    estimate: int
    par: int


def generate(
    rng: Random, stage: int, level: int, avoid: Container[str] = ()
) -> generator.Generated:
    """Of a kind that often comes out at this level."""
    family, difficulty, symbols = rng.choice(RECIPES[stage][level])
    draw = partial(generator.practice, rng, symbols=symbols, difficulty=difficulty, avoid=avoid)
    try:
        return draw(family=family)
    except NotOpen:  # The class has had every one of a small family.
        return draw()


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


def measure_one(rng: Random, stage: int, level: int) -> Measured | None:
    """It may come out at another level. None if even the solver cannot guess it."""
    pattern = generate(rng, stage, level)
    found = solver.difficulty(pattern.grid, pattern.symbols, age=stage)
    if not found.guessable:
        return None
    return Measured(pattern, stage, found.level, found.estimate, found.par)
