import logging
from contextlib import suppress

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from common.refusals import NotFound
from live.tasks import chore, queue_once
from live.thinking import UrgentThought
from pattern_games.matches import bots, challenges, scoring
from pattern_games.models import Match

logger = logging.getLogger(__name__)

# A match may be deleted, with its class, while a task for it waits.


@shared_task(base=UrgentThought)
def plan_bots(match_id: str) -> None:
    with suppress(NotFound):
        bots.plan(match_id)


@shared_task
def wake_match(match_id: str) -> None:
    with suppress(NotFound):
        bots.step(match_id)


@shared_task
def record_match(match_id: str) -> None:
    with suppress(NotFound):
        scoring.record_if_owed(match_id)


@chore()
def tend_matches() -> None:
    now = timezone.now()
    due = Match.objects.filter(Q(wake_at__lte=now) | Q(think_at__lte=now))
    for match in due.only("game", "status", "think_at", "wake_at"):
        try:
            if match.is_finished:
                record_match(match.id)
            elif match.wake_at and match.wake_at <= now:
                wake_match(match.id)
            else:
                queue_once("pattern_games.tasks.plan_bots", match.id)
        except Exception:  # One damaged match must not stop every other match's timers.
            logger.exception("Could not tend the match %s.", match.id)


chore(every=5)(challenges.drop_expired)
