"""A game's clock: pauses, timers, and going on without the absent. Needs the table locked."""

from collections.abc import Callable, Container
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from classroom import activities, changes, lookups, whereabouts
from classroom.models import Activity
from classroom.whereabouts import Others
from common.refusals import NotOpen
from common.text import say
from designer.models.tables import Seat
from designer.rounds import running as rounds
from designer.rounds.starting import check_timer
from designer.tables import flow
from designer.tables.storing import in_the_room, lock, save
from designer.tables.table import Table
from live.viewers import Viewer
from live.writer import writes

# Long enough to find the Wi-Fi again, or to wake a phone.
WAIT_FOR_THE_ABSENT = timedelta(minutes=2)


def pause(table: Table) -> None:
    game = table.game
    game.clock, game.goes_on_at = game.clock.pause(timezone.now()), None
    if table.running_round:
        rounds.pause(table.running_round)
    save(game)


def suspend(table: Table) -> None:
    """Until next lesson: paused, and off the students' home pages."""
    pause(table)
    activities.set_state(table.game.activity, Activity.State.SUSPENDED)


def resume(table: Table, others: Others) -> None:
    game = table.game
    if table.is_paused or others is not Others.STAY:
        whereabouts.call(game.activity, others)
    if game.alone and game.is_suspended:  # It calls nobody.
        activities.set_state(game.activity, Activity.State.CURRENT)
    game.clock = game.clock.resume(timezone.now())
    if table.running_round:
        rounds.unpause(table.running_round)
    flow.call_bots(table)
    flow.advance(table)


@writes
def at_every_table(teacher: Viewer, class_id: str, change: Callable[[Table], None]) -> None:
    lookups.taught_class(teacher, class_id, lock=True)
    for game in in_the_room(class_id):
        change(lock(game.id))


@writes
def resume_all(teacher: Viewer, class_id: str, others: Others) -> int:
    """Answers with how many stay suspended, because a player is wanted at another of them."""
    lookups.taught_class(teacher, class_id, lock=True)
    games = in_the_room(class_id).exclude(paused_at=None).select_related("activity")
    wanted = {game.id: game.activity for game in games.order_by("-activity__called_at")}
    chosen = whereabouts.resumable(class_id, wanted, others)
    for game_id in chosen:
        resume(lock(game_id), Others.STAY)
    if chosen:
        changes.show_on_wall(class_id, reverse("tables-projector", args=[class_id]))
    return len(wanted) - len(chosen)


def add_time(table: Table, *, seconds: int) -> None:
    check_timer(seconds)
    if table.running_round:
        rounds.add_time(table.running_round, seconds=seconds)
        return
    game = table.game
    game.clock, game.out_of_time = game.clock.add(seconds, timezone.now()), False
    save(game)


def stop_designing(table: Table) -> None:
    """Play begins with the patterns that are in, or with the first that comes."""
    if not table.game.is_designing:
        raise NotOpen(say("This table is already playing."))
    table.game.out_of_time, table.game.deadline = True, None
    flow.advance(table)


def meet_deadline(table: Table) -> None:
    game, now = table.game, timezone.now()
    if game.paused_at or not game.clock.is_up(now):
        return
    if table.round:
        if table.round.is_scored:
            flow.next_turn(table)
    elif all(seat.design_clock(game).is_up(now) for seat in table.awaited):
        stop_designing(table)


def waits_only_for_the_absent(table: Table, present: Container[str]) -> bool:
    """Someone must be there to be kept waiting: if the whole room is offline, nobody is."""
    hidden = table.round and table.round.pattern_hidden
    return (
        bool(table.awaited and not hidden and not table.is_paused)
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
