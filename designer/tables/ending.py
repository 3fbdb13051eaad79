"""Ending a game early."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from classroom.models import Result
from common.refusals import Forbidden, Invalid, Refusal
from common.text import Text, say
from designer.models.rounds import Round
from designer.models.tables import TableGame
from designer.rounds import scoring
from designer.tables import flow
from designer.tables.storing import in_the_room, lock_for
from designer.tables.table import Table, load
from live.viewers import Viewer
from live.writer import writes


class WouldEnd(Refusal):
    """Says which game would end, and why."""

    code = "would_end"
    status = 409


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


@contextmanager
def unless_a_game_ends(table: Table) -> Iterator[None]:
    """Refuses a change that ends this game, or one that a student is moved from. The change is
    tried and undone, so the answer is the flow's own, however old the teacher's screen is."""
    going = [table.game.id, *in_the_room(table.game.classroom_id).values_list("id", flat=True)]
    yield
    for after in load(TableGame.objects.filter(id__in=going)):
        if after.game.is_finished or after.has_too_few:
            raise WouldEnd(_warning(after))


def _warning(table: Table) -> Text:
    name = table.game.activity.name
    if table.has_too_few:
        warning = say(
            "That leaves %(table)s too few players, and ends its game for good.", table=name
        )
    else:
        warning = say(
            "That leaves %(table)s no pattern to play, and ends its game for good.", table=name
        )
    if not table.is_uneven:
        return warning
    return say(
        "%(warning)s Not everyone has been Designer. To leave Designers’ points out, use End.",
        warning=warning,
    )
