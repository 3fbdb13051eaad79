"""Deleting for real. Rows about a student cascade from theirs, and each game sees to the rest.

Each student goes whole, in a transaction of their own.
"""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from classroom import changes, games, lookups
from classroom.joining import farewells
from classroom.models import Classroom, ErasedOpponent, Student
from classroom.planning import plan_and_save
from classroom.records import tallies
from live import pushes
from live.models import Receipt
from live.viewers import Viewer
from live.writer import writes


def erase(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    """Nothing is scored again, so everyone else keeps their scores."""
    for student_id in ids:
        _erase_one(teacher, class_id, student_id)


def _erase_one(teacher: Viewer, class_id: str, student_id: str) -> None:
    def save(classroom: Classroom, opponent: list[ErasedOpponent]) -> None:
        if student := classroom.students.enrolled().filter(id=student_id).first():
            ErasedOpponent.objects.bulk_create(opponent)
            _take_out(student)

    plan_and_save(teacher, class_id, lambda _: tallies.as_opponent(student_id), save)


def _take_out(student: Student) -> None:
    student.status = Student.Status.REMOVED
    student.save(update_fields=["status"])
    farewells.leave(student.sign_ins.all(), "removed")
    for game in games.installed():
        game.withdraw(student)
    forget(student)
    changes.everything_changed(student.classroom_id)


def never_played(classroom: Classroom) -> QuerySet[Student]:
    return classroom.students.enrolled().filter(results=None, listed=False)


def clear_out(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> int:
    """Erase those of the students who still have no result, and say how many that was."""
    idle = never_played(lookups.taught_class(teacher, class_id)).filter(id__in=ids)
    return sum(_erase_if_idle(teacher, class_id, student.id) for student in idle)


@writes
def _erase_if_idle(teacher: Viewer, class_id: str, student_id: str) -> bool:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    if student := never_played(classroom).filter(id=student_id).first():
        _take_out(student)
    return student is not None


def forget(student: Student) -> None:
    for game in games.installed():
        game.erase(student)
    Receipt.objects.filter(Q(person=student.id) | Q(made=student.id)).delete()
    student.delete()
    pushes.sign_ins_changed()
