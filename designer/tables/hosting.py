"""What a table needs to hear from its rounds."""

from classroom.whereabouts import Others
from designer.models.rounds import Round
from designer.rounds.hosts import Host
from designer.tables import flow, running, storing
from live import pushes


def _progressed(round: Round) -> None:
    pushes.progressed("games", str(round.game_id))
    pushes.progressed("tables", round.classroom_id)


def _resumed(round: Round, others: Others) -> None:
    if others is not Others.STAY:  # Its players cannot be in it without being at its table.
        running.resume(storing.lock(str(round.game_id)), others)


TABLE = Host(
    changed=lambda round: storing.push(str(round.game_id), round.classroom_id),
    progressed=_progressed,
    scored=lambda round: flow.show_results(storing.lock(str(round.game_id))),
    resumed=_resumed,
)
