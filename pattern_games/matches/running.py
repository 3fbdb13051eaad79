"""What a teacher does to a match. These functions need its class and then the match locked."""

from django.utils import timezone

from classroom import activities, changes, lookups, whereabouts
from classroom.models import Activity, Student
from classroom.whereabouts import Others
from common.refusals import Invalid, NotOpen
from common.text import say
from live.viewers import Viewer
from pattern_games.matches import scoring, storing
from pattern_games.models import Match, Seat, Strength


def taught_match(teacher: Viewer, match_id: str) -> Match:
    match = storing.lock(match_id)
    lookups.require_teacher(teacher, match.classroom_id)
    return match


def stop_clock(match: Match) -> None:
    match.status, match.clock = Match.Status.PAUSED, match.clock.pause(timezone.now())
    storing.save(match)


def pause(match: Match) -> None:
    storing.require_unfinished(match)
    _forgive(match)  # Its players cannot undo the teacher's pause.
    stop_clock(match)


def suspend(match: Match) -> None:
    """Until next lesson. Its players are free for something else meanwhile."""
    storing.require_unfinished(match)
    if not match.is_suspended:
        activities.set_state(match.activity, Activity.State.SUSPENDED)
        pause(match)


def resume(match: Match, others: Others) -> None:
    storing.require_unfinished(match)
    if match.is_suspended:
        storing.start_turn(match)  # Its players have yet to find the board again.
    if match.paused_at or others is not Others.STAY:
        whereabouts.call(match.activity, others)
        _forgive(match)
        match.status, match.clock = Match.Status.PLAYING, match.clock.resume(timezone.now())
        storing.save(match)


def _forgive(match: Match) -> None:
    for seat in match.table:
        storing.set_missed(seat, 0)


def abandon(match: Match) -> None:
    """End it without a result."""
    storing.require_unfinished(match)
    match.abandoned, match.rematch_open = True, False
    storing.finish(match)
    scoring.record(match)


def take_over(match: Match, number: int, *, ruling: str, bot: str = Strength.EASY) -> None:
    """A bot plays on for someone who left. Doing it again changes the ruling, even afterwards."""
    seat = _seat(match, number)
    if not seat.ruling:
        storing.require_unfinished(match)
        if seat.bot or number in match.state.resigned:
            raise NotOpen(say("Nobody is playing in that seat."))
    _reseat(match, seat, bot=seat.bot or bot, ruling=ruling)


def hand_back(match: Match, number: int, others: Others) -> None:
    """They came back after all."""
    storing.require_unfinished(match)
    seat = _seat(match, number)
    if not (seat.ruling and seat.student and seat.student.status == Student.Status.ADMITTED):
        raise NotOpen(say("There is nobody to give that seat back to."))
    whereabouts.join(match.activity, seat.student, others)
    _reseat(match, seat, bot="", ruling="")


def set_counts(match: Match, *, counts: bool) -> None:
    if counts and match.offers_hints:
        raise NotOpen(say("This match offers hints, so it cannot count."))
    match.activity.counts = counts
    match.activity.save(update_fields=["counts"])
    _save_ruling(match)


def _seat(match: Match, number: int) -> Seat:
    if number not in range(len(match.table)):
        raise Invalid(say("The seat must be from 0 to %(last)s.", last=len(match.table) - 1))
    return match.table[number]


def _reseat(match: Match, seat: Seat, *, bot: str, ruling: str) -> None:
    was_void = seat.ruling == Seat.Ruling.VOID
    seat.bot, seat.ruling, seat.missed = bot, ruling, 0
    seat.save()
    if was_void or ruling == Seat.Ruling.VOID:
        match.activity.voided = any(each.ruling == Seat.Ruling.VOID for each in match.table)
        match.activity.save(update_fields=["voided"])
    if not match.is_finished:
        if seat.student and bot:  # Only whoever plays is called to the match, and kept from others.
            match.activity.players.remove(seat.student)
        if match.rules.to_move(match.state) == seat.number:
            storing.start_turn(match)
        storing.ask_bots(match)
    _save_ruling(match)


def _save_ruling(match: Match) -> None:
    storing.save(match)
    if match.is_finished:
        scoring.record(match)
    else:
        changes.class_changed(match.classroom_id)
