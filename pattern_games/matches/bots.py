"""The one step for whoever is not a person: a bot, a made-up student, or the turn clock.

Bots think outside any lock, on their own seat's view. `step` then makes the move that is due.
"""

from collections.abc import Mapping
from random import Random

from common.refusals import Refusal
from live import tasks, thinking
from live.writer import writes
from pattern_games.matches import playing, running, storing
from pattern_games.matches.starting import DICE
from pattern_games.matches.storing import BotPlan
from pattern_games.models import Match


def plan(match_id: str, made_up: Mapping[str | None, str] | None = None) -> None:
    """`made_up` gives, by id, the strengths of students who are to play as bots."""
    match = Match.objects.filter(id=match_id).first()
    if match is None or not _needs_plan(match) or not (match.think_at or made_up):
        return
    now, plans = match.now(), []
    for seat in match.table:
        strength = seat.bot or (made_up or {}).get(seat.student_id)
        if strength and seat.number not in match.state.resigned:
            view = match.rules.view(match.state, seat.number)
            whims = Random(DICE.getrandbits(64))  # Never the dice themselves.
            if chosen := thinking.think(match.rules.bots[strength], view, now, whims):
                plans.append(BotPlan(seat.number, chosen.move, now + chosen.delay))
    if plans or match.think_at:
        # Any move makes every bot think again, so only the soonest plan matters.
        _keep(match, min(plans, key=lambda each: each.at, default=None))


def _needs_plan(match: Match) -> bool:
    return not (match.is_finished or match.bot_plan)


@writes
def _keep(seen: Match, plan: BotPlan | None) -> None:
    match = storing.lock(seen.id)
    if not _needs_plan(match) or _position(match) != _position(seen):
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
def step(match_id: str) -> None:
    """Do whatever is due. It is harmless to call this early, or twice."""
    match = storing.lock(match_id)
    if match.status != Match.Status.PLAYING:
        return
    now = match.now()
    if (ended := match.rules.advance(match.state, now)).events:
        storing.take_step(match, ended)
    elif playing.is_out_of_time(match):
        late = match.table[match.state.turn]
        storing.set_missed(late, late.missed + 1)
        storing.take_step(match, match.rules.time_out(match.state, now, DICE))
        if match.is_unattended:
            running.stop_clock(match)
    elif match.bot_plan and (plan := BotPlan.from_json(match.bot_plan)).at <= now:
        try:
            playing.play(match, plan.seat, plan.move, version=match.outdated_at)
        except Refusal:  # A bot is refused as a person would be, and thinks again.
            storing.ask_bots(match)
            storing.save(match)
