"""Dealing a class out to tables."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from random import Random

DRAWS = 40


def tables(
    students: Collection[str],
    *,
    size: int,
    last_left_out: Mapping[str, float],
    met: Mapping[frozenset[str], int],
    rng: Random,
) -> list[list[str]]:
    """Tables of `size`, and perhaps a smaller one. A student alone at one is the odd one out.

    That is whoever was left out longest ago, if ever. Of several random draws for the others, the
    one is kept whose opponents have `met` least.
    """
    pool, alone = rng.sample(sorted(students), len(students)), []
    if len(pool) % size == 1:
        odd = min(pool, key=lambda student: last_left_out.get(student, 0))
        pool.remove(odd)
        alone.append([odd])

    def draw() -> list[list[str]]:
        order = rng.sample(pool, len(pool))
        return [order[start : start + size] for start in range(0, len(order), size)]

    def repeats(drawn: Sequence[Sequence[str]]) -> int:
        return sum(met.get(frozenset(two), 0) for table in drawn for two in combinations(table, 2))

    return min((draw() for _ in range(DRAWS)), key=repeats) + alone
