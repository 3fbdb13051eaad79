"""Homework, for the cards on a class's pages."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django import template
from django.utils import timezone

from classroom.models import Activity, Classroom
from common.clock import Clock
from designer.models.rounds import Round, Sheet
from designer.rounds import running
from live.prepared import Prepared
from live.viewers import Viewer

register = template.Library()

MARKS_STAY = timedelta(days=7)

_ACTIVITIES = Prepared(
    lambda id: Activity.objects.filter(classroom=id, round__mode=Round.Mode.HOMEWORK).only(
        "ended_at"
    )
)
_ROUNDS = Prepared(
    lambda *ids: Round.objects.filter(id__in=ids).select_related("activity").order_by("deadline")
)
_OPEN = Prepared(
    lambda id: (
        Round.objects.filter(classroom=id, mode=Round.Mode.HOMEWORK, status__in=Round.RUNNING)
        .select_related("activity")
        .order_by("deadline")
    )
)
_HANDED_IN = Prepared(
    lambda *ids: Sheet.objects.filter(round__in=ids, handed_in=True).only("round")
)
_OWN = Prepared(lambda student, *ids: Sheet.objects.filter(student=student, round__in=ids))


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


def _homework(classroom: Classroom) -> list[Round]:
    """What is to come, open or lately scored."""
    since = timezone.now() - MARKS_STAY
    listed = (each for each in _ACTIVITIES.all(classroom.id) if (each.ended_at or since) >= since)
    return _ROUNDS.all(*(each.id for each in listed))


@register.simple_tag
def homework_set(classroom: Classroom) -> list[tuple[Round, int]]:
    return _with_handed_in(_homework(classroom))


@register.simple_tag
def open_homework(classroom: Classroom) -> list[tuple[Round, int]]:
    return _with_handed_in(_OPEN.all(classroom.id))


def _with_handed_in(rounds: list[Round]) -> list[tuple[Round, int]]:
    handed_in = Counter(sheet.round_id for sheet in _HANDED_IN.all(*(r.id for r in rounds)))
    return [(round, handed_in[round.id]) for round in rounds]


@register.simple_tag
def homework_for(viewer: Viewer, classroom: Classroom) -> list[Task]:
    """What is still to do comes first."""
    rounds = _homework(classroom)
    sheets = {sheet.round_id: sheet for sheet in _OWN.all(viewer.id, *(r.id for r in rounds))}
    tasks = (Task(round, sheets.get(round.id)) for round in rounds)
    return sorted(tasks, key=lambda each: not each.is_open)
