from django.utils import translation

from classroom import aliases, changes, codes, lookups
from classroom.models import Classroom, Student
from classroom.models.classes import LARGEST_CLASS, LONGEST_NAME
from common import typed
from common.refusals import NotOpen
from common.text import say
from live.writer import writes


def class_with_code(code: str) -> Classroom | None:
    return Classroom.objects.filter(code=codes.as_typed(code), archived=False).first()


def student_with_code(code: str) -> Student | None:
    present = (Student.Status.ADMITTED, Student.Status.WAITING)
    return Student.objects.filter(code=codes.as_typed(code), status__in=present).first()


def has_roster(classroom: Classroom) -> bool:
    return classroom.students.admitted().filter(listed=True).exists()


@writes
def add_student(
    class_id: str, *, name: str, status: Student.Status = Student.Status.ADMITTED
) -> Student:
    """Always a new seat: a name opens nobody else's."""
    classroom = lookups.lock_class(class_id)
    taken = list(classroom.students.values_list("alias", flat=True))
    if len(taken) >= LARGEST_CLASS:
        raise NotOpen(say("A class holds %(limit)s students at most.", limit=LARGEST_CLASS))
    with translation.override(classroom.language):
        alias = aliases.new_alias(taken=taken)
    student = classroom.students.create(
        name=typed.name(name, longest=LONGEST_NAME), alias=alias, status=status
    )
    changes.everything_changed(class_id)
    return student


@writes
def join(class_id: str, *, name: str) -> Student:
    classroom = lookups.lock_class(class_id)
    waits = classroom.approves_newcomers or has_roster(classroom)
    status = Student.Status.WAITING if waits else Student.Status.ADMITTED
    return add_student(class_id, name=name, status=status)
