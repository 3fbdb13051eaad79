"""Celery tasks and chores."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from celery import shared_task
from django.utils import timezone

from common.refusals import NotFound
from designer.models.tables import Seat, TableGame
from designer.tables import bots, flow, running
from designer.tables.storing import lock, unfinished
from designer.tables.table import Table, load
from live import presence
from live.tasks import chore, queue_once
from live.thinking import UrgentThought
from live.writer import writes

BOTS_LOST_AFTER = timedelta(seconds=10)


@shared_task(base=UrgentThought)
def move_bots(game_id: str, call: int = 0) -> None:
    """`call` is sent only by an earlier release, whose tasks may still be in the queue."""
    with suppress(NotFound):  # The game was deleted meanwhile.
        bots.move(game_id)


@chore()
def meet_table_deadlines() -> None:
    due = TableGame.objects.filter(deadline__lte=timezone.now(), paused_at=None)
    for game_id in due.filter(classroom__archived=False).values_list("id", flat=True):
        _locked(game_id, running.meet_deadline)


@chore(every=5)
def call_lost_bots() -> None:
    lost = TableGame.objects.filter(bots_due__lte=timezone.now() - BOTS_LOST_AFTER)
    for game_id in lost.filter(classroom__archived=False).values_list("id", flat=True):
        queue_once(flow.BOTS_TASK, game_id)


@chore(every=5)
def unblock_tables() -> None:
    tables = load(unfinished().filter(alone=False, paused_at=None, classroom__archived=False))
    if not tables:
        return
    present = presence.present([seat.student_id for table in tables for seat in table.people])
    for table in tables:
        if table.game.goes_on_at or running.waits_only_for_the_absent(table, present):
            _locked(table.game.id, partial(running.mind_the_absent, present=present))
        elif _waits_for_nobody(table):
            _locked(table.game.id, flow.advance)


def _waits_for_nobody(table: Table) -> bool:
    if table.game.is_designing:
        return all(seat.turn == Seat.Turn.READY for seat in table.to_come)
    return table.running_round is not None and not table.awaited


@writes
def _locked(game_id: str, change: Callable[[Table], None]) -> None:
    change(lock(game_id))
