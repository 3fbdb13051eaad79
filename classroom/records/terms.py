"""A class's terms. An activity belongs to the term in which it began."""

import re

from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom import changes, lookups
from classroom.models import Classroom, Result, Student, Term
from common.refusals import NotOpen, Stale
from common.text import say
from live import ids
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import writes


def chosen(classroom: Classroom, term_id: str | None) -> Term:
    """The term that an address asks for, or else the current one."""
    if not term_id:
        return classroom.current_term()
    if not re.fullmatch(ids.PATTERN, term_id):
        raise not_found()
    return lookups.one(classroom.terms.filter(id=term_id))


def students_of(term: Term) -> QuerySet[Student]:
    """A finished term keeps those removed since it ended, and gains none who joined since."""
    students = Student.objects.filter(classroom=term.classroom_id)
    if term.ended_at is None:
        return students.admitted()
    scored = Result.objects.filter(activity__term=term).values("student")
    return students.enrolled().filter(
        Q(status=Student.Status.ADMITTED) | Q(removed_at__gte=term.ended_at),
        Q(joined_at__lte=term.ended_at) | Q(id__in=scored),
    )


@writes
def rename(teacher: Viewer, class_id: str, term_id: str, *, name: str) -> None:
    term = chosen(lookups.taught_class(teacher, class_id, lock=True), term_id)
    term.name = name
    term.save(update_fields=["name"])
    changes.class_changed(class_id, "records")


@writes
def start_next(teacher: Viewer, class_id: str, term_id: str, *, name: str) -> Term:
    ending = _still_current(teacher, class_id, term_id)
    ending.ended_at = timezone.now()
    ending.save(update_fields=["ended_at"])
    changes.class_changed(class_id, "records")
    return Term.objects.create(classroom_id=class_id, name=name, started_at=ending.ended_at)


@writes
def take_back(teacher: Viewer, class_id: str, term_id: str) -> Term:
    """Drop a term that was started by mistake, and carry on with the one before."""
    term = _still_current(teacher, class_id, term_id)
    before = Term.objects.filter(classroom_id=class_id).exclude(id=term.id).last()
    if before is None or term.activities.exists():
        raise NotOpen(say("Only a new term in which nothing has been played can be taken back."))
    term.delete()
    before.ended_at = None
    before.save(update_fields=["ended_at"])
    changes.class_changed(class_id, "records")
    return before


def _still_current(teacher: Viewer, class_id: str, term_id: str) -> Term:
    term = chosen(lookups.taught_class(teacher, class_id, lock=True), term_id)
    if term.ended_at:
        raise Stale(say("That term has already ended."))
    return term
