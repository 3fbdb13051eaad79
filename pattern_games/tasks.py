import logging
from contextlib import suppress

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from common.refusals import NotFound
from live.tasks import chore
from live.thinking import Thought
from pattern_games.matches import bots, playing, scoring
from pattern_games.models import Match

logger = logging.getLogger(__name__)

# A match may be deleted, with its class, while a task for it waits.


@shared_task(base=Thought)
def plan_bots(match_id: str) -> None:
    with suppress(NotFound):
        bots.plan(match_id)


@shared_task
def wake_match(match_id: str) -> None:
    with suppress(NotFound):
        playing.wake(match_id)


@shared_task
def record_match(match_id: str) -> None:
    with suppress(NotFound):
        scoring.record_if_owed(match_id)


@chore()
def tend_matches() -> None:
    now = timezone.now()
    due = Match.objects.filter(Q(wake_at__lte=now) | Q(think_at__lte=now))
    for match in due.only("game", "status", "think_at"):
        try:
            if match.is_finished:
                record_match(match.id)
            elif match.think_at and match.think_at <= now:
                bots.ask_again(match.id)
            else:
                wake_match(match.id)
        except Exception:  # One damaged match must not stop every other match's timers.
            logger.exception("Could not tend the match %s.", match.id)
