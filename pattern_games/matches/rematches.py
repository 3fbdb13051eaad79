"""Playing again at the same table. The next seat starts."""

from classroom import lookups
from classroom.models import Student
from common.refusals import NotOpen
from common.text import say
from live.viewers import Viewer
from live.writer import writes
from pattern_games.matches import playing, starting, storing
from pattern_games.models import Match, Seat, Strength


@writes
def ask(viewer: Viewer, match_id: str, *, wanted: bool = True) -> None:
    """A teacher's rematch begins at once. The players' needs them all, and does not count."""
    match = storing.lock_with_class(match_id)
    lookups.require_member(viewer, match.classroom_id)
    seat = None if viewer.is_teacher else playing.own_seat(viewer, match)
    if not match.is_finished:
        raise NotOpen(say("Finish this match first."))
    if match.rematch_id:
        return
    if seat:
        if not match.rematch_open:
            raise NotOpen(say("It is too late for a rematch."))
        seat.wants_rematch = wanted
        seat.save()
    people = [each for each in match.table if isinstance(_player(each), Student)]
    if wanted and (viewer.is_teacher or all(each.wants_rematch for each in people)):
        starting.require_free(viewer, [each.student for each in people if each.student])
        match.rematch = starting.begin(
            match.classroom,
            _terms(match),
            [_player(each) for each in match.table],
            paired=viewer.is_teacher,
        )
    storing.save(match)


def _player(seat: Seat) -> starting.Player:
    if seat.student and not seat.bot and seat.student.status == Student.Status.ADMITTED:
        return seat.student
    return Strength(seat.bot or Strength.EASY)


def _terms(match: Match) -> starting.Terms:
    return starting.Terms(
        game=match.game,
        options=dict.fromkeys(match.setup.options, True),
        first=(match.setup.first + 1) % match.setup.seats,
        turn_clock=match.turn_clock,
        counts=None if match.activity.counts else False,
    )
