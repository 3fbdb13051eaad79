"""Find which kinds of generated pattern come out at each level for each age, and store them:
`python -m bench.practice_recipes`. With `--check`, see how often fresh ones then do."""

import argparse
from collections import Counter
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from random import Random

from common.grids import Grid
from common.refusals import NotOpen
from designer import solver
from designer.patterns import generator
from designer.patterns.fingerprint import fingerprint
from designer.practice import measuring, recipes
from designer.practice.levels import LEVELS
from designer.solver.ages import STAGES

Recipe = tuple[str, str, int]

SET_SIZES = (3, 4, 5)
SAMPLE = 5  # different patterns of each recipe. One that has fewer would soon run out.
KEPT = 6
CHECKED = 10
HEADING = '''"""By age and level, the families, difficulties and sizes of set that best give it.

Written by `python -m bench.practice_recipes`.
"""

RECIPES = {'''


def sample(rng: Random, recipe: Recipe) -> list[Grid]:
    family, difficulty, symbols = recipe
    found: dict[str, Grid] = {}
    try:
        while len(found) < SAMPLE:
            made = generator.practice(
                rng, symbols=symbols, family=family, difficulty=difficulty, avoid=found
            )
            found[fingerprint(made.grid)] = made.grid
    except NotOpen:
        return []
    return list(found.values())


def best(levels: Mapping[Recipe, list[int]], wanted: int) -> list[Recipe]:
    """Those that hit it at least half as often as the best. Near misses break ties."""

    def merit(recipe: Recipe) -> tuple[int, int]:
        return levels[recipe].count(wanted), -sum(abs(each - wanted) for each in levels[recipe])

    ranked = sorted(levels, key=merit, reverse=True)[:KEPT]
    return sorted(each for each in ranked if 2 * merit(each)[0] >= merit(ranked[0])[0])


def choose() -> None:
    rng = Random(1)
    levels: dict[int, dict[Recipe, list[int]]] = {stage: {} for stage in STAGES}
    for recipe in product(generator.FAMILIES, generator.DIFFICULTIES, SET_SIZES):
        for grid in sample(rng, recipe):
            for stage, estimate in solver.estimates(grid, recipe[2]).items():
                levels[stage].setdefault(recipe, []).append(estimate.level)
    lines = [HEADING]
    for stage, found in levels.items():
        counts = Counter(level for each in found.values() for level in each)
        print(f"Age {stage}, patterns by level:", *(counts[level] for level in LEVELS))
        lines.append(f"    {stage}: {{")
        for level in LEVELS:
            chosen = (f"            {each},".replace("'", '"') for each in best(found, level))
            lines += [f"        {level}: [", *chosen, "        ],"]
        lines.append("    },")
    Path(recipes.__file__).write_text("\n".join([*lines, "}", ""]))


def check() -> None:
    rng = Random(2)
    for stage in STAGES:
        hits: Counter[int] = Counter()
        for level, _ in product(LEVELS, range(CHECKED)):
            measured = measuring.measure_one(rng, stage, level)
            hits[level] += bool(measured and measured.level == level)
        print(f"Age {stage}, of {CHECKED} at each level:", *hits.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    (check if parser.parse_args().check else choose)()
