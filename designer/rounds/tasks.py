from celery import shared_task
from django.utils import timezone

from designer.models.rounds import Round
from designer.rounds import revealing, running, scoring
from live.tasks import chore


@shared_task
def score_round(round_id: str) -> None:
    scoring.score_round(round_id)


@chore()
def close_and_score_rounds() -> None:
    ticking = Round.objects.filter(status__in=Round.RUNNING, clock_stopped_at=None)
    for round in ticking.filter(deadline__lte=timezone.now()).select_related("activity"):
        # Homework may wait for weeks: it need not be locked to look.
        if not round.overtime or round.overtime != len(running.with_extra_time(round)):
            running.meet_deadline(round.id)
    for round_id in Round.objects.filter(status=Round.Status.CLOSED).values_list("id", flat=True):
        scoring.score_round(round_id)


chore(every=60)(revealing.finish_forgotten)
