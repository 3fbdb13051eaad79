"""What each student's results in one game add up to over a term."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet
from typing_extensions import TypedDict

from classroom.models import ErasedOpponent, Result, Term
from classroom.records.ratings import Match, Skill, going_into, ratings
from common.rounding import average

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


class Seat(NamedTuple):
    """One student's result in one match."""

    activity: str
    student: str
    outcome: str
    place: int | None
    score: int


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
            average=average(played[student], 1) if played[student] else None,
            trend=trend(played[student]),
        )
        for student in played.keys() | (designed.keys() if designers_count else set())
    }


def trend(scores: Sequence[int]) -> float | None:
    """How far the average of the latest rounds lies above that of as many before them."""
    rounds = min(TREND_ROUNDS, len(scores) // 2)
    if rounds < FEWEST_TREND_ROUNDS:
        return None
    pairs = zip(scores[-2 * rounds : -rounds], scores[-rounds:], strict=True)
    return average([later - earlier for earlier, later in pairs], 1)


def wins(term: Term, game: str) -> dict[str, Wins]:
    seats = _seats(term, game)
    rated = ratings(tuple(_as_rated(term, game, seats).values()))
    by_student: dict[str, list[Seat]] = defaultdict(list)
    for seat in seats:
        by_student[seat.student].append(seat)

    def tally(student: str, theirs: Sequence[Seat]) -> Wins:
        outcomes = Counter(seat.outcome for seat in theirs)
        return Wins(
            total=outcomes[Result.Outcome.WON],
            played=len(theirs),
            won=outcomes[Result.Outcome.WON],
            drawn=outcomes[Result.Outcome.DRAWN],
            score=sum(seat.score for seat in theirs),
            rating=rated[student],
        )

    return {student: tally(student, theirs) for student, theirs in by_student.items()}


def as_opponent(student_id: str) -> list[ErasedOpponent]:
    """The rows to save on erasing them, so that their opponents' ratings stay as they are."""
    rated = Result.objects.filter(student=student_id).exclude(outcome="")
    rows: list[ErasedOpponent] = []
    for term_id, game in set(rated.values_list("activity__term", "activity__game")):
        term = Term.objects.get(id=term_id)
        matches = _as_rated(term, game, _seats(term, game))
        skills = going_into(list(matches.values()), student_id)
        rows += (
            ErasedOpponent(activity_id=activity, place=place, mu=skill.mu, sigma=skill.sigma)
            for (activity, match), skill in zip(matches.items(), skills, strict=True)
            for player, place in match
            if player == student_id
        )
    return rows


def _seats(term: Term, game: str) -> list[Seat]:
    fields = ("activity_id", "student_id", "outcome", "place", "score")
    return list(map(Seat._make, _in_order_of_play(term, game).values_list(*fields)))


def _as_rated(term: Term, game: str, seats: Sequence[Seat]) -> dict[str, Match]:
    """By activity, in order of play."""
    erased = defaultdict(list)
    for each in ErasedOpponent.objects.filter(activity__term=term, activity__game=game):
        erased[each.activity_id].append((Skill(each.mu, each.sigma), each.place))
    return {
        activity: _match(list(table), erased[activity])
        for activity, table in groupby(seats, key=attrgetter("activity"))
    }


def _match(table: Sequence[Seat], erased: Sequence[tuple[Skill, int]]) -> Match:
    if (size := len(table) + len(erased)) > 1:
        match: Match = (*((seat.student, seat.place or size) for seat in table), *erased)
        # If a bot won, or everyone forfeited, a new player stands in as the winner.
        return match if any(place == 1 for _, place in match) else (*match, (Skill(), 1))
    (seat,) = table  # The opponent was a bot, or their result is void: a new player stands in.
    return (
        (seat.student, 1 + (seat.outcome == Result.Outcome.LOST)),
        (Skill(), 1 + (seat.outcome == Result.Outcome.WON)),
    )
