"""Whose scores and names a viewer is shown. Every list of students goes through here."""

from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from classroom.models import Classroom, Student
from common.ranks import ranks
from live.viewers import Viewer

TOP_FEW = 5
MOST_WITH_TIES = 10


class Label(TypedDict):
    student: str | None
    name: str


def label(classroom: Classroom, viewer: Viewer, student: Student) -> Label:
    """For lists that the whole class or the projector may see."""
    if viewer.is_teacher or viewer.id == student.id or student.is_bot:
        return {"student": student.id, "name": student.name}
    if classroom.aliases or student.hidden:
        return {"student": None, "name": student.alias}
    return {"student": student.id, "name": student.name}


def name_at_table(viewer: Viewer, student: Student) -> str:
    """People who play each other know each other: only a hidden name is kept from them."""
    unknown = student.hidden and not viewer.is_teacher and viewer.id != student.id
    return student.alias if unknown else student.name


@dataclass(frozen=True)
class Standing:
    student: Student
    score: float
    rank: int


def standings(scores: Sequence[tuple[Student, float]]) -> list[Standing]:
    """Best first. Ties are in the order of ids, which gives away no name behind an alias."""
    rows = [
        Standing(student, score, rank)
        for (student, score), rank in zip(scores, ranks([s for _, s in scores]), strict=True)
    ]
    return sorted(rows, key=lambda row: (row.rank, row.student.id))


def shown(classroom: Classroom, viewer: Viewer, rows: Sequence[Standing]) -> list[Standing]:
    """Those of the `standings` that the viewer may see."""
    if viewer.is_teacher or classroom.shown == Classroom.Shown.EVERYONE or not rows:
        return list(rows)
    top = _top_few(rows) if classroom.shown == Classroom.Shown.TOP else 0
    return [row for row in rows if row.rank <= top or row.student.id == viewer.id]


def _top_few(rows: Sequence[Standing]) -> int:
    """The lowest rank shown. A tie is shown whole or not at all, and first place always."""
    # At least two are left out, since a single missing name would tell the room who is last.
    first_left_out = rows[max(0, min(MOST_WITH_TIES, len(rows) - 2))]
    return max(1, min(TOP_FEW, first_left_out.rank - 1))
