"""How a game moves from designing through its rounds to the totals. Needs the table locked."""

from datetime import timedelta

from django.utils import timezone

from classroom import activities
from common.clock import extra_time
from common.text import say
from designer.models.rounds import Round
from designer.models.tables import Seat, TableGame
from designer.rounds import running
from designer.rounds.starting import make_round
from designer.tables.storing import save
from designer.tables.table import Table
from live import tasks

BOTS_TASK = "designer.tables.tasks.move_bots"


def advance(table: Table) -> None:
    """Save the game, and take whatever step no longer waits for anyone."""
    save(table.game)
    table = table.fresh()
    if table.game.is_finished:
        return
    if table.has_too_few:
        _break_up(table)
    elif table.game.is_designing:
        _leave_designing(table)
    elif table.running_round and not table.awaited:
        running.close(table.running_round)
    elif table.round and table.round.is_scored and not table.to_come:
        finish(table.game)


def _break_up(table: Table) -> None:
    if table.running_round:
        running.close(table.running_round)  # The game finishes once that is scored.
    elif table.round is None or table.round.is_scored:
        finish(table.game)


def _leave_designing(table: Table) -> None:
    game, turns = table.game, {seat.turn for seat in table.to_come}
    if not turns:
        finish(game)
    elif game.paused_at or game.classroom.archived:
        return
    elif turns == {Seat.Turn.READY} or (game.out_of_time and Seat.Turn.READY in turns):
        next_turn(table)
    elif game.out_of_time and table.rounds and Seat.Turn.CHECKING not in turns:
        game.seats.filter(id__in=[seat.id for seat in table.to_come]).update(turn=Seat.Turn.SKIPPED)
        finish(game)


def next_turn(table: Table) -> None:
    """Latecomers, and whoever missed the first deadline, design when the patterns run out."""
    ready = [seat for seat in table.to_come if seat.turn == Seat.Turn.READY]
    if ready:
        _open_round(table, ready[0])
    elif table.to_come:
        start_designing(table)
    else:
        finish(table.game)


def start_designing(table: Table) -> None:
    _enter(table.game, TableGame.Status.DESIGNING, seconds=table.game.design_seconds)
    call_bots(table)


def _open_round(table: Table, seat: Seat) -> None:
    game, players = table.game, [seat.student for seat in table.seated]
    assert seat.design is not None
    number = len(table.rounds) + 1
    title = say("%(game)s, round %(number)s", game=game.activity.name, number=number)
    activity = activities.begin(
        game.classroom,
        game="designer",
        kind="round",
        title=title,
        players=players,
        parent=game.activity,
        summons=False,
        counts=game.activity.counts,
    )
    round = make_round(
        game.classroom,
        seat.design,
        activity=activity,
        mode=Round.Mode.TABLE,
        game=game,
        designer=seat.student,
        players=players,
        seconds=game.round_seconds,
        blanks=game.blanks,
        give_up=game.give_up,
        words_hidden=seat.words_hidden,
    )
    if game.paused_at:
        running.pause(round)
    seat.turn = Seat.Turn.TAKEN
    seat.save()
    _enter(game, TableGame.Status.PLAYING)
    call_bots(table)


def show_results(table: Table) -> None:
    """The current round was scored."""
    game = table.game
    if game.is_finished:
        return
    if seconds := game.results_seconds:
        longest = max((seat.student.extra_time for seat in table.people), default=0)
        seconds += int(extra_time(seconds, longest))
    _enter(game, TableGame.Status.PLAYING, seconds=seconds)
    advance(table)


def drop_round(table: Table, round: Round) -> None:
    """As if it had never opened."""
    assert round.activity is not None
    # The round's counters leave the views' versions, which must not fall.
    table.game.version += round.version + sum(s.version + 1 for s in round.sheets.all())
    round.activity.delete()
    save(table.game)


def finish(game: TableGame) -> None:
    game.paused_at = game.bots_due = None
    _enter(game, TableGame.Status.FINISHED)
    activities.finish(game.activity)


def _enter(game: TableGame, status: TableGame.Status, *, seconds: int | None = None) -> None:
    game.status, game.out_of_time, game.goes_on_at = status, False, None
    game.clock = game.clock.run(seconds, timezone.now())
    save(game)


def call_bots(table: Table, *, after: float = 0) -> None:
    game = table.game
    if not game.is_finished and any(seat.student.is_bot for seat in table.seated):
        game.bots_due = timezone.now() + timedelta(seconds=after)
        TableGame.objects.filter(id=game.id).update(bots_due=game.bots_due)
        tasks.queue_once(BOTS_TASK, game.id, countdown=after or None)
