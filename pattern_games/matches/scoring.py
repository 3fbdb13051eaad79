"""Telling the classroom how a match ended, exactly once however often it is asked for."""

from collections import Counter
from itertools import pairwise

from classroom import activities
from classroom.models import Activity, Result
from live.writer import writes
from pattern_games.engine import Outcome
from pattern_games.matches import storing
from pattern_games.models import Match, Seat


def outcome(match: Match) -> Outcome | None:
    """The game's own, except that a forfeit comes last however well its bot did."""
    played = match.rules.outcome(match.state)
    if played is None or not (forfeits := _forfeits(match)):
        return played
    return Outcome.of(played.scores, match.state.resigned, forfeits)


def _forfeits(match: Match) -> list[int]:
    return [seat.number for seat in match.table if seat.ruling == Seat.Ruling.FORFEIT]


def wins_by_resigning(match: Match, seat: int | None) -> bool:
    """Whether everyone else has forfeited or resigned already."""
    if seat is None or match.is_finished or seat in match.state.resigned:
        return False
    return len({seat, *_forfeits(match), *match.state.resigned}) == len(match.table)


@writes
def record_if_owed(match_id: str) -> None:
    match = storing.lock(match_id)
    if match.is_finished and match.wake_at:
        record(match)


def record(match: Match) -> None:
    """Needs the class and the finished match locked. Doing it again corrects the results."""
    rows = []
    if ended := outcome(match):
        by_bots = _scored_by_bots(match)
        rows = [
            Result(
                student=seat.student,
                score=ended.scores[seat.number] - by_bots[seat.number],
                place=ended.ranks[seat.number],
                outcome=_outcome_for(seat, ended),
                counts=match.activity.counts,
            )
            for seat in match.table
            if seat.student
        ]
    activities.finish(match.activity, rows)
    match.wake_at = None
    match.save(update_fields=["wake_at"])


def _scored_by_bots(match: Match) -> Counter[int]:
    """By seat, what a bot scored while it played for a student. That is not theirs."""
    scored: Counter[int] = Counter()
    students = [seat.number for seat in match.table if seat.student_id]
    lines = match.lines()
    if any(by_bot and event.seat in students for event, by_bot in lines):
        states = match.rules.history(match.setup, [event for event, _ in lines])
        changes = pairwise(map(match.rules.scores, states))
        for (event, by_bot), (before, after) in zip(lines, changes, strict=True):
            if by_bot and event.seat is not None:
                scored[event.seat] += after[event.seat] - before[event.seat]
    return scored


def _outcome_for(seat: Seat, ended: Outcome) -> Result.Outcome:
    if ended.ranks[seat.number] > 1:
        return Result.Outcome.LOST
    # Disks has draws and no winner. In Dominoes, equal points share the win.
    return Result.Outcome.WON if seat.number in ended.winners else Result.Outcome.DRAWN


def rescore(activity: Activity) -> None:
    """It was voided or restored. No score depends on another, but the match's view says so."""
    for match in storing.lock_all(Match.objects.filter(id=activity.id)):
        storing.save(match)
