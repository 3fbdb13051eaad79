"""Telling the classroom how a match ended, exactly once however often it is asked for."""

from dataclasses import replace

from classroom import activities
from classroom.models import Activity, Result
from live.writer import writes
from pattern_games.engine import Outcome
from pattern_games.matches import storing
from pattern_games.models import Match, Seat


def outcome(match: Match) -> Outcome | None:
    """The game's own, except that a forfeit comes last however well its bot did."""
    played = match.rules.outcome(match.state)
    forfeits = [seat.number for seat in match.table if seat.ruling == Seat.Ruling.FORFEIT]
    if played is None or not forfeits:
        return played
    ruled = Outcome.of(played.scores, [*forfeits, *match.state.resigned])
    return replace(ruled, winners=tuple(seat for seat in ruled.winners if seat not in forfeits))


@writes
def record_if_owed(match_id: str) -> None:
    match = storing.lock(match_id)
    if match.is_finished and match.wake_at:
        record(match)


def record(match: Match) -> None:
    """Needs the class and the finished match locked. Doing it again corrects the results."""
    rows = []
    if ended := outcome(match):
        rows = [
            Result(
                student=seat.student,
                score=ended.scores[seat.number],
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


def _outcome_for(seat: Seat, ended: Outcome) -> Result.Outcome:
    if ended.ranks[seat.number] > 1 or seat.ruling == Seat.Ruling.FORFEIT:
        return Result.Outcome.LOST
    # Disks has draws and no winner. In Dominoes, equal points share the win.
    return Result.Outcome.WON if seat.number in ended.winners else Result.Outcome.DRAWN


def rescore(activity: Activity) -> None:
    """It was voided or restored. No score depends on another, but the match's view says so."""
    for match in storing.lock_all(Match.objects.filter(id=activity.id)):
        storing.save(match)
