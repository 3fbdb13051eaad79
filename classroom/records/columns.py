"""A term's results as `classroom.gradebook` takes them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date

from django.utils import timezone
from django.utils.formats import date_format

from classroom import gradebook
from classroom.games import Game
from classroom.models import Activity, Classroom, Player, Result, Student, Term
from classroom.records import terms
from classroom.rosters.roster import Ids
from live import wire


@dataclass
class Column:
    """One round of the whole class, or what its tables played side by side."""

    day: date
    activities: list[Activity] = field(default_factory=list)
    players: set[str] = field(default_factory=set)

    @property
    def key(self) -> str:
        return self.activities[0].id


def gradebook_term(classroom: Classroom, term: Term, game: Game) -> gradebook.Term:
    students = {student.id: student for student in classroom.by_name(terms.students_of(term))}
    counted = term.activities.filter(game=game.slug, counts=True, voided=False)
    results = defaultdict(list)
    for result in Result.objects.filter(activity__in=counted).values_list(
        *("activity_id", "student_id", "role", "score", "outcome", "in_team", "counts", "voided"),
        named=True,
    ):
        results[result.activity_id].append(result)
    players = defaultdict(set)
    seats = Player.objects.filter(activity__in=counted)
    for activity_id, student_id in seats.values_list("activity_id", "student_id"):
        players[activity_id].add(student_id)

    days: dict[date, list[Column]] = defaultdict(list)
    for activity in counted:
        if scored := {result.student_id for result in results[activity.id]} & students.keys():
            ended = activity.ended_at or timezone.now()
            in_class = {each.id for each in students.values() if each.joined_at <= ended}
            expected = in_class if activity.whole_class else players[activity.id]
            day = activity.started_at.astimezone(classroom.zone).date()
            _place(activity, (expected & students.keys()) | scored, day, days[day])
    columns = [column for of_day in days.values() for column in of_day]

    rounds, scores = [], []
    for column, title in zip(columns, _titles(columns, game), strict=True):
        rows = [result for activity in column.activities for result in results[activity.id]]
        # Whoever took part in a way that the game does not count has missed nothing.
        excused = {row.student_id for row in rows if not row.counts}
        parts = frozenset(activity.id for activity in column.activities)
        rounds.append(
            gradebook.Round(column.key, title, frozenset(column.players - excused), parts)
        )
        scores += [
            gradebook.Score(
                row.student_id,
                column.key,
                row.score,
                row.role == Result.Role.DESIGNER,
                row.outcome,
                row.in_team,
            )
            for row in rows
            if row.counts and not row.voided
        ]
    return gradebook.Term([_student(student) for student in students.values()], rounds, scores)


def _place(activity: Activity, players: set[str], day: date, columns: list[Column]) -> None:
    """In the day's first column that has room for all its players."""
    column = next((each for each in columns if each.players.isdisjoint(players)), None)
    if column is None:
        columns.append(column := Column(day))
    column.activities.append(activity)
    column.players |= players


def _titles(columns: list[Column], game: Game) -> list[str]:
    titles = []
    seen: Counter[str] = Counter()
    for column in columns:
        names = {activity.title for activity in column.activities}
        name = names.pop() if len(names) == 1 else wire.translate(game.name)
        title = f"{date_format(column.day, 'j M')}: {name}"
        seen[title] += 1
        titles.append(title if seen[title] == 1 else f"{title} ({seen[title]})")
    return titles


def _student(student: Student) -> gradebook.Student:
    ids = Ids(student.gradebook_id, student.sis_id, student.login, student.email, student.section)
    # Where an id tells namesakes apart, the school's own gradebook gets the name that it knows.
    has_id = student.gradebook_id or student.sis_id or student.login or student.email
    return gradebook.Student(student.id, student.name if has_id else student.display_name, ids)
