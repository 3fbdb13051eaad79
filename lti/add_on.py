"""This app as the classroom knows it."""

from django.db.models import F

from classroom.add_ons import AddOn
from classroom.models import Student, Teacher
from lti.models import Learner


def merge(keep: Student, drop: Student) -> None:
    drop.learners.update(student=keep)


def export(student: Student) -> list[dict[str, object]]:
    return [_exported(each) for each in student.learners.select_related("platform")]


def _exported(learner: Learner) -> dict[str, object]:
    fields = ("points", "out_of", "state", "sent_points", "sent_at")
    return {
        "issuer": learner.platform.issuer,
        "subject": learner.subject,
        "name": learner.name,
        "left": learner.left,
        "grades": list(learner.scores.order_by("id").values(*fields, title=F("column__title"))),
    }


def lock_out(teacher: Teacher) -> None:
    teacher.instructors.update(locked=True)


LTI = AddOn(slug="lti", merge=merge, export=export, lock_out=lock_out)
