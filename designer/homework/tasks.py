"""Homework opens here. It is closed and scored by the chore that every round shares."""

from django.utils import timezone

from designer.homework import running
from designer.models.rounds import Round
from live.tasks import chore


@chore()
def open_homework() -> None:
    due = Round.objects.filter(
        status=Round.Status.SCHEDULED, mode=Round.Mode.HOMEWORK, opens_at__lte=timezone.now()
    )
    for class_id, round_id in due.values_list("classroom_id", "id"):
        running.open_if_due(class_id, round_id)
