"""One student's term in one game."""

from dataclasses import dataclass

from django.db.models import Q

from classroom import games, lookups
from classroom.games import Game
from classroom.models import Activity, Result, Student, Term
from classroom.records import charts, leaderboards
from live.feeds import not_found
from live.viewers import Viewer


@dataclass(frozen=True)
class Entry:
    """`result` is None for a round of the whole class that the student missed."""

    activity: Activity
    result: Result | None
    designers_count: bool = True

    @property
    def voided(self) -> bool:
        return self.activity.voided or bool(self.result and self.result.voided)

    @property
    def replay_url(self) -> str:
        return games.of(self.activity).replay_url(self.result) if self.result else ""

    @property
    def counts(self) -> bool:
        if not self.result or self.voided:
            return False
        in_total = self.designers_count or self.result.role == Result.Role.PLAYER
        return in_total and self.result.counts and self.activity.counts


@dataclass(frozen=True)
class Progress:
    entries: list[Entry]  # The latest first.
    standing: leaderboards.Row | None
    chart: charts.Chart | None


def student_for(viewer: Viewer, student_id: str) -> Student:
    if viewer.is_teacher:
        return lookups.taught_student(viewer, student_id)
    if viewer.id != student_id:
        raise not_found()
    return lookups.own_seat(viewer)


def progress(student: Student, term: Term, game: Game) -> Progress:
    played = term.activities.filter(game=game.slug)
    results = student.results.filter(activity__in=played).select_related("activity")
    missed = played.filter(
        ~Q(results__student=student),
        state=Activity.State.OVER,
        whole_class=True,
        counts=True,
        voided=False,
        ended_at__gte=student.joined_at,
    )
    designers_count = student.classroom.designer_points_count
    entries = [Entry(result.activity, result, designers_count) for result in results]
    entries += [Entry(activity, None) for activity in missed]
    entries.sort(key=lambda e: (e.activity.ended_at or e.activity.started_at, e.activity.id))
    as_player = [
        entry.result
        for entry in entries
        if entry.result and entry.counts and entry.result.role == Result.Role.PLAYER
    ]
    rows = leaderboards.leaderboard(student.classroom, term, game, student.as_viewer())["rows"]
    return Progress(
        entries[::-1],
        next((row for row in rows if row["student"] == student.id), None),
        charts.chart(as_player) if game.ranked_by == "points" else None,
    )
