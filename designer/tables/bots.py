"""Bots at a table. They see only their own views, and act through the same services as people."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from django.utils import translation

from common.refusals import Refusal
from designer import solver
from designer.models.rounds import Round
from designer.models.tables import Seat, TableGame
from designer.patterns import generator
from designer.practice.avoiding import class_fingerprints
from designer.rounds import playing as sheets
from designer.rounds.feed import round_views
from designer.tables import flow, playing
from designer.tables.table import Table, load, lock
from live import thinking, wire
from live.writer import writes

# Seconds between questions, so that a Designer can watch a sheet fill.
PACE = 1.0
DIFFICULTY = {1: "easy", 2: "medium", 3: "hard"}


def move(game_id: str, call: int) -> None:
    """One step for each bot. Runs on the thinking queue."""
    for table in load(TableGame.objects.filter(id=game_id, bots_call=call)):
        with translation.override(table.game.classroom.language):
            for seat in _to_design(table):
                with suppress(Refusal):  # The game moved on while the bot was thinking.
                    _design(table.game, seat)
            if table.round and not _is_held(table.round):
                for seat in _to_play(table):
                    with suppress(Refusal):
                        _play(table.round, seat)
        _carry_on(game_id, call)


def _to_design(table: Table) -> list[Seat]:
    owing = [seat for seat in table.seated if seat.student.is_bot and seat.owes_design]
    return [] if table.game.is_finished else owing


def _to_play(table: Table) -> list[Seat]:
    return [seat for seat in table.awaited if seat.student.is_bot and table.running_round]


def _is_held(round: Round) -> bool:
    return round.status == Round.Status.PAUSED or round.pattern_hidden


def _design(game: TableGame, seat: Seat) -> None:
    # A student alone must not meet a pattern that a lesson may use, nor the other way round.
    pool: Callable[..., generator.Generated] = generator.surprise
    if game.alone:
        pool = partial(generator.practice, avoid=class_fingerprints(game.classroom))
    difficulty = DIFFICULTY[int(seat.student.bot_strength)]
    made = thinking.think(pool, Random(), symbols=game.symbols, difficulty=difficulty)
    title, rule = wire.translate(made.title), wire.translate(made.rule)
    playing.design(seat.student.as_viewer(), game.id, grid=made.grid, title=title, rule=rule)


def _play(round: Round, seat: Seat) -> None:
    bot = seat.student.as_viewer()
    view = round_views(round.id, [bot]).get(bot)
    if view is None or view["sheet"] is None:
        return
    known, strength = tuple(view["sheet"]["revealed"]), int(seat.student.bot_strength)
    choice = thinking.think(solver.bot_decide, known, view["symbols"], strength, Random())
    if isinstance(choice, solver.Ask):
        sheets.ask(bot, round.id, cells=[str(cell) for cell in choice.cells])
    else:
        sheets.hand_in(bot, round.id, grid=choice.grid)


@writes
def _carry_on(game_id: str, call: int) -> None:
    if not TableGame.objects.filter(id=game_id, bots_call=call).exists():
        return
    table = lock(game_id)
    if table.game.paused_at or not (_to_design(table) or _to_play(table)):
        TableGame.objects.filter(id=game_id).update(bots_due=None)
    elif not (table.running_round and _is_held(table.running_round)):
        flow.call_bots(table, after=PACE)
    # Otherwise they stay due, and the sweep tries again until the round is let go.


@writes
def call_again(game_id: str) -> None:
    table = lock(game_id)
    TableGame.objects.filter(id=game_id).update(bots_due=None)
    flow.call_bots(table)
