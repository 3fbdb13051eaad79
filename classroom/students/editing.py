"""Changes to one student's seat."""

from collections.abc import Mapping

from django.utils import timezone

from classroom import changes, codes, games, identity, lookups
from classroom.joining import farewells, seats
from classroom.models import Student
from live import pushes
from live.viewers import Viewer
from live.writer import writes


def student_in(teacher: Viewer, class_id: str, student_id: str, *, lock: bool = False) -> Student:
    classroom = lookups.taught_class(teacher, class_id, lock=lock)
    return lookups.one(classroom.students.enrolled().filter(id=student_id))


@writes
def add(teacher: Viewer, class_id: str, *, name: str) -> Student:
    lookups.require_teacher(teacher, class_id)
    return seats.add_student(class_id, name=name)


@writes
def change(teacher: Viewer, class_id: str, student_id: str, values: Mapping[str, object]) -> None:
    set_values(student_in(teacher, class_id, student_id, lock=True), values)


def set_values(student: Student, values: Mapping[str, object]) -> None:
    """Holding the class's lock."""
    renamed = {"namesake": 0} if "name" in values else {}
    Student.objects.filter(id=student.id).update(**values, **renamed)
    changes.everything_changed(student.classroom_id)
    pushes.sign_ins_changed()  # An open socket holds its viewer's name and language.


@writes
def reset_code(teacher: Viewer, class_id: str, student_id: str) -> None:
    student = student_in(teacher, class_id, student_id, lock=True)
    student.code = codes.new_personal_code()
    student.save(update_fields=["code"])
    identity.end(student.sign_ins.all())


@writes
def remove(teacher: Viewer, class_id: str, student_id: str) -> None:
    student = student_in(teacher, class_id, student_id, lock=True)
    if student.is_removed:
        return
    student.status, student.removed_at = Student.Status.REMOVED, timezone.now()
    student.save(update_fields=["status", "removed_at"])
    farewells.leave(student.sign_ins.all(), "removed")
    identity.end(student.sign_ins.all())
    for game in games.installed():
        game.withdraw(student)
    changes.everything_changed(class_id)


@writes
def bring_back(teacher: Viewer, class_id: str, student_id: str) -> None:
    student = student_in(teacher, class_id, student_id, lock=True)
    student.status, student.removed_at = Student.Status.ADMITTED, None
    student.save(update_fields=["status", "removed_at"])
    changes.everything_changed(class_id)
