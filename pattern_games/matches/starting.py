"""Beginning a match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import TypeAlias

from classroom import activities, games, lookups, privacy
from classroom.models import Activity, Classroom, Student
from classroom.whereabouts import Call, Others, Whereabouts
from common.refusals import Invalid, NotOpen
from common.text import say
from live.viewers import Viewer
from live.writer import writes
from pattern_games.catalogue import GAMES
from pattern_games.engine import AnyRules
from pattern_games.engine.stored import Stored
from pattern_games.matches import storing
from pattern_games.models import Match, Seat, Strength

# The operating system's randomness: no run of rolls tells anything about the next.
DICE = SystemRandom()
TURN_CLOCKS = range(1, 601)

Player: TypeAlias = Student | Strength


@dataclass(frozen=True, kw_only=True)
class Terms(Stored):
    """What whoever sets a match up may choose."""

    game: str
    options: Mapping[str, bool] = field(default_factory=dict)
    first: int | None = None  # A seat, or None to draw one.
    turn_clock: int | None = None
    counts: bool | None = None  # By default, if the teacher paired people with people.


def offered_rules(slug: str) -> AnyRules:
    if slug not in GAMES:
        raise Invalid(say("The game must be one of these: %(names)s.", names=", ".join(GAMES)))
    return GAMES[games.named(slug).slug]


def players_named(classroom: Classroom, names: Sequence[str]) -> list[Player]:
    """Each name is a student's id, or the strength of a bot."""
    ids = [name for name in names if name not in Strength.values]
    students = iter(lookups.admitted_students(classroom, ids))
    return [Strength(name) if name in Strength.values else next(students) for name in names]


def require_free(
    viewer: Viewer, students: Sequence[Student], *, again: Activity | None = None
) -> None:
    """Only a teacher can take students out of a game. `again` is one that they go back to."""
    for student in students:
        call = Whereabouts(student.classroom_id, [student.id]).call_of(student.id)
        if call and not (again and _came_before(call, again)):
            if student.id == viewer.id:
                raise NotOpen(say("Finish the game that you are in first."))
            name = student.display_name if viewer.is_teacher else privacy.name_to_opponents(student)
            raise NotOpen(say("%(name)s is in another game just now.", name=name))


def _came_before(call: Call, activity: Activity) -> bool:
    """Resuming it passes over whoever resigned, so what they began since may still be running."""
    running = games.of(call.activity).is_running(call.activity)
    return call.at <= (activity.started_at if running else activity.called_at)


@writes
def start_match(
    teacher: Viewer,
    class_id: str,
    terms: Terms,
    *,
    players: Sequence[str],
    others: Others = Others.STAY,
) -> Match:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    return begin(classroom, terms, players_named(classroom, players), paired=True, others=others)


def begin(
    classroom: Classroom,
    terms: Terms,
    players: Sequence[Player],
    *,
    paired: bool,
    others: Others = Others.STAY,
    rng: Random = DICE,
) -> Match:
    return begin_together(classroom, terms, [players], paired=paired, others=others, rng=rng)[0]


def begin_together(
    classroom: Classroom,
    terms: Terms,
    tables: Sequence[Sequence[Player]],
    *,
    paired: bool,
    others: Others = Others.STAY,
    rng: Random = DICE,
) -> list[Match]:
    """Call this holding the class's lock."""
    rules = offered_rules(terms.game)
    if terms.turn_clock is not None and terms.turn_clock not in TURN_CLOCKS:
        raise Invalid(say("A turn clock runs for ten minutes at most, and at least a second."))
    lineups, matches = [], []
    for players in tables:
        students = [player for player in players if isinstance(player, Student)]
        counts = paired and (
            len(students) == len(players) if terms.counts is None else terms.counts
        )
        setup = rules.new_setup(
            seats=len(players), rng=rng, options=terms.options, first=terms.first, hints=not counts
        )
        lineups.append(activities.Lineup(rules.title, students, counts))
        matches.append(
            Match(
                classroom=classroom,
                game=rules.name,
                paired=paired,
                stored_setup=setup.to_json(),
                stored_state=rules.start(setup).to_json(),
                turn_clock=terms.turn_clock,
            )
        )
    begun = activities.begin_together(
        classroom, lineups, game=rules.name, kind="match", others=others
    )
    for match, activity, players in zip(matches, begun, tables, strict=True):
        match.id, match.activity = activity.id, activity
        match.table = [
            Seat(match=match, number=number, student=player)
            if isinstance(player, Student)
            else Seat(match=match, number=number, bot=player.value)
            for number, player in enumerate(players)
        ]
    storing.create(matches)
    return matches
