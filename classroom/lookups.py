"""Look-ups that check access. What belongs to another class is not found."""

from collections.abc import Collection
from typing import TypeVar

from django.db.models import Model, QuerySet

from classroom import languages
from classroom.models import Classroom, Student, Teacher, Team
from common.refusals import Invalid
from common.text import say
from live.access import Who, require
from live.feeds import not_found
from live.prepared import Prepared
from live.viewers import Viewer

T = TypeVar("T")
M = TypeVar("M", bound=Model)

CLASS = Prepared(lambda id: Classroom.objects.filter(id=id))
ADMITTED = Prepared(lambda id: Student.objects.admitted().filter(classroom=id))
NEW_TABLETS = Prepared(lambda id: Team.objects.filter(classroom=id, waiting=True))
_TEACHERS = Prepared(lambda id: Teacher.objects.filter(classes=id).only("id"))
_SEAT = Prepared(lambda id: Student.objects.select_related("classroom").filter(id=id))
_LOCKED_CLASS = Prepared(lambda id: Classroom.objects.select_for_update(no_key=True).filter(id=id))


def found(row: T | None) -> T:
    if row is None:
        raise not_found()
    return row


def one(rows: QuerySet[M]) -> M:
    return found(next(iter(rows.order_by()[:1]), None))


def members(class_id: str, viewers: Collection[Viewer], who: Who = Who.MEMBERS) -> list[Viewer]:
    """Those viewers who teach the class or belong to it."""
    teachers: set[str] = set()
    if any(viewer.is_staff for viewer in viewers):
        teachers = {teacher.id for teacher in _TEACHERS.all(class_id)}
    return [
        viewer
        for viewer in viewers
        if (viewer.id in teachers if viewer.is_staff else viewer.class_id == class_id)
        and who.admits(viewer)
    ]


def require_member(viewer: Viewer, class_id: str) -> None:
    if not members(class_id, [viewer]):
        raise not_found()


def require_teacher(viewer: Viewer, class_id: str) -> None:
    require_member(viewer, class_id)
    require(viewer, Who.TEACHERS)


def class_for(viewer: Viewer, class_id: str) -> Classroom:
    require_member(viewer, class_id)
    return found(CLASS.first(class_id))


def taught_class(viewer: Viewer, class_id: str, *, lock: bool = False) -> Classroom:
    require_teacher(viewer, class_id)
    return undeleted(lock_class(class_id) if lock else found(CLASS.first(class_id)))


def classes_of(teacher: Viewer) -> list[Classroom]:
    """Those that are not archived, by name."""
    return languages.by_name(Classroom.objects.filter(teachers=teacher.id, archived=False))


def undeleted(classroom: Classroom) -> Classroom:
    """For a request that was let in just before the class was deleted."""
    return found(None if classroom.deleted else classroom)


def lock_class(class_id: str) -> Classroom:
    """It is taken before any other lock."""
    return found(_LOCKED_CLASS.first(class_id))


def own_seat(viewer: Viewer) -> Student:
    return found(_SEAT.first(viewer.id))


def taught_student(viewer: Viewer, student_id: str) -> Student:
    student = one(Student.objects.select_related("classroom").filter(id=student_id))
    require_teacher(viewer, student.classroom_id)
    return student


def admitted_students(classroom: Classroom, ids: Collection[str]) -> list[Student]:
    """In the order given."""
    found = Student.objects.admitted().filter(classroom=classroom).in_bulk(ids)
    if len(found) != len(ids):
        raise Invalid(say("Every player must be a student of this class, and be named only once."))
    return [found[student_id] for student_id in ids]
