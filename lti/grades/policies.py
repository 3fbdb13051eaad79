"""How a column's grades are worked out, as it is stored."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from classroom import games
from classroom.gradebook import Basis, Missed, Policy
from lti.models import Course

FORMAT = 1


@dataclass(frozen=True)
class Recipe:
    """`activities` are those that the teacher picked. If that was `everything` in the term, sending
    it again takes in what has been played since."""

    policy: Policy
    activities: frozenset[str]
    everything: bool = False

    def to_json(self) -> dict[str, Any]:
        picked = {"activities": sorted(self.activities), "everything": self.everything}
        return stored(self.policy) | picked

    @classmethod
    def from_json(cls, recipe: Any) -> Self:
        return cls(_loaded(recipe), frozenset(recipe["activities"]), recipe["everything"])


def stored(policy: Policy) -> dict[str, Any]:
    return {"version": FORMAT, "policy": asdict(policy)}


def _loaded(document: Any) -> Policy:
    values = document["policy"]
    return Policy(**values | {"basis": Basis(values["basis"]), "missed": Missed(values["missed"])})


def for_homework(course: Course) -> Policy:
    """Until the teacher chooses, as in the last grade by points that they sent."""
    if course.homework_policy:
        return _loaded(course.homework_policy)
    sent = course.columns.asked_for().order_by("-asked_at")
    policies = map(_loaded, sent.filter(game__in=_by_points()).values_list("recipe", flat=True))
    return next(policies, Policy())


def _by_points() -> list[str]:
    return [game.slug for game in games.installed() if game.ranked_by == "points"]
