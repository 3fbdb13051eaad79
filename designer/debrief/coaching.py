"""The coach's notes on a sheet: worked out when first wanted, then kept."""

from designer.models.debrief import CoachNotes
from designer.models.rounds import Sheet
from designer.solver import Coaching
from live.tasks import queue_once
from live.writer import writes


def notes_on(sheet: Sheet) -> Coaching | None:
    """None while the solver is at work."""
    if stored := CoachNotes.objects.filter(sheet=sheet).first():
        return Coaching.from_json(stored.coaching)
    queue_once("designer.debrief.tasks.coach_sheet", sheet.id)
    return None


@writes
def record(sheet_id: int, coaching: Coaching) -> None:
    if Sheet.objects.filter(id=sheet_id).exists():
        CoachNotes.objects.get_or_create(
            sheet_id=sheet_id, defaults={"coaching": coaching.to_json()}
        )
