"""OpenSkill ratings, from matches in the order in which they were played."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from openskill.models import BradleyTerryFull

# OpenSkill's cautious estimate starts at 0 and often falls below it, which no child wants to read.
FIRST_RATING = 1000
SCALE = 20

# It scores a match as a duel between each two players, so a better place never earns less.
# Plackett–Luce, which is the same for two, gives those who share a win less than whoever is third.
_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + SCALE * (self.mu - 3 * self.sigma))


# Each player with their place. A player is a student's id, or the fixed skill of an opponent who
# has no rating of their own.
Match: TypeAlias = tuple[tuple[str | Skill, int], ...]


@lru_cache(maxsize=16)  # A whole class asks for the same leaderboard at the same moment.
def ratings(matches: tuple[Match, ...]) -> dict[str, int]:
    skills: dict[str, Skill] = {}
    for match in matches:
        skills |= _after(match, skills)
    return {student: skill.rating for student, skill in skills.items()}


def going_into(matches: Sequence[Match], student: str) -> Iterator[Skill]:
    """The student's skill at the start of each match."""
    skills: dict[str, Skill] = {}
    for match in matches:
        yield skills.get(student, Skill())
        skills |= _after(match, skills)


def _after(match: Match, skills: dict[str, Skill]) -> dict[str, Skill]:
    players, places = zip(*match, strict=True)
    before = [each if isinstance(each, Skill) else skills.get(each, Skill()) for each in players]
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in before], ranks=list(places))
    return {
        player: Skill(rated.mu, rated.sigma)
        for player, (rated,) in zip(players, teams, strict=True)
        if isinstance(player, str)
    }
