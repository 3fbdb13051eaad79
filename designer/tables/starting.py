"""Starting games: the teacher's tables, and a student's own against bots."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass

from django.urls import reverse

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
from designer.tables.storing import next_number, unfinished
from designer.tables.table import Table
from live.viewers import Viewer
from live.writer import writes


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
    first = next_number(class_id)
    games = [_start(classroom, plan, options, number) for number, plan in enumerate(plans, first)]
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
    return _start(classroom, Plan([student.id], bots), Options(), number=None)


def own_game(student_id: str) -> TableGame | None:
    return unfinished().filter(alone=True, seats__student=student_id).first()


def _start(classroom: Classroom, plan: Plan, options: Options, number: int | None) -> TableGame:
    """Without a table's `number`, it is a student's own game."""
    if not plan.students or not SMALLEST <= len(plan.students) + len(plan.bots) <= LARGEST:
        raise Invalid(say("A table has 3 to 6 players, and at least one is a student."))
    players: list[Student] = lookups.admitted_students(classroom, plan.students)
    for strength in plan.bots:
        players.append(bot_seats.bot(classroom, strength, besides=players))
    alone = number is None
    title = say("Table %(number)s", number=number) if number else say("Game against bots")
    activity = activities.begin(
        classroom,
        game="designer",
        kind="game",
        title=title,
        players=players,
        summons=not alone,
        counts=not alone,
    )
    game = TableGame.objects.create(
        id=activity.id,
        classroom=classroom,
        activity=activity,
        number=number or 0,
        alone=alone,
        **asdict(options),
    )
    seats = Seat.objects.bulk_create(Seat(game=game, student=player) for player in players)
    flow.start_designing(Table(game, seats, []))
    return game
