"""A student offers a pattern for the whole class to play, and the teacher picks or declines it."""

from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet

from classroom import changes, lookups
from classroom.models import Student
from common.refusals import Stale
from common.text import say
from designer.models.rounds import Round
from designer.models.studio import Submission
from designer.rounds.starting import start_class_round
from designer.studio import library
from live.viewers import Viewer
from live.writer import writes


def waiting(class_id: str) -> QuerySet[Submission]:
    """Oldest first."""
    return Submission.objects.select_related("student").filter(
        student__classroom=class_id, student__status=Student.Status.ADMITTED, declined=False
    )


def still_waiting(class_id: str, submission_id: str) -> Submission:
    if submission := waiting(class_id).filter(id=submission_id).first():
        return submission
    raise Stale(say("That pattern is no longer waiting. Its author may have sent another."))


@writes
def send(student: Viewer, pattern_id: str) -> None:
    """It takes the place of whatever the student sent before."""
    design = library.own_pattern(student, pattern_id).design
    take_back(student)
    Submission.objects.create(student_id=student.id, **asdict(design))


@writes
def take_back(student: Viewer) -> None:
    changes.class_changed(lookups.own_seat(student).classroom_id)
    Submission.objects.filter(student=student.id).delete()


@writes
def decline(teacher: Viewer, class_id: str, submission_id: str) -> None:
    lookups.taught_class(teacher, class_id, lock=True)
    submission = still_waiting(class_id, submission_id)
    submission.declined = True
    submission.save(update_fields=["declined"])
    changes.class_changed(class_id)


@writes
def play(teacher: Viewer, class_id: str, submission_id: str, **options: Any) -> Round:
    """Its author is the round's Designer."""
    lookups.taught_class(teacher, class_id, lock=True)
    submission = still_waiting(class_id, submission_id)
    submission.delete()
    return start_class_round(
        teacher, class_id, submission.design, designer=submission.student, **options
    )
