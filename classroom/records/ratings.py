"""OpenSkill ratings, from matches in the order in which they were played."""

from collections import defaultdict
from functools import lru_cache
from typing import TypeAlias

from openskill.models import PlackettLuce, PlackettLuceRating

# Each player with their place. None stands in for an opponent who has no rating of their own.
Match: TypeAlias = tuple[tuple[str | None, int], ...]

# OpenSkill's cautious estimate starts at 0 and often falls below it, which no child wants to read.
FIRST_RATING = 1000
SCALE = 20

_MODEL = PlackettLuce()


@lru_cache(maxsize=16)  # A whole class asks for the same leaderboard at the same moment.
def ratings(matches: tuple[Match, ...]) -> dict[str, int]:
    skills: dict[str | None, PlackettLuceRating] = defaultdict(_MODEL.rating)
    for match in matches:
        players = [player for player, _ in match]
        teams = _MODEL.rate([[skills[p]] for p in players], ranks=[place for _, place in match])
        skills.update(zip(players, (skill for (skill,) in teams), strict=True))
        skills.pop(None, None)
    return {
        player: round(FIRST_RATING + SCALE * skill.ordinal())
        for player, skill in skills.items()
        if player
    }
