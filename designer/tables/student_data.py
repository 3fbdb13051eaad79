"""What becomes of seats when a student is removed, merged, erased or exported."""

from typing import Any

from classroom.models import Activity, Student
from designer.models.tables import Seat
from designer.tables import seating
from designer.tables.storing import lock, save, unfinished


def withdraw(student: Student) -> None:
    for game in unfinished().filter(seats__student=student, seats__left=False):
        seating.take_out(lock(game.id), student.id)


def merge(keep: Student, drop: Student) -> None:
    """Where both sat at one table, the seat that got further with its turn is kept."""
    over = drop.table_seats.exclude(game__in=unfinished())
    over.exclude(game__in=keep.table_seats.values("game")).update(student=keep)
    for seat in list(drop.table_seats.all()):
        table = lock(seat.game_id)
        if twin := table.seat_of(keep.id):
            spare, seat = sorted([seat, twin], key=_progress)
            seat.left = seat.left and spare.left
            seat.needs_approval = seat.needs_approval or spare.needs_approval
            spare.delete()
        seat.student = keep
        seat.save()
        table.game.activity.players.remove(drop)
        if not seat.left:
            table.game.activity.players.add(keep)
        save(table.game)  # The sweep moves it on, once the sheets have been merged too.


def _progress(seat: Seat) -> tuple[bool, bool]:
    return seat.turn == Seat.Turn.TAKEN, seat.has_design_waiting


def erase(student: Student) -> None:
    withdraw(student)
    Activity.objects.filter(table__alone=True, table__seats__student=student).delete()
    student.table_seats.all().delete()


def export(student: Student) -> dict[str, Any]:
    """Their seats and designs. What they scored is in the rounds."""
    return {
        "tables": [
            {
                "game": seat.game_id,
                "name": seat.game.activity.title,
                "started": seat.game.activity.started_at.isoformat(),
                "left": seat.left,
                "turn": seat.turn,
                "grid": seat.pattern and list(seat.pattern),
                "title": seat.title,
                "rule": seat.rule,
                "formula": seat.formula,
            }
            for seat in student.table_seats.select_related("game__activity")
        ]
    }
