"""The model-authored patterns that every teacher starts with, easiest first."""

from designer.patterns.starters import first_steps, journeys, pictures, puzzlers, twists
from designer.patterns.starters.starter import Starter

__all__ = ["STARTERS", "STARTERS_BY_SLUG", "Starter"]

_COLLECTIONS = first_steps, pictures, journeys, twists, puzzlers
STARTERS: tuple[Starter, ...] = tuple(
    sorted(
        (starter for collection in _COLLECTIONS for starter in collection.STARTERS),
        key=lambda starter: (starter.level, starter.age),
    )
)
STARTERS_BY_SLUG = {starter.slug: starter for starter in STARTERS}
