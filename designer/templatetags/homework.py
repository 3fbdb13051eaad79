"""Homework, for the cards on a class's pages."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django import template
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from classroom.models import Classroom
from common.clock import Clock
from designer.models.rounds import Round, Sheet
from designer.rounds import running
from live.viewers import Viewer

register = template.Library()

MARKS_STAY = timedelta(days=7)


@dataclass(frozen=True)
class Task:
    round: Round
    sheet: Sheet | None

    @property
    def clock(self) -> Clock:
        return self.round.clock.longer(self.sheet.extra_seconds if self.sheet else 0)

    @property
    def due(self) -> datetime | None:
        return self.clock.resume(timezone.now()).deadline

    @property
    def is_open(self) -> bool:
        return self.round.is_running and not self.clock.is_up(timezone.now())

    @cached_property
    def scores_by(self) -> datetime | None:
        """The end of the longest extra time that scoring waits for, if it waits for any."""
        longer = running.with_extra_time(self.round)
        return longer[-1].clock.resume(timezone.now()).deadline if longer else None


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
    tasks = (Task(round, sheets.get(round.id)) for round in rounds)
    return sorted(tasks, key=lambda each: not each.is_open)
