"""A game loaded with its seats, rounds and results, and what follows from them."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from classroom import lookups, privacy
from classroom.models import Result
from common.refusals import NotOpen
from common.text import say
from designer.models.rounds import Round, Sheet
from designer.models.tables import Seat, TableGame
from live.prepared import Prepared

_GAME = Prepared(lambda id: TableGame.objects.select_related("classroom", "activity").filter(id=id))
_SEATS = Prepared(lambda id: _seats().filter(game=id))
_ROUNDS = Prepared(lambda id: _rounds().filter(game=id))
_OF_A_ROUND = ("sheets", "activity__results")


class Table:
    """A snapshot: after changing seats or rounds, read on from `fresh()`."""

    def __init__(self, game: TableGame, seats: Iterable[Seat], rounds: Iterable[Round]) -> None:
        self.game = game
        self.seats = list(seats)
        self.rounds = list(rounds)

    def fresh(self) -> "Table":
        return lookups.found(load_one(self.game.id))

    @cached_property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @cached_property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seated if not seat.student.is_bot]

    @property
    def has_too_few(self) -> bool:
        return len(self.seated) < 2 or not self.people

    def seat_of(self, student_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.student_id == student_id), None)

    @property
    def round(self) -> Round | None:
        """The one being played, or whose results are on show."""
        return self.rounds[-1] if self.rounds and not self.game.is_designing else None

    @property
    def running_round(self) -> Round | None:
        return self.round if self.round and self.round.is_running else None

    @property
    def is_paused(self) -> bool:
        return bool(self.game.paused_at or (self.round and self.round.is_paused))

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return {sheet.student_id: sheet for sheet in self.round.sheets.all()} if self.round else {}

    @property
    def to_come(self) -> list[Seat]:
        return [seat for seat in self.seated if seat.has_turn_to_come]

    @cached_property
    def awaited(self) -> list[Seat]:
        """Whoever has yet to design, or to hand in."""
        if self.game.is_designing:
            return [seat for seat in self.seated if seat.owes_design]
        if not self.running_round:
            return []
        at_work = {student for student, sheet in self.sheets.items() if not sheet.handed_in}
        return [seat for seat in self.seated if seat.student_id in at_work]

    @property
    def holding_up(self) -> list[Seat]:
        """The awaited, once at least as many people are waiting for them."""
        awaited = [seat for seat in self.awaited if not seat.student.is_bot]
        busy = [s for s in self.people if self.game.is_designing or s.student_id in self.sheets]
        return awaited if 2 * len(awaited) <= len(busy) else []

    @property
    def is_uneven(self) -> bool:
        """Whether ending now would leave Designers' points with only some of the table."""
        scored = {round.designer_id for round in self.rounds if not round.is_running}
        return bool(scored) and any(seat.student_id not in scored for seat in self.seated)

    def points(self, round: Round) -> dict[str, int]:
        """What a round adds to each total. Reading results makes totals follow any voiding."""
        if round.activity is None or round.activity.voided:
            return {}
        points: Counter[str] = Counter()
        for result in round.activity.results.all():
            if result.voided:
                continue
            if result.role == Result.Role.PLAYER:
                points[result.student_id] += result.score
            elif self.game.designers_count:  # The result leaves out what was won from bots.
                points[result.student_id] += round.designer_score or 0
        return dict(points)

    @cached_property
    def standings(self) -> list[privacy.Standing]:
        totals: Counter[str] = Counter()
        for round in self.rounds:
            totals.update(self.points(round))
        seats = [seat for seat in self.seats if not seat.left or seat.student_id in totals]
        return privacy.standings([(seat.student, totals[seat.student_id]) for seat in seats])

    @property
    def is_decided(self) -> bool:
        return self.game.is_finished and any(map(self.points, self.rounds))

    @property
    def counters(self) -> int:
        """Grows with every change that the table sees."""
        hand_ins = sum(sheet.handed_in for round in self.rounds for sheet in round.sheets.all())
        return self.game.version + sum(round.version for round in self.rounds) + hand_ins

    @property
    def sheet_counters(self) -> int:
        return sum(sheet.version for round in self.rounds for sheet in round.sheets.all())

    def require_unfinished(self) -> None:
        if self.game.is_finished:
            raise NotOpen(say("This game is over."))


def load_one(game_id: str) -> Table | None:
    if not (game := _GAME.first(game_id)):
        return None
    table = Table(game, _SEATS.all(game_id), _ROUNDS.all(game_id))
    for seat in table.seats:
        seat.game = game
    for round in table.rounds:
        round.game = game
    prefetch_related_objects(table.rounds, *_OF_A_ROUND)
    return table


def load(games: QuerySet[TableGame]) -> list[Table]:
    """In a fixed number of queries, however many there are."""
    loaded = games.select_related("classroom", "activity").prefetch_related(
        Prefetch("seats", _seats()), Prefetch("rounds", _rounds().prefetch_related(*_OF_A_ROUND))
    )
    in_order = loaded.order_by("number", "activity__started_at")
    return [Table(game, game.seats.all(), game.rounds.all()) for game in in_order]


def _seats() -> QuerySet[Seat]:
    return Seat.objects.select_related("student")


def _rounds() -> QuerySet[Round]:
    return Round.objects.select_related("activity").order_by("created_at")
