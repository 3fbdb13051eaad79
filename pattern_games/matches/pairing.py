"""Pairing or grouping the whole class in one step."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import datetime
from itertools import combinations

from classroom import lookups, whereabouts
from classroom.models import Activity, Classroom
from classroom.whereabouts import Others
from common.refusals import NotOpen
from common.text import say
from live import presence
from live.viewers import Viewer
from live.writer import writes
from pattern_games.matches import grouping, starting
from pattern_games.models import Match, Seat, Strength


def busy(classroom: Classroom) -> set[str]:
    """The students who are in a match that the teacher set up, and that is not suspended."""
    current = classroom.matches.filter(paired=True, activity__state=Activity.State.CURRENT)
    return {student for match in current.prefetch_related("seats") for student in match.players()}


def present(classroom: Classroom) -> set[str]:
    return presence.present(classroom.students.admitted().values_list("id", flat=True))


@writes
def pair_class(
    teacher: Viewer,
    class_id: str,
    terms: starting.Terms,
    *,
    students: Collection[str] | None = None,
    size: int = 2,
    bot: Strength = Strength.EASY,
    others: Others = Others.SUSPEND,
) -> list[Match]:
    """By default, whoever is connected. Those in a match of the teacher's stay in it."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    if students is None and not (students := present(classroom)):
        raise NotOpen(
            say("No student is connected. Wait for them, or choose the players yourself.")
        )
    chosen = lookups.admitted_students(classroom, list(set(students) - busy(classroom)))
    if not chosen:
        raise NotOpen(say("Those students are all in a match already."))
    whereabouts.make_way(class_id, [student.id for student in chosen], others)
    classroom.challenges.all().delete()
    by_id = {student.id: student for student in chosen}
    last_left_out, met = _history(classroom)
    groups = grouping.tables(
        by_id, size=size, last_left_out=last_left_out, met=met, rng=starting.DICE
    )
    tables: list[list[starting.Player]] = [
        [by_id[student] for student in group] if group[1:] else [by_id[group[0]], bot]
        for group in groups
    ]
    return starting.begin_together(classroom, terms, tables, paired=True)


def _history(classroom: Classroom) -> tuple[dict[str, float], Counter[frozenset[str]]]:
    """This term: when each student last had only a bot to play, and how often each two met."""
    seats = Seat.objects.filter(
        match__classroom=classroom, match__paired=True, match__activity__term__ended_at=None
    ).values_list("match__activity__started_at", "match", "student")
    tables: dict[tuple[datetime, str], list[str]] = defaultdict(list)
    for started_at, match_id, student in seats:
        if student:
            tables[started_at, match_id].append(student)
    last_left_out = {
        table[0]: started_at.timestamp()
        for (started_at, _), table in sorted(tables.items())
        if len(table) == 1
    }
    met = Counter(frozenset(two) for table in tables.values() for two in combinations(table, 2))
    return last_left_out, met
