"""What a gradebook is made from. Keys are the caller's own, such as primary keys."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from classroom.rosters.roster import Ids


@dataclass(frozen=True)
class Student:
    key: Hashable
    name: str
    ids: Ids = field(default_factory=Ids)


@dataclass(frozen=True)
class Round:
    """`open_to` has the keys of those who could play, such as one table. None is the class."""

    key: Hashable
    title: str
    open_to: frozenset[Hashable] | None = None
    parts: frozenset[Hashable] = frozenset()  # The keys of all that was played side by side.

    def expects(self, student: Student) -> bool:
        return self.open_to is None or student.key in self.open_to


@dataclass(frozen=True)
class Score:
    student: Hashable
    round: Hashable
    points: int
    as_designer: bool = False
    outcome: str = ""  # Of a match: won, drawn or lost.
    in_team: bool = False


@dataclass(frozen=True)
class Term:
    """Only `rounds` count: scores from any other round are passed over."""

    students: Sequence[Student]
    rounds: Sequence[Round]
    scores: Sequence[Score]

    def points(self, *, as_designer: bool) -> dict[Hashable, dict[Hashable, int]]:
        """The points in one role, by student and then by round."""
        chosen = {round_.key for round_ in self.rounds}
        points: dict[Hashable, dict[Hashable, int]] = defaultdict(dict)
        for score in self.scores:
            if score.as_designer == as_designer and score.round in chosen:
                points[score.student][score.round] = score.points
        return points

    def outcomes(self) -> dict[Hashable, list[str]]:
        """How each student's matches ended for them."""
        chosen = {round_.key for round_ in self.rounds}
        outcomes: dict[Hashable, list[str]] = defaultdict(list)
        for score in self.scores:
            if score.outcome and score.round in chosen:
                outcomes[score.student].append(score.outcome)
        return outcomes
