"""What people at a table do outside its rounds. Socket, route, form and bot come through here."""

from collections.abc import Sequence

from common.refusals import Forbidden, Invalid, NotOpen
from common.text import say
from designer.models.tables import Seat
from designer.patterns.pattern import parse_design
from designer.tables import flow
from designer.tables.storing import lock_for
from designer.tables.table import Table
from live.viewers import Viewer
from live.writer import writes


@writes
def design(
    player: Viewer,
    game_id: str,
    *,
    grid: Sequence[str],
    title: str = "",
    rule: str = "",
    formula: str = "",
) -> None:
    """A design can be changed until play begins. A late one is taken during play too."""
    table = lock_for(player, game_id)
    game, seat = table.game, _own_seat(table, player)
    table.require_unfinished()
    if seat.turn == Seat.Turn.SKIPPED:
        raise NotOpen(say("Your turn as Designer was skipped."))
    if not (seat.owes_design or (seat.has_design_waiting and game.is_designing)):
        raise NotOpen(say("Play has begun, so your pattern cannot be changed."))
    made = parse_design(grid, symbols=game.symbols, title=title, rule=rule, formula=formula)
    seat.take_design(made)
    seat.save()
    flow.advance(table)


@writes
def leave_results(viewer: Viewer, game_id: str, *, after: str) -> None:
    """Anyone at the table moves it on, so nobody can block it. A second tap changes nothing."""
    table = lock_for(viewer, game_id)
    if not viewer.is_teacher:
        _own_seat(table, viewer)
    if after not in [round.id for round in table.rounds]:
        raise Invalid(say("That round is not part of this game."))
    if table.game.is_finished or table.round is None or table.round.id != after:
        return
    if not table.round.is_scored:
        raise NotOpen(say("This round has not been scored yet."))
    if table.game.paused_at:
        raise NotOpen(say("The teacher has paused this game."))
    flow.next_turn(table)


def _own_seat(table: Table, player: Viewer) -> Seat:
    seat = table.seat_of(player.id)
    if seat is None or seat.left:
        raise Forbidden(say("You are not sitting at this table."))
    return seat
