"""Which class a course has, and which account an instructor."""

from collections.abc import Collection
from typing import Any

from django.db.models import Model, QuerySet

from classroom import changes, languages, lookups
from classroom.accounts.managing import delete_teacher
from classroom.class_settings.deleting import delete_class
from classroom.joining import seats
from classroom.models import Classroom, Link, SignIn, Teacher, Term
from classroom.students import editing
from common.refusals import Invalid, NotFound
from common.text import say
from live.prepared import Prepared
from live.viewers import Viewer
from live.writer import writes
from lti.courses import unnamed
from lti.grades import columns
from lti.models import Course

_COURSE = Prepared(
    lambda id: Course.objects.filter(classroom=id).select_related("platform", "classroom")
)


def course_of(class_id: str) -> Course | None:
    return _COURSE.first(class_id)


def taught_course(teacher: Viewer, class_id: str, *, lock: bool = False) -> Course:
    lookups.taught_class(teacher, class_id, lock=lock)
    if course := course_of(class_id):
        return course
    raise NotFound(say("This class is not tied to a course. Open the site from the course."))


def other_classes(teacher: Viewer, course: Course) -> list[Classroom]:
    return languages.by_name(
        _in_use(teacher).exclude(id=course.classroom_id).select_related("course")
    )


def _in_use(teacher: Viewer) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teachers=teacher.id, archived=False, sample=False)


def swap_class(teacher: Viewer, class_id: str, *, wanted_id: str) -> None:
    """The class that the course had is deleted only if there is nothing in it."""
    if _swap(teacher, class_id, wanted_id):
        delete_class(teacher, class_id)


@writes
def _swap(teacher: Viewer, class_id: str, wanted_id: str) -> bool:
    if not _in_use(teacher).exclude(id=class_id).filter(id=wanted_id).exists():
        raise Invalid(say("Choose one of your other classes."))
    for each in sorted([class_id, wanted_id]):  # In one order, so that two never wait for ever.
        lookups.lock_class(each)
    course = taught_course(teacher, class_id)
    Course.objects.filter(classroom=wanted_id).delete()
    columns.forget_grades(course)
    Course.objects.filter(id=course.id).update(
        classroom=wanted_id, graded=0, tries=0, retry_at=None, stored_problem=None
    )
    changes.class_changed(wanted_id)
    return is_empty(course.classroom)


def is_empty(classroom: Classroom) -> bool:
    """It has no student, nothing played and nothing prepared."""
    return not any(
        relation.related_model._base_manager.filter(**{relation.field.name: classroom}).exists()
        for relation in _pointing_at(Classroom, besides=(Term, Link))
    )


def _pointing_at(model: type[Model], *, besides: Collection[type[Model]]) -> list[Any]:
    """Whatever the games keep for a class or a teacher, which this app cannot name."""
    relations = model._meta.related_objects
    return [each for each in relations if each.one_to_many and each.related_model not in besides]


@writes
def untie(teacher: Viewer, class_id: str) -> None:
    """The class stays, with everyone in it. The course's next launch makes a new one."""
    course = taught_course(teacher, class_id, lock=True)
    course.learners().delete()
    course.delete()
    changes.class_changed(class_id)


@writes
def untie_seat(teacher: Viewer, class_id: str, *, student_id: str, learner_id: str) -> None:
    """The learner gets an empty seat, and so the grades that were sent for them are cleared."""
    course = taught_course(teacher, class_id, lock=True)
    learner = course.learners().filter(id=learner_id, student=student_id).first()
    if not learner:  # A second tap.
        return
    # The list's ids would match them to this seat again.
    editing.set_values(learner.student, {"sis_id": "", "email": ""})
    editing.reset_code(teacher, class_id, student_id)
    if learner.left:
        learner.delete()
    else:
        name = learner.name or unnamed.name_for(learner.subject)
        learner.student = seats.add_student(class_id, name=name)
        learner.save(update_fields=["student"])


def is_made_by_launch(teacher: Teacher) -> bool:
    return not (teacher.has_usable_password() or teacher.is_owner) and teacher.instructors.exists()


@writes
def swap_account(made: Teacher, kept: Teacher) -> None:
    """`kept` gets the other's way in, classes, patterns and plans."""
    for classroom in made.classes.order_by("id"):
        changes.class_changed(classroom.id)
        kept.classes.add(classroom)
    for relation in _pointing_at(Teacher, besides=(SignIn, Link)):
        owned = relation.related_model._base_manager.filter(**{relation.field.name: made})
        owned.update(**{relation.field.name: kept})
    delete_teacher(made)
