"""Loading a round, locking it and saving it."""

from django.utils import timezone

from classroom import lookups
from designer.models.rounds import Round, Sheet
from designer.rounds.hosts import HOSTS
from live import pushes
from live.prepared import Prepared
from live.viewers import Viewer

_ROUND = Prepared(lambda id: Round.objects.filter(id=id))
_LOCKED_ROUND = Prepared(lambda id: Round.objects.select_for_update(no_key=True).filter(id=id))
SHEET = Prepared(lambda round, who: Sheet.objects.filter(round=round, student=who))
TEAM = Prepared(lambda round, team: Sheet.objects.filter(round=round, team=team))


def load(round_id: str, *, locked: bool = False) -> Round | None:
    round = (_LOCKED_ROUND if locked else _ROUND).first(round_id)
    classroom = round and lookups.CLASS.first(round.classroom_id)
    if not round or not classroom:
        return None
    round.classroom = classroom
    return round


def lock_round(round_id: str) -> Round:
    """Alone, which is all that a change to a sheet needs."""
    return lookups.found(load(round_id, locked=True))


def taught_round(teacher: Viewer, round_id: str) -> Round:
    """Locked, after its class."""
    class_id = lookups.found(_ROUND.first(round_id)).classroom_id
    lookups.taught_class(teacher, class_id, lock=True)
    return lock_round(round_id)


def save_round(round: Round) -> None:
    if not (round.is_running and round.clock.is_up(timezone.now())):
        round.overtime = 0
    round.version += 1
    round.save()
    pushes.changed("rounds", round.id)
    if host := HOSTS.get(round.mode):
        host.changed(round)
