"""Bots at a table. They see only their own views, and act through the same services as people."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from django.utils import translation

from classroom import languages
from classroom.games import Bot
from common.refusals import Refusal
from designer.models.tables import Seat, TableGame
from designer.patterns import generator
from designer.rounds import bots as sheets
from designer.studio.in_use import class_fingerprints
from designer.tables import flow, playing
from designer.tables.storing import lock
from designer.tables.table import Table, load
from live import thinking
from live.writer import writes

# Seconds between questions, so that a Designer can watch a sheet fill.
PACE = 1.0
DIFFICULTY = {1: "easy", 2: "medium", 3: "hard"}


def move(game_id: str) -> None:
    """One step for each of the table's bots. Runs on the thinking queue."""
    for table in load(TableGame.objects.filter(id=game_id, bots_due__isnull=False)):
        with languages.speaking(table.game.classroom):
            for seat in _bots_owing(table):
                with suppress(Refusal):  # The game moved on while the bot was thinking.
                    bot = Bot(seat.student.as_viewer(), int(seat.student.bot_strength))
                    step(table, bot, Random())
        if _bots_are_guessing(table):
            _call_again(table)
        else:
            _carry_on(game_id)


def step(table: Table, bot: Bot, rng: Random) -> None:
    """Whatever the table waits for from a bot, or from a made-up student."""
    seat, round = table.seat_of(bot.viewer.id), table.running_round
    if seat and seat.owes_design:
        _design(table.game, bot, rng)
    elif round and sheets.can_be_played(round):
        sheets.step(round.id, bot, rng)


def owing(table: Table) -> list[Seat]:
    seats = [] if table.game.is_finished else table.seated
    return [seat for seat in seats if seat.owes_design or seat in table.awaited]


def _bots_owing(table: Table) -> list[Seat]:
    return [seat for seat in owing(table) if seat.student.is_bot]


def _design(game: TableGame, bot: Bot, rng: Random) -> None:
    # A student alone must not meet a pattern that a lesson may use, nor the other way round.
    pool: Callable[..., generator.Generated] = generator.surprise
    if game.alone:
        pool = partial(generator.practice, avoid=class_fingerprints(game.classroom))
    made = thinking.think(
        pool, sheets.fork(rng), symbols=game.symbols, difficulty=DIFFICULTY[bot.strength]
    ).as_pattern(translation)
    playing.design(bot.viewer, game.id, grid=made.grid, title=made.title, rule=made.rule)


def _bots_are_guessing(table: Table) -> bool:
    round = table.running_round
    return bool(
        round and sheets.can_be_played(round) and not table.game.paused_at and _bots_owing(table)
    )


@writes
def _call_again(table: Table) -> None:
    """Without locking the class and loading the table anew: a call too many does no harm."""
    flow.call_bots(table, after=PACE)


@writes
def _carry_on(game_id: str) -> None:
    table = lock(game_id)
    if table.game.paused_at or not _bots_owing(table):
        TableGame.objects.filter(id=game_id).update(bots_due=None)
    elif not table.running_round or sheets.can_be_played(table.running_round):
        flow.call_bots(table, after=PACE)
    # Otherwise they stay due, and the sweep tries again until the round is let go.
