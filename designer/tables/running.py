"""A game's clock: pauses, timers, and going on without the absent. Needs the table locked."""

from collections.abc import Container
from datetime import timedelta

from django.utils import timezone

from classroom import activities
from classroom.models import Activity
from common.refusals import NotOpen
from common.text import say
from designer.models.tables import Seat
from designer.rounds import running as rounds
from designer.rounds.starting import check_timer
from designer.tables import flow
from designer.tables.table import Table

# Long enough to find the Wi-Fi again, or to wake a phone.
WAIT_FOR_THE_ABSENT = timedelta(minutes=2)


def pause(table: Table) -> None:
    game = table.game
    game.paused_at, game.goes_on_at = flow.clock(game), None
    if table.running_round:
        rounds.pause(table.running_round)
    flow.save(game)


def suspend(table: Table) -> None:
    """Until next lesson: paused, and off the students' home pages."""
    pause(table)
    activities.set_state(table.game.activity, Activity.State.SUSPENDED)


def resume(table: Table) -> None:
    game = table.game
    if game.is_suspended:
        activities.set_state(game.activity, Activity.State.CURRENT)
    if game.deadline and game.paused_at:
        game.deadline += timezone.now() - game.paused_at
    game.paused_at = None
    if table.running_round:
        rounds.resume(table.running_round)
    flow.call_bots(table)
    flow.advance(table)


def add_time(table: Table, *, seconds: int) -> None:
    check_timer(seconds)
    if table.running_round:
        rounds.add_time(table.running_round, seconds=seconds)
        return
    game = table.game
    game.deadline = (game.deadline or flow.clock(game)) + timedelta(seconds=seconds)
    game.out_of_time = False
    flow.save(game)


def stop_designing(table: Table) -> None:
    """Play begins with the patterns that are in, or with the first that comes."""
    if not table.game.is_designing:
        raise NotOpen(say("This table is already playing."))
    table.game.out_of_time, table.game.deadline = True, None
    flow.advance(table)


def meet_deadline(table: Table) -> None:
    game, now = table.game, timezone.now()
    if game.paused_at or not game.deadline or game.deadline > now:
        return
    if table.round:
        if table.round.is_scored:
            flow.next_turn(table)
    elif all((seat.design_deadline(game) or now) <= now for seat in table.awaited):
        stop_designing(table)


def waits_only_for_the_absent(table: Table, present: Container[str]) -> bool:
    """Someone must be there to be kept waiting: if the whole room is offline, nobody is."""
    hidden = table.round and table.round.pattern_hidden
    paused = table.game.paused_at or (table.round and table.round.paused_at)
    return (
        bool(table.awaited and not hidden and not paused)
        and not any(seat.student.is_bot or seat.student_id in present for seat in table.awaited)
        and any(seat.student_id in present for seat in table.people)
    )


def mind_the_absent(table: Table, present: Container[str]) -> None:
    game, now = table.game, timezone.now()
    if not waits_only_for_the_absent(table, present):
        game.goes_on_at = None
    elif game.goes_on_at is None:
        game.goes_on_at = now + WAIT_FOR_THE_ABSENT
    elif game.goes_on_at > now:
        return
    else:
        game.goes_on_at = None
        if table.running_round:
            rounds.close(table.running_round)
        else:
            absent = game.seats.filter(id__in=[seat.id for seat in table.awaited])
            absent.update(turn=Seat.Turn.SKIPPED)
    flow.advance(table)
