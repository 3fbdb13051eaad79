"""One grade for each student, from the rounds that the teacher picked."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from classroom.gradebook.term import Student, Term
from common.refusals import Invalid
from common.rounding import rounded
from common.text import say

# In quarters of full marks. Half of a class loses, and has still done the work.
OUTCOME_MARKS = {"won": 4, "drawn": 3, "lost": 2}


class Basis(StrEnum):
    PARTICIPATION = "participation"
    AVERAGE = "average"
    OUTCOMES = "outcomes"


class Missed(StrEnum):
    MISSING = "missing"
    EXCUSED = "excused"


@dataclass(frozen=True)
class Policy:
    """`full_marks` is the average score that earns `out_of`. `floor` is a percentage of that."""

    basis: Basis = Basis.AVERAGE
    missed: Missed = Missed.EXCUSED
    drop_lowest: int = 0
    floor: float = 0
    designer_points: bool = False
    out_of: float = 100
    full_marks: float = 36

    def __post_init__(self) -> None:
        if self.drop_lowest < 0:
            raise Invalid(say("The number of rounds to drop cannot be negative."))
        if not 0 <= self.floor <= 100:
            raise Invalid(say("The floor must be a percentage from 0 to 100."))
        if not 0 < self.out_of <= 1_000_000:
            raise Invalid(say("The points possible must be above 0 and at most a million."))
        if not 0 < self.full_marks < math.inf:
            raise Invalid(say("The average that earns full marks must be above 0."))


@dataclass(frozen=True)
class Grade:
    """`points` is None for a student with no round that counts, who is excused."""

    student: Student
    points: float | None
    took_part: int
    missed: int
    dropped: int


def grade(term: Term, policy: Policy) -> list[Grade]:
    if not term.rounds:
        raise Invalid(say("Pick at least one round to grade."))
    as_player, as_designer = term.points(as_designer=False), term.points(as_designer=True)
    outcomes, grades = term.outcomes(), []
    for student in term.students:
        played, designed = as_player[student.key], as_designer[student.key]
        present = played.keys() | designed.keys()
        missed = sum(
            round_.expects(student) and round_.key not in present for round_ in term.rounds
        )
        if policy.basis == Basis.PARTICIPATION:
            marks, full = [1] * len(present), 1.0
        elif policy.basis == Basis.OUTCOMES:
            marks = [OUTCOME_MARKS[outcome] for outcome in outcomes[student.key]]
            full = OUTCOME_MARKS["won"]
        elif policy.designer_points:
            marks = [played.get(key, 0) + designed.get(key, 0) for key in present]
            full = policy.full_marks
        else:
            marks, full = list(played.values()), policy.full_marks
        if policy.missed == Missed.MISSING:
            marks += [0] * missed
        dropped = min(policy.drop_lowest, max(len(marks) - 1, 0))
        points = _points(sorted(marks)[dropped:], full, policy) if marks else None
        grades.append(Grade(student, points, len(present), missed, dropped))
    return grades


def _points(marks: list[int], full: float, policy: Policy) -> float:
    share = Fraction(sum(marks), len(marks)) / Fraction(str(full))
    share = min(max(share, Fraction(str(policy.floor)) / 100), Fraction(1))
    return rounded(share * Fraction(str(policy.out_of)), 2)


def all_alike(grades: Iterable[Grade]) -> bool:
    """Whether several students have a grade, and it tells none of them apart."""
    points = [each.points for each in grades if each.points is not None]
    return len(points) > 1 and len(set(points)) == 1
