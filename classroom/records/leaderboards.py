"""A game's leaderboard over a term, as one viewer may see it."""

from collections.abc import Mapping
from operator import itemgetter
from typing import TypeAlias, cast

from typing_extensions import TypedDict

from classroom import privacy
from classroom.games import Game
from classroom.models import Classroom, Term
from classroom.records import tallies, terms
from live.viewers import Viewer


class Placed(privacy.Label):
    rank: int
    low: bool  # Pages then give the place only to the teacher.


class PointsRow(Placed, tallies.Points):
    pass


class WinsRow(Placed, tallies.Wins):
    pass


Row: TypeAlias = PointsRow | WinsRow


class LeaderboardView(TypedDict):
    game: str
    term: str
    rows: list[Row]


def leaderboard(classroom: Classroom, term: Term, game: Game, viewer: Viewer) -> LeaderboardView:
    """A student has a row from their first result on, so that being away ranks nobody last."""
    figures: Mapping[str, tallies.Points | tallies.Wins]
    if game.ranked_by == "points":
        figures = tallies.points(term, game.slug, designers_count=classroom.designer_points_count)
    else:
        figures = tallies.wins(term, game.slug)
    students = terms.students_of(term)
    standings = privacy.standings(
        [(s, figures[s.id]["total"]) for s in students if s.id in figures]
    )
    sight = privacy.Sight(classroom, viewer)
    rows = [
        {**sight.label(row.student), "rank": row.rank, **figures[row.student.id]}
        | {"low": privacy.is_low(row.rank, len(standings))}
        for row in sight.shown(standings)
    ]
    if game.ranked_by == "wins":
        rows.sort(key=itemgetter("rating"), reverse=True)
        rows.sort(key=itemgetter("rank"))
    return {"game": game.slug, "term": term.id, "rows": cast(list[Row], rows)}
