"""A table arranged for the teacher's screen."""

from dataclasses import dataclass

from designer.models.rounds import Round, Sheet
from designer.models.tables import Seat
from designer.tables.feed import game_view
from designer.tables.table import Table
from live.viewers import Viewer


@dataclass(frozen=True)
class Place:
    seat: Seat
    designed: Round | None
    sheet: Sheet | None  # In the round that is being played.
    total: int | None
    holds_up: bool

    @property
    def has_pattern(self) -> bool:
        return self.designed is not None or self.seat.has_design_waiting

    @property
    def words_hidden(self) -> bool:
        return (self.designed or self.seat).words_hidden

    @property
    def can_be_skipped(self) -> bool:
        return self.designed.is_running if self.designed else self.seat.has_turn_to_come


class Listed:
    def __init__(self, table: Table, teacher: Viewer) -> None:
        self.table, self.game, self.view = table, table.game, game_view(table, teacher)
        self.round, self.holding_up = table.round, table.holding_up
        designed = {round.designer_id: round for round in table.rounds}
        totals = {row.student.id: int(row.score) for row in table.standings}
        self.places = [
            Place(
                seat,
                designed.get(seat.student_id),
                table.sheets.get(seat.student_id) if table.running_round else None,
                totals.get(seat.student_id),
                seat in self.holding_up,
            )
            for seat in table.seats
        ]
        if self.game.is_finished:
            self.places.sort(key=lambda place: (place.total is None, -(place.total or 0)))

    @property
    def to_approve(self) -> list[Place]:
        checking = [seat for seat in self.table.to_come if seat.turn == Seat.Turn.CHECKING]
        return [p for p in self.places if p.seat in checking and not self.game.is_finished]

    @property
    def can_start(self) -> bool:
        ready = any(seat.turn == Seat.Turn.READY for seat in self.table.to_come)
        return self.game.is_designing and (ready or bool(self.table.rounds))
