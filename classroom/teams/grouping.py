"""Who is in which team. Each change answers with those who stay on their sheet until the round
that is being played has closed."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Any

from django.db.models import Max, QuerySet

from classroom import changes, games, identity, lookups
from classroom.models import Classroom, Student, Team
from common.refusals import Invalid, NotOpen
from common.text import say
from live import presence
from live.viewers import Viewer
from live.writer import writes


def with_a_screen(students: Iterable[Student]) -> set[str]:
    """The ids of those who are connected, on their own device or at a class tablet."""
    screens = {student.id: {student.id, student.team_id or ""} for student in students}
    present = presence.present(set().union(*screens.values()))
    return {student for student, theirs in screens.items() if theirs & present}


def without_tablet(classroom: Classroom) -> QuerySet[Student]:
    return classroom.students.admitted().filter(team__tablet_until=None)


def sizes(students: int, wanted: int) -> list[int]:
    """As even as can be. A team is one larger rather than anyone be alone."""
    count = max(students // wanted, -(-students // Team.LARGEST))
    return [students // count + (at < students % count) for at in range(count)]


@writes
def make_teams(teacher: Viewer, class_id: str, *, size: int, rng: Random) -> list[Student]:
    """At random, of those who are connected, or of everyone if nobody is. Tablets are left be."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    free = list(without_tablet(classroom))
    present = with_a_screen(free)
    chosen = [student for student in free if student.id in present] or list(free)
    if len(chosen) < 2:
        raise NotOpen(say("A team needs two students who are connected and not at a tablet."))
    _disband(classroom, free)
    rng.shuffle(chosen)
    first = next_number(classroom)
    counts = sizes(len(chosen), size)
    teams = [Team(classroom=classroom, number=first + at) for at in range(len(counts))]
    Team.objects.bulk_create(teams)
    places = (team for team, count in zip(teams, counts, strict=True) for _ in range(count))
    for student, team in zip(chosen, places, strict=True):
        student.team = team
    return _save(classroom, free)


@writes
def disband(teacher: Viewer, class_id: str) -> list[Student]:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    members = list(without_tablet(classroom).exclude(team=None))
    _disband(classroom, members)
    return _save(classroom, members)


def _disband(classroom: Classroom, members: Iterable[Student]) -> None:
    classroom.teams.filter(tablet_until=None).delete()
    for student in members:
        student.team = None


@writes
def move(teacher: Viewer, class_id: str, *, ids: Collection[str], to: str) -> list[Student]:
    """`to` is a team's id, "new" for a team of their own, or empty for none."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    if not (students := lookups.admitted_students(classroom, ids)):
        raise Invalid(say("Tick some students first."))
    team = classroom.teams.filter(id=to, waiting=False).first()
    if to == "new":
        team = new_team(classroom)
    elif to and team is None:
        raise NotOpen(say("That team is no longer there."))
    return seat(classroom, students, team)


def seat(classroom: Classroom, students: Sequence[Student], team: Team | None) -> list[Student]:
    """Needs the class locked."""
    if team and len({*team.members.admitted(), *students}) > Team.LARGEST:
        raise Invalid(say("A team has up to %(limit)s students.", limit=Team.LARGEST))
    for student in students:
        student.team = team
    return _save(classroom, students)


def _save(classroom: Classroom, students: Sequence[Student]) -> list[Student]:
    # Far cheaper than `bulk_update`, which builds a CASE.
    Student.objects.bulk_create(
        students, update_conflicts=True, unique_fields=["id"], update_fields=["team"]
    )
    classroom.teams.filter(tablet_until=None, members=None).delete()
    changes.everything_changed(classroom.id)
    return [each for game in games.installed() for each in game.regroup(classroom.id, students)]


def next_number(classroom: Classroom) -> int:
    return 1 + int(classroom.teams.aggregate(last=Max("number"))["last"] or 0)


def new_team(classroom: Classroom, **fields: Any) -> Team:
    return classroom.teams.create(number=next_number(classroom), **fields)


@writes
def remove_tablets(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    identity.end_tablets(classroom.teams.filter(id__in=ids))
