from celery import shared_task
from django.utils import timezone

from designer.models.rounds import Round
from designer.rounds import running, scoring
from live.tasks import chore


@shared_task
def score_round(round_id: str) -> None:
    scoring.score_round(round_id)


@chore()
def close_and_score_rounds() -> None:
    ids = Round.objects.values_list("id", flat=True)
    for round_id in ids.filter(status=Round.Status.OPEN, deadline__lte=timezone.now()):
        running.close_if_overdue(round_id)
    for round_id in ids.filter(status=Round.Status.CLOSED):
        scoring.score_round(round_id)
