"""How each column stands, for the teacher."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, Min

from classroom.models import Student
from common.text import Text
from lti.models import Column, Course, Score


@dataclass
class Standing:
    column: Column
    sent: int = 0
    waiting: int = 0
    failed: int = 0
    sent_at: datetime | None = None
    problem: Text | None = None  # Of one that failed.


@dataclass(frozen=True)
class Row:
    student: Student
    score: Score | None
    in_course: bool


def of_columns(course: Course) -> list[Standing]:
    """The latest first."""
    columns = course.columns.asked_for().order_by("-asked_at", "id")
    standings = {column.id: Standing(column) for column in columns}
    scores = Score.objects.current().filter(column__in=standings)
    counts = scores.values_list("column", "state").annotate(Count("id"), Max("sent_at"), Min("id"))
    for column_id, state, count, sent_at, first in counts:
        setattr(standing := standings[column_id], state, count)
        if state == Score.State.SENT:
            standing.sent_at = sent_at
        elif state == Score.State.FAILED:
            standing.problem = scores.get(id=first).problem
    return list(standings.values())


def of_students(course: Course, column: Column) -> list[Row]:
    """What failed comes first."""
    scores = {score.learner_id: score for score in column.scores.current()}
    learners: dict[str, list[str]] = {}
    for learner, seat in course.learners().graded().values_list("id", "student"):
        learners.setdefault(seat, []).append(learner)
    rows = [
        Row(student, scores.get(learner), in_course=bool(learner))
        for student in course.classroom.by_name(course.classroom.students.admitted())
        for learner in learners.get(student.id, [""])
    ]
    return sorted(rows, key=lambda row: not (row.score and row.score.problem))
