"""“Surprise me” and practice: fresh patterns from two pools that share none."""

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache
from random import Random

from common.grids import Grid, turned
from common.refusals import Invalid, NotOpen
from common.text import Text, say
from designer.patterns.fingerprint import fingerprint
from designer.patterns.formula import EXAMPLES, formula_grid
from designer.patterns.generator import arithmetic, layers, paths, rings, stripes, symmetry, tilings
from designer.patterns.generator.paint import DIFFICULTIES, Brush
from designer.patterns.pattern import ReadyMade
from designer.patterns.starters import STARTERS
from designer.rules.grid import DEFAULT_SYMBOLS, SET_SIZES, symbol_set

__all__ = ["DIFFICULTIES", "FAMILIES", "Generated", "is_for_practice", "practice", "surprise"]

MOST_OF_ONE_SYMBOL = 28
TRIES = 400


@dataclass(frozen=True)
class Family:
    name: Text
    draw: Callable[[Brush], ReadyMade]


@dataclass(frozen=True)
class Generated(ReadyMade):
    family: str
    difficulty: str


FAMILIES = {
    "symmetry": Family(say("Mirrors and turns"), symmetry.plain),
    "swaps": Family(say("Mirrors that swap symbols"), symmetry.swapping),
    "stripes": Family(say("Stripes"), stripes.draw),
    "rings": Family(say("Rings"), rings.draw),
    "tilings": Family(say("Tiles"), tilings.draw),
    "paths": Family(say("Along a path"), paths.draw),
    "arithmetic": Family(say("Arithmetic"), arithmetic.draw),
    "layers": Family(say("One pattern on another"), layers.draw),
}


def surprise(
    rng: Random,
    *,
    symbols: int = DEFAULT_SYMBOLS,
    family: str | None = None,
    difficulty: str | None = None,
) -> Generated:
    """A pattern for the studio, which practice never shows."""
    return _generate(rng, symbols, family, difficulty, lambda grid: not is_for_practice(grid))


def practice(
    rng: Random,
    *,
    symbols: int = DEFAULT_SYMBOLS,
    family: str | None = None,
    difficulty: str | None = None,
    avoid: Container[str] = frozenset(),
) -> Generated:
    """A pattern that the studio never offers, and whose fingerprint is not in `avoid`."""

    def wanted(grid: Grid) -> bool:
        return is_for_practice(grid) and fingerprint(grid) not in avoid

    return _generate(rng, symbols, family, difficulty, wanted)


def is_for_practice(grid: Grid) -> bool:
    """Never change the split: a pattern saved from the studio would turn up in practice."""
    digits = fingerprint(grid)
    return int(digits, 16) % 2 == 1 and digits not in _shipped()


@cache
def _shipped() -> frozenset[str]:
    examples = [
        formula_grid(example.formula, symbols=symbols)
        for example in EXAMPLES
        for symbols in SET_SIZES
    ]
    return frozenset(map(fingerprint, [*examples, *(starter.grid for starter in STARTERS)]))


def _generate(
    rng: Random,
    symbols: int,
    family: str | None,
    difficulty: str | None,
    wanted: Callable[[Grid], bool],
) -> Generated:
    marks = symbol_set(symbols)
    if family is not None and family not in FAMILIES:
        raise Invalid(say("The kinds of pattern are: %(names)s.", names=", ".join(FAMILIES)))
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise Invalid(say("The difficulties are: %(names)s.", names=", ".join(DIFFICULTIES)))
    for _ in range(TRIES):
        kind = family or rng.choice(list(FAMILIES))
        brush = Brush(rng, marks, difficulty or rng.choice(list(DIFFICULTIES)))
        design = FAMILIES[kind].draw(brush)
        if _is_varied(design.grid, brush.difficulty) and wanted(design.grid):
            return Generated(
                design.grid, symbols, design.title, design.rule, kind, brush.difficulty
            )
    raise NotOpen(say("There are no new patterns like that. Try another kind, or more symbols."))


def _is_varied(grid: Grid, difficulty: str) -> bool:
    # A hard rule can by chance draw something as plain as a chessboard.
    if difficulty == "hard" and min(len(set(grid)), len(set(turned(grid)))) <= 2:
        return False
    return max(Counter("".join(grid)).values()) <= MOST_OF_ONE_SYMBOL
