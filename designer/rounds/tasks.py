from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from designer.models.rounds import Round
from designer.rounds import running, scoring
from live.tasks import chore


@shared_task
def score_round(round_id: str) -> None:
    scoring.score_round(round_id)


@chore()
def close_and_score_rounds() -> None:
    # A pause stops only a lesson's clock.
    ticking = Q(status=Round.Status.OPEN) | Q(status=Round.Status.PAUSED, mode=Round.Mode.HOMEWORK)
    for round in Round.objects.filter(ticking, deadline__lte=timezone.now()):
        if running.is_overdue(round):  # Homework may wait for weeks: it need not be locked to look.
            running.close_if_overdue(round.id)
    for round_id in Round.objects.filter(status=Round.Status.CLOSED).values_list("id", flat=True):
        scoring.score_round(round_id)
