"""When a sample class's made-up students take a bot's step: at a child's pace."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import partial
from random import Random

from django.utils import timezone

from classroom.games import Bot, Move
from classroom.models import Activity
from classroom.sample.cast import KEPT
from designer import solver
from designer.models.rounds import Round, by_team
from designer.models.tables import TableGame
from designer.models.together import Poll
from designer.rounds import bots as sheets
from designer.rounds.feed import round_views
from designer.rules.grid import parse_cell
from designer.tables import bots, playing
from designer.tables.table import Table, load
from designer.together import voting
from live import thinking

# The chance of acting in any one second. The strongest ask for one cell at a time, so more often.
PACE = {1: 0.25, 2: 0.3, 3: 0.7}
LOOK_AT_RESULTS = timedelta(seconds=8)


def moves_due(activity: Activity, students: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    ready = {id: each for id, each in students.items() if rng.random() < PACE[each.strength]}
    for round in filter(sheets.can_be_played, Round.objects.filter(id=activity.id)):
        yield from (_votes if round.is_together else _sheet_steps)(round, ready, rng)
    for table in load(TableGame.objects.filter(id=activity.id, paused_at=None)):
        for seat in bots.owing(table):
            if seat.student_id in ready:
                yield partial(bots.step, table, ready[seat.student_id], rng)
        if table.round and _may_move_on(table, table.round, students):
            first = students[table.people[0].student_id].viewer
            yield partial(playing.leave_results, first, table.game.id, after=table.round.id)


def _sheet_steps(round: Round, ready: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    """One member plays for a team, and none does where a person is on it."""
    rows = list(round.sheets.select_related("student").order_by("id"))
    idle = {row.student_id for row in rows if row.handed_in}
    for team in by_team(rows):
        has_person = any(row.student.bot_strength in ("", KEPT) for row in team)
        idle |= {row.student_id for row in team[0 if has_person and team[1:] else 1 :]}
    return (partial(sheets.step, round.id, ready[id], rng) for id in ready if id not in idle)


def _votes(round: Round, ready: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    if poll := Poll.objects.filter(round=round, shown=False).exclude(cell="").first():
        voted = set(poll.votes.values_list("voter", flat=True))
        for id in ready.keys() - voted:
            yield partial(_vote, round.id, poll.cell, ready[id], rng)


def _vote(round_id: str, cell: str, bot: Bot, rng: Random) -> None:
    """As likely for each symbol as the solver thinks it is."""
    view = round_views(round_id, [bot.viewer]).get(bot.viewer)
    if view and view["sheet"]:
        known, symbols = tuple(view["sheet"]["revealed"]), view["symbols"]
        mark = thinking.think(solver.hunch, known, symbols, parse_cell(cell), sheets.fork(rng))
        voting.vote(bot.viewer, round_id, cell=cell, mark=mark)


def _may_move_on(table: Table, round: Round, students: Mapping[str, Bot]) -> bool:
    """A timer, or a real person at the table, is left to do it."""
    if table.game.deadline or {seat.student_id for seat in table.people} - students.keys():
        return False
    scored_at = round.activity.ended_at if round.activity else None
    return bool(table.people and scored_at and scored_at + LOOK_AT_RESULTS <= timezone.now())
