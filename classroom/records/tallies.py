"""What each student's results in one game add up to over a term. Each tally is one query."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from statistics import fmean

from django.db.models import QuerySet
from typing_extensions import TypedDict

from classroom.models import Result, Term
from classroom.records.ratings import Match, ratings

TREND_ROUNDS = 5
FEWEST_TREND_ROUNDS = 2


class Points(TypedDict):
    total: int
    played: int
    as_player: int
    as_designer: int
    average: float | None
    trend: float | None


class Wins(TypedDict):
    total: int
    played: int
    won: int
    drawn: int
    score: int
    rating: int


def counted(term: Term, game: str) -> QuerySet[Result]:
    """The results that every total is made from."""
    return Result.objects.filter(
        counts=True,
        voided=False,
        activity__term=term,
        activity__game=game,
        activity__counts=True,
        activity__voided=False,
    )


def _in_order_of_play(term: Term, game: str) -> QuerySet[Result]:
    return counted(term, game).order_by("activity__ended_at", "activity_id", "student_id")


def points(term: Term, game: str, *, designers_count: bool) -> dict[str, Points]:
    by_role: dict[str, dict[str, list[int]]] = {role: defaultdict(list) for role in Result.Role}
    for student, role, score in _in_order_of_play(term, game).values_list(
        "student_id", "role", "score"
    ):
        by_role[role][student].append(score)
    played, designed = by_role[Result.Role.PLAYER], by_role[Result.Role.DESIGNER]
    return {
        student: Points(
            total=sum(played[student]) + (sum(designed[student]) if designers_count else 0),
            played=len(played[student]),
            as_player=sum(played[student]),
            as_designer=sum(designed[student]),
            average=round(fmean(played[student]), 1) if played[student] else None,
            trend=trend(played[student]),
        )
        for student in played.keys() | (designed.keys() if designers_count else set())
    }


def trend(scores: Sequence[int]) -> float | None:
    """How far the average of the latest rounds lies above that of as many before them."""
    rounds = min(TREND_ROUNDS, len(scores) // 2)
    if rounds < FEWEST_TREND_ROUNDS:
        return None
    return round(fmean(scores[-rounds:]) - fmean(scores[-2 * rounds : -rounds]), 1)


def wins(term: Term, game: str) -> dict[str, Wins]:
    rows = _in_order_of_play(term, game).values_list(
        "activity_id", "student_id", "outcome", "place", "score"
    )
    outcomes: dict[str, list[str]] = defaultdict(list)
    scores: dict[str, int] = defaultdict(int)
    matches = []
    for _, results in groupby(rows, key=itemgetter(0)):
        seats = []
        for _, student, outcome, place, score in results:
            outcomes[student].append(outcome)
            scores[student] += score
            seats.append((student, outcome, place))
        matches.append(_as_rated(seats))
    rated = ratings(tuple(matches))
    return {
        student: Wins(
            total=theirs.count(Result.Outcome.WON),
            played=len(theirs),
            won=theirs.count(Result.Outcome.WON),
            drawn=theirs.count(Result.Outcome.DRAWN),
            score=scores[student],
            rating=rated[student],
        )
        for student, theirs in outcomes.items()
    }


def _as_rated(seats: Sequence[tuple[str, str, int | None]]) -> Match:
    if len(seats) > 1:
        return tuple((student, place or len(seats)) for student, _, place in seats)
    # The opponent was a bot, or has been erased.
    ((student, outcome, _),) = seats
    return (
        (student, 1 + (outcome == Result.Outcome.LOST)),
        (None, 1 + (outcome == Result.Outcome.WON)),
    )
