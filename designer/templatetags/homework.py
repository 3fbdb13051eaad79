"""Homework, for the cards on a class's pages."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django import template
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from classroom.models import Classroom
from designer.models.rounds import Round, Sheet
from live.viewers import Viewer

register = template.Library()

MARKS_STAY = timedelta(days=7)


@dataclass(frozen=True)
class Task:
    round: Round
    sheet: Sheet | None
    due: datetime | None

    @property
    def is_open(self) -> bool:
        return self.round.is_running and self.due is not None and self.due > timezone.now()


def _homework(classroom: Classroom) -> QuerySet[Round]:
    homework = classroom.rounds.filter(mode=Round.Mode.HOMEWORK).select_related("activity")
    old = Q(status=Round.Status.SCORED, activity__ended_at__lt=timezone.now() - MARKS_STAY)
    return homework.exclude(old).order_by("deadline")


@register.simple_tag
def homework_set(classroom: Classroom) -> QuerySet[Round]:
    handed_in = Count("sheets", filter=Q(sheets__handed_in=True))
    return _homework(classroom).annotate(handed_in=handed_in)


@register.simple_tag
def homework_for(viewer: Viewer, classroom: Classroom) -> list[Task]:
    """What is still to do comes first."""
    rounds = list(_homework(classroom))
    sheets = {s.round_id: s for s in Sheet.objects.filter(student=viewer.id, round__in=rounds)}

    def task(round: Round) -> Task:
        sheet = sheets.get(round.id)
        return Task(round, sheet, round.clock.longer(sheet.extra_seconds if sheet else 0).deadline)

    return sorted(map(task, rounds), key=lambda each: not each.is_open)
