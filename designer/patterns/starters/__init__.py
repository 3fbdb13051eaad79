"""The model-authored patterns that every teacher starts with, for the youngest first."""

from functools import cache

from common.grids import Grid
from designer.patterns.fingerprint import fingerprint
from designer.patterns.starters import (
    conjectures,
    first_steps,
    journeys,
    pictures,
    puzzlers,
    twists,
)
from designer.patterns.starters.starter import Starter

__all__ = ["STARTERS", "STARTERS_BY_SLUG", "Starter", "starter_like"]

_COLLECTIONS = first_steps, pictures, journeys, twists, puzzlers, conjectures
STARTERS: tuple[Starter, ...] = tuple(
    sorted(
        (starter for collection in _COLLECTIONS for starter in collection.STARTERS),
        key=lambda starter: starter.age,
    )
)
STARTERS_BY_SLUG = {starter.slug: starter for starter in STARTERS}


def starter_like(grid: Grid) -> Starter | None:
    """The one that this is, however it is turned or given other symbols."""
    return _by_fingerprint().get(fingerprint(grid))


@cache
def _by_fingerprint() -> dict[str, Starter]:
    return {fingerprint(starter.grid): starter for starter in STARTERS}
