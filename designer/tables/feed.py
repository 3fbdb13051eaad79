"""A game as each person may see it, built field by field. It holds nobody else's design."""

from collections.abc import Collection

from classroom import lookups, privacy
from designer.models.tables import Seat
from designer.tables.schemas import DesignView, GameView, SeatRow, TotalRow
from designer.tables.table import Table, load_one
from live.viewers import Viewer


def game_views(game_id: str, viewers: Collection[Viewer]) -> dict[Viewer, GameView]:
    if not (table := load_one(game_id)):
        return {}
    return {
        viewer: game_view(table, viewer)
        for viewer in lookups.members(table.game.classroom_id, viewers)
        if viewer.is_staff or table.seat_of(viewer.id)
    }


def game_view(table: Table, viewer: Viewer) -> GameView:
    game, round, seat = table.game, table.round, table.seat_of(viewer.id)
    deadline = (seat.design_clock(game) if seat and game.is_designing else game.clock).deadline
    sight = privacy.Sight(game.classroom, viewer, [each.student_id for each in table.seats])
    progress = table.sheet_counters if viewer.is_teacher else 0
    totals = _totals(table, sight)
    return {
        "id": game.id,
        "class_id": game.classroom_id,
        "version": game.classroom.view_version(table.counters, progress),
        "title": game.activity.title,
        "status": game.status,
        "paused": game.paused_at is not None,
        "suspended": game.is_suspended,
        "symbols": game.symbols,
        "symbol_set": game.symbol_set,
        "blanks": game.blanks,
        "give_up": game.give_up,
        "approval": game.approval,
        "designers_count": game.designers_count,
        "round": round.id if round else None,
        "round_status": round.status if round else None,
        "overtime": bool(round and round.overtime),
        "rounds": [each.id for each in table.rounds],
        "rounds_to_come": 0 if game.is_finished else len(table.to_come),
        "deadline": deadline.isoformat() if deadline and not game.paused_at else None,
        "goes_on_at": game.goes_on_at.isoformat() if game.goes_on_at and table.awaited else None,
        "seats": [_seat(table, sight, each) for each in table.seats],
        "design": _design(seat) if seat else None,
        "totals": totals,
        "winners": [row["name"] for row in totals if row["rank"] == 1 and table.is_decided],
    }


def _seat(table: Table, sight: privacy.Sight, seat: Seat) -> SeatRow:
    viewer = sight.viewer
    # That a pattern was sent back is between its Designer and the teacher.
    discreet = seat.turn == Seat.Turn.RETURNED and not viewer.is_teacher
    label = sight.label(seat.student)
    row = SeatRow(
        student=label["student"],
        name=label["name"],
        bot=seat.student.is_bot,
        left=seat.left,
        turn=Seat.Turn.DESIGNING if discreet and viewer.id != seat.student_id else seat.turn,
        awaited=seat in table.awaited,
    )
    if viewer.is_teacher and table.running_round and (sheet := table.sheets.get(seat.student_id)):
        row["asked"], row["filled"] = len(sheet.play.asked), sheet.play.filled
    return row


def _design(seat: Seat) -> DesignView | None:
    if seat.pattern is None:
        return None
    return {"grid": seat.pattern, "title": seat.title, "rule": seat.rule}


def _totals(table: Table, sight: privacy.Sight) -> list[TotalRow]:
    points = [table.points(round) for round in table.rounds if round.is_scored]
    return [
        TotalRow(
            **sight.label(standing.student),
            total=int(standing.score),
            rank=standing.rank,
            rounds=[each.get(standing.student.id) for each in points],
        )
        for standing in sight.shown(table.standings)
    ]
