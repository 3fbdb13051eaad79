from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from classroom import aliases, changes, codes, lookups, namesakes
from classroom.models import Classroom, Student
from classroom.models.classes import LARGEST_CLASS
from common.refusals import NotOpen
from common.text import say
from live.prepared import Prepared
from live.writer import writes

# Together these leave room for the teacher's own additions, however many names are sent.
MOST_UNASKED = 350
MOST_WAITING = 350

_PRESENT = (Student.Status.ADMITTED, Student.Status.WAITING)
_CLASS = Prepared(lambda code: Classroom.objects.filter(code=code, archived=False))
_STUDENT = Prepared(lambda code: Student.objects.filter(code=code, status__in=_PRESENT))


def class_with_code(code: str) -> Classroom | None:
    return _CLASS.first(codes.as_typed(code))


def student_with_code(code: str) -> Student | None:
    return _STUDENT.first(codes.as_typed(code))


def has_roster(classroom: Classroom) -> bool:
    return classroom.students.admitted().filter(listed=True).exists()


def is_in_use(classroom: Classroom, name: str) -> bool:
    """Not by a seat on the class list that still waits for its student."""
    seats = classroom.students.filter(Q(arrived=True) | Q(listed=False))
    names = seats.exclude(status=Student.Status.BOT).values_list("name", flat=True)
    return namesakes.look_of(name) in map(namesakes.look_of, names)


def check_room(size: int) -> None:
    if size > LARGEST_CLASS:
        raise NotOpen(say("A class holds %(limit)s students at most.", limit=LARGEST_CLASS))


def add_students(classroom: Classroom, students: Sequence[Student]) -> None:
    """Save unsaved students, holding the class's lock."""
    lookups.undeleted(classroom)
    taken = list(classroom.students.values_list("alias", flat=True))
    check_room(len(taken) + len(students))
    now = timezone.now()
    drawn = aliases.new_aliases(len(students), taken=taken)
    for place, student in enumerate(students):
        student.classroom = classroom
        student.alias = drawn[place]
        # A later import pairs namesakes by this order, which a coarse clock would lose.
        student.joined_at = now + timedelta(microseconds=place)
    Student.objects.bulk_create(students)


@writes
def add_student(
    class_id: str, *, name: str, status: Student.Status = Student.Status.ADMITTED
) -> Student:
    """Always a new seat: a name opens nobody else's."""
    student = Student(name=name, status=status)
    add_students(lookups.lock_class(class_id), [student])
    if status == Student.Status.WAITING:
        namesakes.tell_apart(class_id)
        changes.class_changed(class_id)  # No round, game or match shows a newcomer.
    else:
        changes.everything_changed(class_id)
    student.refresh_from_db(fields=["namesake"])
    return student


@writes
def join(class_id: str, *, name: str, must_wait: bool = False) -> Student:
    classroom = lookups.lock_class(class_id)
    if not (
        must_wait
        or classroom.approves_newcomers
        or has_roster(classroom)
        or classroom.students.enrolled().count() >= MOST_UNASKED
    ):
        return add_student(class_id, name=name)
    if classroom.students.waiting().count() >= MOST_WAITING:
        raise NotOpen(say("Too many people are waiting to join. Tell your teacher."))
    return add_student(class_id, name=name, status=Student.Status.WAITING)


@writes
def start_approving(class_id: str) -> None:
    if Classroom.objects.filter(id=class_id, approves_newcomers=False).update(
        approves_newcomers=True
    ):
        changes.class_changed(class_id)
