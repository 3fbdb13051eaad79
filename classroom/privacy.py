"""May this viewer see this name, or this score? What students and the projector are shown of
anyone comes from here, as a label."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from classroom.models import Classroom, Student
from common.ranks import ranks
from live.viewers import Role, Viewer

TOP_FEW = 5
MOST_WITH_TIES = 10
# Fewer unnamed sheets than this could be told apart by crossing off the named ones.
SMALLEST_CROWD = 3


class Label(TypedDict):
    student: str | None
    name: str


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


@dataclass(frozen=True)
class Sight:
    """What one viewer may see of a class, or of one of its tables or matches."""

    classroom: Classroom
    viewer: Viewer
    table: Sequence[str | None] = ()  # Who sits at it: students' ids, by seat.

    @property
    def is_inside(self) -> bool:
        """The teacher sees everything, and a table always sees itself."""
        return self.viewer.is_teacher or self.viewer.id in self.table

    @property
    def sees_others_scores(self) -> bool:
        return self.is_inside or self.classroom.shown != Classroom.Shown.OWN

    def label(self, student: Student) -> Label:
        viewer = self.viewer
        if viewer.is_teacher or viewer.id == student.id or student.is_bot:
            return {"student": student.id, "name": student.display_name}
        if self.is_inside:
            return {"student": student.id, "name": name_to_opponents(student)}
        if not (self.classroom.aliases or student.hidden):
            return {"student": student.id, "name": student.display_name}
        if self.table and viewer.role is Role.PROJECTOR:
            return self._by_seat(student)  # The room can see who sits there.
        return {"student": None, "name": student.display_alias}

    def label_beside_score(self, student: Student) -> Label:
        """Where the score cannot be hidden, as on a board."""
        return self.label(student) if self.sees_score_of(student) else self._by_seat(student)

    def _by_seat(self, student: Student) -> Label:
        number = self.table.index(student.id) + 1
        return {"student": None, "name": _("Player %(number)s") % {"number": number}}

    def sees_score_of(self, student: Student) -> bool:
        """One that is not ranked, such as a Designer's."""
        return self.sees_others_scores or student.id == self.viewer.id

    def shown(self, rows: Sequence[Standing]) -> list[Standing]:
        """Those of the `standings` that the viewer may see."""
        if self.is_inside or self.classroom.shown == Classroom.Shown.EVERYONE or not rows:
            return list(rows)
        top = _top_few([row.rank for row in rows]) if self.sees_others_scores else 0
        return [row for row in rows if row.rank <= top or row.student.id == self.viewer.id]

    def sees_average(self, scores: Sequence[int], others: Sequence[int]) -> bool:
        """That of everyone's `scores`, where `others` has one for each sheet but the viewer's.
        Crossing off the scores that they are shown must still leave a crowd."""
        if self.is_inside or not self.sees_others_scores:
            return self.is_inside
        if self.classroom.shown == Classroom.Shown.TOP and scores:
            rank_of = dict(zip(scores, places := ranks(scores), strict=True))
            top = _top_few(sorted(places))
            others = [score for score in others if rank_of[score] > top]
        return len(others) >= SMALLEST_CROWD

    def roll(self, students: Sequence[Student]) -> list[Label]:
        """Who is there, in a list that an alias would be picked out of by watching the room."""
        return [label for student in students if (label := self.label(student))["student"]]


def is_low(rank: int, among: int) -> bool:
    """A low place is not put into words for students or on the wall: no child is told "182nd"."""
    return rank > max(1, min(MOST_WITH_TIES, among // 2))


def name_to_opponents(student: Student) -> str:
    """People who play each other know each other: only a hidden name is kept from them."""
    return student.display_alias if student.hidden else student.display_name


def _top_few(places: Sequence[int]) -> int:
    """The lowest rank shown. A tie is shown whole or not at all, and first place always."""
    # At least two are left out, since a single missing name would tell the room who is last.
    first_left_out = places[max(0, min(MOST_WITH_TIES, len(places) - 2))]
    return max(1, min(TOP_FEW, first_left_out - 1))
