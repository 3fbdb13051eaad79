"""When a sample class's made-up students take a bot's step: at a child's pace."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import partial
from random import Random

from django.utils import timezone

from classroom.games import Bot, Move
from classroom.models import Activity
from designer.models.rounds import Round
from designer.models.tables import TableGame
from designer.rounds import bots as sheets
from designer.tables import bots, playing
from designer.tables.table import Table, load

# The chance of acting in any one second. The strongest ask for one cell at a time, so more often.
PACE = {1: 0.25, 2: 0.3, 3: 0.7}
LOOK_AT_RESULTS = timedelta(seconds=8)


def moves_due(activity: Activity, students: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    ready = {id: each for id, each in students.items() if rng.random() < PACE[each.strength]}
    for round in filter(sheets.can_be_played, Round.objects.filter(id=activity.id)):
        done = set(round.sheets.filter(handed_in=True).values_list("student", flat=True))
        yield from (
            partial(sheets.step, round.id, ready[id], rng) for id in ready if id not in done
        )
    for table in load(TableGame.objects.filter(id=activity.id, paused_at=None)):
        for seat in bots.owing(table):
            if seat.student_id in ready:
                yield partial(bots.step, table, ready[seat.student_id], rng)
        if table.round and _may_move_on(table, table.round, students):
            first = students[table.people[0].student_id].viewer
            yield partial(playing.leave_results, first, table.game.id, after=table.round.id)


def _may_move_on(table: Table, round: Round, students: Mapping[str, Bot]) -> bool:
    """A timer, or a real person at the table, is left to do it."""
    if table.game.deadline or {seat.student_id for seat in table.people} - students.keys():
        return False
    scored_at = round.activity.ended_at if round.activity else None
    return bool(table.people and scored_at and scored_at + LOOK_AT_RESULTS <= timezone.now())
