"""What becomes of a student's seats when the classroom merges, removes, erases or exports them."""

from collections.abc import Collection
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from classroom.models import Activity, Student
from pattern_games.matches import running, storing
from pattern_games.models import Challenge, Match, Seat


def merge(game: str, keep: Student, drop: Student, drop_wins: Collection[str]) -> None:
    _challenges(game, drop).delete()
    over = drop.match_seats.filter(match__game=game, match__status=Match.Status.FINISHED)
    over.exclude(match__in=keep.match_seats.values("match")).update(student=keep)
    for match in storing.lock_all(_matches(game, drop)):
        seats = {seat.student_id: seat for seat in match.table}
        kept = seats[drop.id]
        if keep.id in seats:  # They played against themselves, which proves nothing.
            kept, spare = (
                (kept, seats[keep.id]) if match.id in drop_wins else (seats[keep.id], kept)
            )
            if not match.is_finished:
                running.abandon(match)
            match.activity.counts = False
            match.activity.save(update_fields=["counts"])
            _reseat(spare, None)
        _reseat(kept, keep)
        match.activity.players.remove(drop)
        if not kept.bot:
            match.activity.players.add(keep)
        storing.save(match)


def withdraw(game: str, student: Student) -> None:
    """A bot plays on for them and the match is void. With nobody else in it, it ends."""
    _challenges(game, student).delete()
    for match in storing.lock_all(_matches(game, student).exclude(status=Match.Status.FINISHED)):
        seat = match.seat_of(student.id)
        if seat is None or student.id not in match.players():
            continue
        if any(other.student and not other.bot for other in match.table if other != seat):
            running.take_over(match, seat.number, ruling=Seat.Ruling.VOID)
        else:
            running.abandon(match)


def erase(game: str, student: Student) -> None:
    """The others keep their match, with a seat that is nobody's. One against bots goes."""
    withdraw(game, student)
    seats = student.match_seats.filter(match__game=game)
    others = Seat.objects.filter(match=OuterRef("match"), student__isnull=False)
    alone = seats.exclude(Exists(others.exclude(student=student)))
    Activity.objects.filter(id__in=list(alone.values_list("match", flat=True))).delete()
    seats.update(student=None, wants_rematch=False)


def export(game: str, student: Student) -> dict[str, Any]:
    """Their own moves, and nobody else's name or secret card."""
    seats = student.match_seats.filter(match__game=game).select_related("match__activity")
    return {
        "matches": [
            {
                "id": seat.match.id,
                "started_at": seat.match.activity.started_at.isoformat(),
                "status": seat.match.status,
                "seat": seat.number,
                "ruling": seat.ruling or None,
                "position": seat.match.rules.view(seat.match.state, seat.number),
                "moves": [
                    event.to_json()
                    for event, by_bot in seat.match.lines()
                    if event.seat == seat.number and not by_bot
                ],
            }
            for seat in seats.order_by("match__activity__started_at")
        ],
        "challenges": [
            {"sent": each.challenger_id == student.id, "expires_at": each.expires_at.isoformat()}
            for each in _challenges(game, student)
        ],
    }


def _matches(game: str, student: Student) -> QuerySet[Match]:
    return Match.objects.filter(game=game, seats__student=student)


def _challenges(game: str, student: Student) -> QuerySet[Challenge]:
    invited = student.invitations.values("challenge")
    return Challenge.objects.filter(Q(challenger=student) | Q(id__in=invited), game=game)


def _reseat(seat: Seat, student: Student | None) -> None:
    seat.student = student
    seat.save(update_fields=["student"])
