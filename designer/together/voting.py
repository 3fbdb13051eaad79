"""The class picks a cell, and those who have a device vote on what it holds."""

from collections import Counter

from classroom import lookups
from common.grids import EMPTY
from common.refusals import Invalid, NotOpen, Stale
from common.text import say
from designer.models.rounds import Round
from designer.models.together import Poll, Vote
from designer.rounds import playing, running
from designer.rounds.storing import lock_round
from designer.rules.grid import parse_cell, symbol_set
from live import pushes
from live.access import Who
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import shared, writes


@writes
def pick(teacher: Viewer, round_id: str, *, cell: str | None) -> None:
    """A new cell, or none, begins a new vote."""
    poll = _open_poll(teacher, round_id)
    if cell and _is_seen(poll.round, cell):
        raise Invalid(say("That cell is turned over already."))
    if poll.cell != (cell or ""):
        poll.votes.all().delete()
        poll.cell, poll.shown = cell or "", False
        _save(poll)
        pushes.changed("polls", round_id)


@writes
def vote(voter: Viewer, round_id: str, *, cell: str, mark: str) -> None:
    """It can be changed until the vote is shown."""
    poll = _open_poll(voter, round_id)
    if mark not in [*symbol_set(poll.round.symbols)]:
        raise Invalid(say("This round has no such symbol."))
    if not cell or cell != poll.cell:
        raise Stale(say("The class has moved on to another cell."))
    if poll.shown or _is_seen(poll.round, cell):
        raise NotOpen(say("The vote is over."))
    Vote.objects.update_or_create(poll=poll, voter=voter.id, defaults={"mark": mark})
    _save(poll)
    pushes.progressed("polls", round_id, players=[voter.id])


@writes
def show_vote(teacher: Viewer, round_id: str) -> None:
    """A clear favourite becomes the class's prediction."""
    poll = _open_poll(teacher, round_id)
    if poll.shown or not poll.cell:
        return
    poll.shown = True
    _save(poll)
    pushes.changed("polls", round_id)
    (mark, most), (_, next_most), *_ = [*tally(poll).most_common(2), (EMPTY, 0), (EMPTY, 0)]
    if most > next_most:
        playing.paint(teacher, round_id, cells={poll.cell: mark}, at={})


def tally(poll: Poll) -> Counter[str]:
    return Counter(poll.votes.values_list("mark", flat=True))


def forget_votes(voter: str) -> None:
    Vote.objects.filter(voter=voter).delete()


def _open_poll(viewer: Viewer, round_id: str) -> Poll:
    round = shared(lock_round, round_id)
    if not (round.is_together and lookups.members(round.classroom_id, [viewer], Who.THE_ROOM)):
        raise not_found()
    running.require_running(round)
    if round.is_paused:
        raise NotOpen(say("The teacher has paused this round."))
    poll = Poll.objects.get(round=round)
    poll.round = round
    return poll


def _is_seen(round: Round, cell: str) -> bool:
    return parse_cell(cell) in round.sheets.get().play.seen


def _save(poll: Poll) -> None:
    poll.version += 1
    poll.save()
