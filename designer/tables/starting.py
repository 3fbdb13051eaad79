"""Starting games: the teacher's tables, and a student's own against bots."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass

from django.urls import reverse
from django.utils import timezone

from classroom import activities, changes, lookups, whereabouts
from classroom.models import Classroom, Student
from classroom.whereabouts import Others
from common.refusals import Invalid, NotOpen
from common.text import say
from designer.models.tables import Seat, TableGame
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET, check_symbol_set
from designer.rounds.starting import check_timer
from designer.rules.grid import DEFAULT_SYMBOLS, symbol_set
from designer.tables import bot_seats, flow
from designer.tables.splitting import LARGEST, SMALLEST
from designer.tables.storing import next_number, push, unfinished
from designer.tables.table import Table
from live.prepared import Prepared
from live.viewers import Viewer
from live.writer import writes

ALONE = 0  # The number of a student's own game.

_OWN_GAME = Prepared(lambda id: unfinished().filter(alone=True, seats__student=id))


@dataclass(frozen=True)
class Options:
    symbols: int = DEFAULT_SYMBOLS
    symbol_set: str = DEFAULT_SYMBOL_SET
    blanks: bool = False
    give_up: bool = False
    approval: bool = False
    design_seconds: int | None = None
    round_seconds: int | None = None
    results_seconds: int | None = None

    def __post_init__(self) -> None:
        symbol_set(self.symbols)
        check_symbol_set(self.symbol_set)
        for timer in (self.design_seconds, self.round_seconds, self.results_seconds):
            if timer is not None:
                check_timer(timer)


@dataclass(frozen=True)
class Plan:
    """Who is to sit at one table: students by id, and bots by strength."""

    students: Sequence[str]
    bots: Sequence[int] = ()


@writes
def start_tables(
    teacher: Viewer,
    class_id: str,
    plans: Collection[Plan],
    options: Options,
    *,
    others: Others = Others.STAY,
    wall: bool = False,
) -> list[TableGame]:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    whereabouts.make_way(class_id, [each for plan in plans for each in plan.students], others)
    first = next_number(classroom)
    games = _start(classroom, dict(enumerate(plans, first)), options)
    if wall:
        changes.show_on_wall(class_id, reverse("tables-projector", args=[class_id]))
    return games


@writes
def start_alone(student: Viewer, *, bots: Sequence[int]) -> TableGame:
    """One at a time: asking again gives the game that is under way."""
    classroom = lookups.lock_class(lookups.own_seat(student).classroom_id)
    if under_way := own_game(student.id):
        return under_way
    if whereabouts.current(classroom.id).filter(kind="game", players=student.id).exists():
        raise NotOpen(say("Your table is waiting for you. Finish that game first."))
    return _start(classroom, {ALONE: Plan([student.id], bots)}, Options())[0]


def own_game(student_id: str) -> TableGame | None:
    return _OWN_GAME.first(student_id)


def _start(classroom: Classroom, plans: Mapping[int, Plan], options: Options) -> list[TableGame]:
    """`plans` are by table number."""
    lineups = _line_up(classroom, plans)
    begun = activities.begin_together(classroom, lineups, game="designer", kind="game")
    tables = []
    for number, lineup, activity in zip(plans, lineups, begun, strict=True):
        game = TableGame(
            id=activity.id,
            classroom=classroom,
            activity=activity,
            number=number,
            alone=number == ALONE,
            **asdict(options),
        )
        game.clock = game.clock.run(options.design_seconds, timezone.now())
        tables.append(Table(game, [Seat(game=game, student=each) for each in lineup.players], []))
    games = TableGame.objects.bulk_create(table.game for table in tables)
    Seat.objects.bulk_create(seat for table in tables for seat in table.seats)
    for table in tables:
        flow.call_bots(table)
        push(table.game.id, classroom.id)
    return games


def _line_up(classroom: Classroom, plans: Mapping[int, Plan]) -> list[activities.Lineup]:
    for plan in plans.values():
        if not plan.students or not SMALLEST <= len(plan.students) + len(plan.bots) <= LARGEST:
            raise Invalid(say("A table has 3 to 6 players, and at least one is a student."))
    ids = [student for plan in plans.values() for student in plan.students]
    students = {each.id: each for each in lookups.admitted_students(classroom, ids)}
    lineups = []
    for number, plan in plans.items():
        players: list[Student] = [students[student] for student in plan.students]
        for strength in plan.bots:
            players.append(bot_seats.bot(classroom, strength, besides=players))
        in_class = number != ALONE
        title = say("Table %(number)s", number=number) if in_class else say("Game against bots")
        lineups.append(activities.Lineup(title, players, counts=in_class, summons=in_class))
    return lineups
