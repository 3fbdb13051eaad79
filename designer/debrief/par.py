"""Par: what the solver scores on a round's pattern."""

from collections.abc import Collection

from designer.models.debrief import WITHOUT_DEBRIEF, MachineSheet
from designer.models.rounds import Round
from designer.rounds.storing import lock_round, save_round
from designer.solver import Playthrough
from live.writer import writes


def next_owed(*, skipping: Collection[str] = ()) -> Round | None:
    """The newest first, and a sample class last: somebody may be looking at a real one."""
    owed = Round.objects.filter(status=Round.Status.SCORED, par=None).exclude(id__in=skipping)
    return owed.order_by("classroom__sample", "-created_at").first()


@writes
def record(round_id: str, playthrough: Playthrough) -> None:
    if not Round.objects.filter(id=round_id).exists():
        return
    round = lock_round(round_id)
    if round.mode not in WITHOUT_DEBRIEF:
        MachineSheet.objects.update_or_create(round=round, defaults={"packed": playthrough.pack()})
    round.par = playthrough.score
    save_round(round)


def playthrough_of(round: Round) -> Playthrough | None:
    stored = MachineSheet.objects.filter(round=round).first()
    return Playthrough.unpack(stored.packed) if stored else None
