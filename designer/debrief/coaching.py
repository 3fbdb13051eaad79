"""The coach's notes on a sheet: worked out when first wanted, then kept."""

from designer.models.debrief import CoachNotes
from designer.models.rounds import Sheet
from designer.solver import Coaching
from live.tasks import queue_once
from live.writer import writes


def kept_on(sheet_id: int) -> Coaching | None:
    stored = CoachNotes.objects.filter(sheet=sheet_id).first()
    return Coaching.from_json(stored.coaching) if stored else None


def is_coached(sheet_id: int) -> bool:
    notes = kept_on(sheet_id)
    return bool(notes and notes.is_current)


def notes_on(sheet: Sheet) -> Coaching | None:
    """While the solver is at work: an earlier release's notes, which it will replace, or None."""
    notes = kept_on(sheet.id)
    if not (notes and notes.is_current):
        queue_once("designer.debrief.tasks.coach_sheet", sheet.id)
    return notes


@writes
def record(sheet_id: int, coaching: Coaching) -> None:
    if Sheet.objects.filter(id=sheet_id).exists():
        CoachNotes.objects.update_or_create(
            sheet_id=sheet_id, defaults={"coaching": coaching.to_json()}
        )
