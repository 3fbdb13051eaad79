"""Playing again at the same table. The next seat starts."""

from classroom import changes, lookups
from classroom.models import Student
from classroom.whereabouts import Others
from common.refusals import NotOpen
from common.text import say
from live.viewers import Viewer
from live.writer import writes
from pattern_games.matches import playing, starting, storing
from pattern_games.models import Match, Seat, Strength


@writes
def ask(
    viewer: Viewer, match_id: str, *, wanted: bool = True, others: Others = Others.STAY
) -> None:
    """A teacher's rematch begins at once. The players' needs them all, and does not count."""
    match = storing.lock(match_id)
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
        changes.class_changed(match.classroom_id)
    people = [each for each in match.table if isinstance(_player(each), Student)]
    if wanted and (viewer.is_teacher or all(each.wants_rematch for each in people)):
        others = others if viewer.is_teacher else Others.STAY
        if others is Others.STAY:
            students = [each.student for each in people if each.student]
            starting.require_free(viewer, students, again=match.activity)
        match.rematch = starting.begin(
            match.classroom,
            _terms(match),
            [_player(each) for each in match.table],
            paired=viewer.is_teacher,
            others=others,
        )
    storing.save(match)


@writes
def decline(student: Viewer, match_id: str) -> None:
    match = storing.lock(match_id)
    playing.own_seat(student, match)
    if match.is_finished:
        match.rematch_open = False
        storing.save(match)
        changes.class_changed(match.classroom_id)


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
