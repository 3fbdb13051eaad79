"""A learner arrives in their own seat.

A seat from before the course was tied becomes theirs by its personal code, or by the teacher's
word: in the class list's preview, at the door, or by merging. A name alone opens none.
"""

from classroom import lookups
from classroom.joining import seats
from classroom.models import Student
from classroom.rosters.cells import words
from classroom.students import editing, merging
from common.refusals import Invalid, NotOpen
from common.text import say
from live.viewers import Viewer
from live.writer import writes
from lti import refusals
from lti.claims import Launch
from lti.courses import unnamed
from lti.models import Course, Learner


@writes
def arrive(course: Course, launch: Launch) -> Student:
    classroom = lookups.lock_class(course.classroom_id)
    known = course.learners().filter(subject=launch.subject).select_related("student").first()
    if known:
        return _come_back(course, known, launch)
    if classroom.archived:
        raise refusals.class_is_over()
    # With a second seat, they could reveal a sheet in one and copy it into the other.
    status = Student.Status.WAITING if _may_have_a_seat(course, launch) else Student.Status.ADMITTED
    name = launch.name or unnamed.name_for(launch.subject)
    student = seats.add_student(classroom.id, name=name, status=status)
    student.learners.create(platform=course.platform, subject=launch.subject, name=launch.name)
    return student


def _come_back(course: Course, learner: Learner, launch: Launch) -> Student:
    student = learner.student
    if student.is_removed:
        raise refusals.removed()
    if launch.name and not learner.name and unnamed.is_stand_in(student.name, learner.subject):
        editing.set_values(student, {"name": launch.name})
    if learner.left or launch.name not in ("", learner.name):
        Learner.objects.filter(id=learner.id).update(left=False, name=launch.name or learner.name)
        course.note_change()
    return student


def _may_have_a_seat(course: Course, launch: Launch) -> bool:
    """“Zoë Müller” may be Zoe, or Zoë Anna Müller."""
    own = set(words(launch.name))
    for name, email in course.untied_seats().values_list("name", "email"):
        theirs = set(words(name))
        if own and theirs and (own <= theirs or theirs <= own):
            return True
        if email and email.casefold() == launch.email.casefold():
            return True
    return False


def may_claim(course: Course, student: Student) -> bool:
    """Whether there is an earlier seat that could be theirs, and nothing to lose with this one."""
    is_tied = course.learners().filter(student=student).exists()
    used = course.untied_seats().admitted().exclude(arrived=False, results=None, listed=False)
    waits = student.status == Student.Status.WAITING
    return is_tied and not student.results.exists() and (waits or used.exists())


def is_unnamed(course: Course, student: Student) -> bool:
    subjects = course.learners().filter(student=student, name="").values_list("subject", flat=True)
    return any(unnamed.is_stand_in(student.name, subject) for subject in subjects)


@writes
def claim(course: Course, viewer: Viewer, opened: object) -> None:
    """`opened` is what the code that they typed opens."""
    lookups.lock_class(course.classroom_id)
    own = lookups.own_seat(viewer)
    if not isinstance(opened, Student) or opened.classroom_id != own.classroom_id:
        raise Invalid(say("That code is not right. Check it and try again."))
    if opened == own:  # A second tap.
        return
    seat = course.untied_seats().admitted().filter(id=opened.id).first()
    if not (seat and may_claim(course, own)):
        raise NotOpen(say("That seat cannot be yours by its code. Ask your teacher."))
    merging.make_one(seat, own, {})


@writes
def take_name(course: Course, viewer: Viewer, *, name: str) -> None:
    lookups.lock_class(course.classroom_id)
    if is_unnamed(course, student := lookups.own_seat(viewer)):
        editing.set_values(student, {"name": name})
