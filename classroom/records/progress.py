"""One student's term in one game."""

from dataclasses import dataclass, field, replace

from django.db.models import Q

from classroom import games, lookups
from classroom.games import Account, Backdrop, Game
from classroom.models import Activity, Result, Student, Term
from classroom.privacy import Sight
from classroom.records import charts, leaderboards, tallies
from classroom.records.averages import class_averages
from live.feeds import not_found
from live.viewers import Viewer


@dataclass(frozen=True)
class Entry:
    """`result` is None for a round of the whole class that the student missed."""

    activity: Activity
    result: Result | None
    designers_count: bool = True
    backdrop: Backdrop = field(default_factory=Backdrop)
    average: int | None = None  # The class's, if the viewer may see it.

    @property
    def is_play(self) -> bool:
        return self.result is not None and self.result.role == Result.Role.PLAYER

    @property
    def against_par(self) -> int | None:
        if self.result and self.is_play and self.backdrop.par is not None:
            return self.result.score - self.backdrop.par
        return None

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
    account: Account
    trend_against_par: float | None

    @property
    def has_averages(self) -> bool:
        return any(entry.average is not None for entry in self.entries)


def student_for(viewer: Viewer, student_id: str) -> Student:
    if viewer.is_teacher:
        return lookups.taught_student(viewer, student_id)
    if viewer.id != student_id:
        raise not_found()
    return lookups.own_seat(viewer)


def progress(student: Student, term: Term, game: Game, viewer: Viewer) -> Progress:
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
    account, by_points = game.account(student, term, viewer), game.ranked_by == "points"
    sight = Sight(student.classroom, viewer)
    own = [entry.result for entry in entries if entry.result and entry.is_play and entry.counts]
    averages = class_averages(own, term, game, sight) if by_points else {}
    entries = [
        replace(
            entry,
            backdrop=account.backdrops.get(entry.activity.id, entry.backdrop),
            average=averages.get(entry.activity.id),
        )
        for entry in entries
    ]
    as_player = [entry for entry in entries if entry.is_play and entry.counts]
    points = [charts.Point(e.result, e.backdrop.par, e.average) for e in as_player if e.result]
    rows = leaderboards.leaderboard(student.classroom, term, game, student.as_viewer())["rows"]
    return Progress(
        entries[::-1],
        next((row for row in rows if row["student"] == student.id), None),
        charts.chart(points) if by_points else None,
        account,
        tallies.trend([e.against_par for e in as_player if e.against_par is not None]),
    )
