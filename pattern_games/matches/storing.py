"""Loading a match under its lock, and saving it with whatever it is then waiting for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from classroom import lookups, whereabouts
from common.clock import extra_time
from common.refusals import NotOpen
from common.text import say
from live import pushes, tasks
from live.prepared import Prepared
from pattern_games.engine import Json, Step
from pattern_games.engine.stored import Stored
from pattern_games.models import LogLine, Match, Seat

ASK_BOTS_AGAIN_AFTER = timedelta(seconds=10)


@dataclass(frozen=True)
class BotPlan(Stored):
    seat: int
    move: Json
    at: float


_MATCH = Prepared(lambda id: Match.objects.select_related("classroom", "activity").filter(id=id))
_LOCKED_MATCH = Prepared(lambda id: _MATCH.query(id).select_for_update(of=["self"], no_key=True))


def load(match_id: str) -> Match | None:
    return _MATCH.first(match_id)


def lock_all(wanted: QuerySet[Match]) -> list[Match]:
    """Call this holding the class's lock."""
    rows = wanted.select_for_update(of=["self"], no_key=True).order_by("id")
    return list(rows.select_related("classroom", "activity").prefetch_related("seats__student"))


def lock(match_id: str) -> Match:
    """After its class, because any move may end it or let a player go."""
    lookups.lock_class(lookups.found(load(match_id)).classroom_id)
    return lookups.found(_LOCKED_MATCH.first(match_id))


def require_unfinished(match: Match) -> None:
    if match.is_finished:
        raise NotOpen(say("This match is over."))


def take_step(match: Match, step: Step[Any]) -> None:
    """Log the step's events and save the state that they led to."""
    mover, players = match.rules.to_move(match.state), match.players()
    moves = match.rules.moves_in(step.events)
    bots = {seat.number for seat in match.table if seat.bot}
    LogLine.objects.bulk_create(
        LogLine(match=match, number=number, event=event.to_json(), by_bot=event.seat in bots)
        for number, event in enumerate(step.events, match.logged)
    )
    match.logged += len(step.events)
    match.state, match.stored_state = step.state, step.state.to_json()
    if any(move.outdates for move in moves):
        match.outdated_at = match.classroom.view_version(match.version + 1)
    if step.state.finished:
        finish(match)
        return
    if resigned := players - match.players():
        whereabouts.release(match.activity, resigned)
    if mover != match.rules.to_move(step.state) or any(move.ends_turn for move in moves):
        start_turn(match)
    ask_bots(match)
    save(match)


def start_turn(match: Match) -> None:
    """Wind the turn clock, which does not time bots."""
    match.turn_ends = None
    mover = match.rules.to_move(match.state)
    if match.turn_clock and mover is not None:
        seat = match.table[mover]
        if seat.student and not seat.bot:
            seconds = match.rules.turn_seconds(match.state, match.turn_clock)
            match.turn_ends = match.now() + seconds + extra_time(seconds, seat.student.extra_time)


def set_missed(seat: Seat, missed: int) -> None:
    if seat.missed != missed:
        seat.missed = missed
        seat.save(update_fields=["missed"])


def ask_bots(match: Match) -> None:
    match.bot_plan = match.think_at = None
    if any(seat.bot for seat in match.table):
        match.think_at = timezone.now() + ASK_BOTS_AGAIN_AFTER
        tasks.queue_once("pattern_games.tasks.plan_bots", match.id)


def finish(match: Match) -> None:
    match.status = Match.Status.FINISHED
    match.paused_at = match.turn_ends = match.bot_plan = match.think_at = None
    match.wake_at = timezone.now()  # Its results are owed.
    save(match)
    whereabouts.release(match.activity, [seat.student_id or "" for seat in match.table])
    tasks.queue("pattern_games.tasks.record_match", match.id)


def create(matches: Sequence[Match]) -> None:
    """New ones of one class, each with its unsaved `table`, and their first turns under way."""
    for match in matches:
        start_turn(match)
        ask_bots(match)
        match.version, match.wake_at = match.version + 1, next_timer(match)
    Match.objects.bulk_create(matches)
    Seat.objects.bulk_create(seat for match in matches for seat in match.table)
    pushes.progressed("overviews", matches[0].classroom_id)


def save(match: Match) -> None:
    match.version += 1
    if not match.is_finished:
        match.wake_at = next_timer(match)
    match.save()
    pushes.changed("matches", match.id)
    pushes.progressed("overviews", match.classroom_id)


def next_timer(match: Match) -> datetime | None:
    if match.status != Match.Status.PLAYING:
        return None
    plan = BotPlan.from_json(match.bot_plan).at if match.bot_plan else None
    timers = (match.turn_ends, match.rules.next_change(match.state), plan)
    due = [seconds for seconds in timers if seconds is not None]
    return match.moment(min(due)) if due else None
