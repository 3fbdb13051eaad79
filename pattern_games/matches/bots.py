"""Bots think outside any lock, on their own seat's view. `playing.wake` then makes the move."""

from random import Random

from django.utils import timezone

from live import tasks, thinking
from live.writer import writes
from pattern_games.matches import storing
from pattern_games.matches.starting import DICE
from pattern_games.models import Match


def plan(match_id: str) -> None:
    match = Match.objects.filter(id=match_id, think_at__isnull=False).first()
    if match is None:
        return
    now, plans = match.now(), []
    for seat in match.table:
        if seat.bot and seat.number not in match.state.resigned:
            view = match.rules.view(match.state, seat.number)
            whims = Random(DICE.getrandbits(64))  # Never the dice themselves.
            if chosen := thinking.think(match.rules.bots[seat.bot], view, now, whims):
                plans.append(storing.BotPlan(seat.number, chosen.move, now + chosen.delay))
    # Any move makes every bot think again, so only the soonest plan matters.
    _keep(match, min(plans, key=lambda each: each.at, default=None))


@writes
def _keep(seen: Match, plan: storing.BotPlan | None) -> None:
    match = storing.lock(seen.id)
    if match.think_at is None or _position(match) != _position(seen):
        return
    match.bot_plan, match.think_at = plan.to_json() if plan else None, None
    match.wake_at = storing.next_timer(match)
    match.save(update_fields=["bot_plan", "think_at", "wake_at"])  # No view shows a plan.
    if plan and match.wake_at:
        wait = max(0.0, plan.at - match.now())
        tasks.queue("pattern_games.tasks.wake_match", match.id, countdown=wait)


def _position(match: Match) -> tuple[int, list[str]]:
    return match.logged, [seat.bot for seat in match.table]


@writes
def ask_again(match_id: str) -> None:
    """The task was lost, or its queue is long."""
    later = timezone.now() + storing.ASK_BOTS_AGAIN_AFTER
    if Match.objects.filter(id=match_id, think_at__isnull=False).update(think_at=later):
        tasks.queue("pattern_games.tasks.plan_bots", match_id)
