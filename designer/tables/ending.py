"""Ending a game early."""

from collections.abc import Collection

from classroom.models import Result
from common.refusals import Forbidden, Invalid
from common.text import say
from designer.models.rounds import Round
from designer.rounds import scoring
from designer.tables import flow
from designer.tables.storing import lock_for
from designer.tables.table import Table
from live.viewers import Viewer
from live.writer import writes


@writes
def end(viewer: Viewer, game_id: str, *, designers_count: bool | None = None) -> None:
    """Keep the scored rounds and drop the open one. A student can end only their own game."""
    table = lock_for(viewer, game_id)
    if not (viewer.is_teacher or (viewer.is_student and table.game.alone)):
        raise Forbidden(say("Only the teacher can do that."))
    if table.round and table.round.status == Round.Status.CLOSED:
        scoring.score_round(table.round.id)
        table = table.fresh()
    if table.game.is_finished:
        return
    if table.is_uneven and not table.game.alone:
        if designers_count is None:
            raise Invalid(say("Not everyone has been Designer. Say if Designers’ points count."))
        if not designers_count:
            _leave_out_designers(table)
    if table.running_round:
        flow.drop_round(table, table.running_round)
    flow.finish(table.game)


def _leave_out_designers(table: Table) -> None:
    table.game.designers_count = False
    table.game.rounds.update(designer_counts=False)
    results = Result.objects.filter(activity__parent=table.game.id, role=Result.Role.DESIGNER)
    results.update(counts=False)


@writes
def end_tables(teacher: Viewer, game_ids: Collection[str], *, designers_count: bool | None) -> None:
    for game_id in game_ids:
        end(teacher, game_id, designers_count=designers_count)
