"""How a sample class's made-up students play Designer: from their own views, at a child's pace."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import partial
from random import Random

from django.utils import timezone
from django.utils.translation import gettext

from classroom.games import Bot, Move
from classroom.models import Activity
from common.grids import Grid
from designer import solver
from designer.models.rounds import Round
from designer.models.tables import TableGame
from designer.patterns import generator
from designer.rounds import playing as sheets
from designer.rounds.feed import round_views
from designer.tables import playing as tables
from designer.tables.bots import DIFFICULTY
from designer.tables.table import Table, load
from live import thinking

# The chance of acting in any one second. The strongest ask for one cell at a time, so more often.
PACE = {1: 0.25, 2: 0.3, 3: 0.7}
LOOK_AT_RESULTS = timedelta(seconds=8)


def moves_due(activity: Activity, stand_ins: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    ready = {id: each for id, each in stand_ins.items() if rng.random() < PACE[each.strength]}
    if activity.whole_class:
        for round in Round.objects.filter(id=activity.id):
            yield from _in_round(round, ready, rng)
        return
    for table in load(TableGame.objects.filter(id=activity.id, paused_at=None)):
        for seat in table.seated:
            if seat.owes_design and seat.student_id in ready:
                yield partial(_design, table.game, ready[seat.student_id], rng)
        if table.running_round:
            yield from _in_round(table.running_round, ready, rng)
        elif table.round and _may_move_on(table, table.round, stand_ins):
            first = stand_ins[table.people[0].student_id].viewer
            yield partial(tables.leave_results, first, table.game.id, after=table.round.id)


def _may_move_on(table: Table, round: Round, stand_ins: Mapping[str, Bot]) -> bool:
    """A timer, or a real person at the table, is left to do it."""
    if table.game.deadline or {seat.student_id for seat in table.people} - stand_ins.keys():
        return False
    scored_at = round.activity.ended_at if round.activity else None
    return bool(table.people and scored_at and scored_at + LOOK_AT_RESULTS <= timezone.now())


def _in_round(round: Round, ready: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    if round.status != Round.Status.OPEN or round.pattern_hidden:
        return
    for viewer, view in round_views(round.id, [each.viewer for each in ready.values()]).items():
        if (sheet := view["sheet"]) and not sheet["handed_in"]:
            known = tuple(sheet["revealed"])
            yield partial(_play, round.id, ready[viewer.id], known, view["symbols"], rng)


def _play(round_id: str, player: Bot, known: Grid, symbols: int, rng: Random) -> None:
    choice = thinking.think(solver.bot_decide, known, symbols, player.strength, _fork(rng))
    if isinstance(choice, solver.Ask):
        sheets.ask(player.viewer, round_id, cells=[str(cell) for cell in choice.cells])
    else:
        sheets.hand_in(player.viewer, round_id, grid=choice.grid)


def _design(game: TableGame, player: Bot, rng: Random) -> None:
    difficulty = DIFFICULTY[player.strength]
    made = thinking.think(
        generator.surprise, _fork(rng), symbols=game.symbols, difficulty=difficulty
    ).as_pattern(gettext)
    tables.design(player.viewer, game.id, grid=made.grid, title=made.title, rule=made.rule)


def _fork(rng: Random) -> Random:
    """The thinking process gets a copy, so `rng` itself would give everyone the same choices."""
    return Random(rng.getrandbits(64))
