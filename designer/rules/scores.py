"""What a sheet and its Designer score."""

from collections.abc import Collection
from operator import eq

from common import grids
from common.grids import EMPTY, Grid
from designer.rules.sheet import Play

FIRST_GIVING_UP_COSTS = 5
FURTHER_GIVING_UP_COSTS = 10


def sheet_score(play: Play, pattern: Grid) -> int:
    return sum(
        1 if mark == grids.at(pattern, cell) else -1
        for cell, mark in grids.cells(play.guesses)
        if mark != EMPTY
    )


def designer_score(scores: Collection[int], *, gave_up: int = 0) -> int:
    """`scores` holds a 0 for each of the players who gave up."""
    if len(scores) < 2:
        return 0
    penalty = FIRST_GIVING_UP_COSTS + FURTHER_GIVING_UP_COSTS * (gave_up - 1) if gave_up else 0
    return 2 * (max(scores) - min(scores)) - penalty


def right_and_wrong(play: Play, pattern: Grid) -> tuple[int, int]:
    right = sum(map(eq, "".join(play.guesses), "".join(pattern)))
    return right, play.filled - right
