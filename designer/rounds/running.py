"""A round's clock and status. The functions that take a round need it locked."""

from datetime import datetime, timedelta

from django.utils import timezone

from classroom import lookups
from classroom.models import Student
from common.refusals import Invalid, NotOpen
from common.text import say
from designer.models.rounds import Round
from designer.models.tables import Seat
from designer.rounds.starting import new_sheet
from live import pushes, tasks
from live.feeds import not_found
from live.prepared import Prepared
from live.viewers import Viewer
from live.writer import writes

MOST_ADDED_SECONDS = 60 * 24 * 3600
SCORING_TASK = "designer.rounds.tasks.score_round"

_LOCKED_ROUND = Prepared(lambda id: Round.objects.select_for_update(no_key=True).filter(id=id))


def lock_round(round_id: str) -> Round:
    round = _LOCKED_ROUND.first(round_id)
    classroom = round and lookups.CLASS.first(round.classroom_id)
    if not round or not classroom:
        raise not_found()
    round.classroom = classroom
    return round


def taught_round(teacher: Viewer, round_id: str) -> Round:
    round = lock_round(round_id)
    lookups.require_teacher(teacher, round.classroom_id)
    return round


def save(round: Round) -> None:
    round.version += 1
    round.save()
    pushes.changed("rounds", round.id)
    if round.game_id:
        pushes.changed("games", round.game_id)


def pause(round: Round) -> None:
    _require_running(round)
    if round.status == Round.Status.OPEN:
        round.status, round.paused_at = Round.Status.PAUSED, timezone.now()
        save(round)


def resume(round: Round) -> None:
    _require_running(round)
    if round.paused_at:
        if round.deadline and round.clock_stopped_at:
            round.deadline += timezone.now() - round.clock_stopped_at
        round.status, round.paused_at = Round.Status.OPEN, None
        save(round)


def add_time(round: Round, *, seconds: int, student: Student | None = None) -> None:
    """For everyone, or for one student. A round without a timer gets one."""
    if round.status != Round.Status.SCHEDULED:
        _require_running(round)
    if not 1 <= seconds <= MOST_ADDED_SECONDS:
        raise Invalid(say("Add between a second and 60 days."))
    now = round.clock_stopped_at or timezone.now()
    if student:
        _give_longer(round, student, seconds)
    elif round.deadline:
        # It may be long past, in a round that is waiting for someone with extra time.
        round.deadline = max(round.deadline, now) + timedelta(seconds=seconds)
    else:
        _start_timer(round, now, seconds)
    save(round)


def _give_longer(round: Round, student: Student, seconds: int) -> None:
    sheet = round.sheets.filter(student=student).first()
    if not round.deadline:
        raise Invalid(say("This round has no timer."))
    if student.id == round.designer_id or not (sheet or round.is_whole_class):
        raise Invalid(say("That student does not play in this round."))
    sheet = sheet or new_sheet(round, student)
    sheet.extra_seconds = min(sheet.extra_seconds + seconds, MOST_ADDED_SECONDS)
    sheet.save()


def _start_timer(round: Round, now: datetime, seconds: int) -> None:
    """Extra time applies to it as to one that the round began with."""
    round.seconds, round.deadline = seconds, now + timedelta(seconds=seconds)
    entitled = round.classroom.students.admitted().filter(extra_time__gt=0)
    if not round.is_whole_class:
        entitled = entitled.filter(sheets__round=round)
    for student in entitled.exclude(id=round.designer_id or ""):
        sheet = round.sheets.filter(student=student).first() or new_sheet(round, student)
        sheet.extra_seconds = round.extra_seconds_for(student)
        sheet.save()


def hide(round: Round, *, pattern: bool | None = None, words: bool | None = None) -> None:
    """Take something unkind off every screen but the teacher's, or put it back."""
    round.pattern_hidden = round.pattern_hidden if pattern is None else pattern
    round.words_hidden = round.words_hidden if words is None else words
    save(round)


def close(round: Round) -> None:
    _require_running(round)
    round.status, round.paused_at = Round.Status.CLOSED, None
    save(round)
    tasks.queue(SCORING_TASK, round.id)


def close_if_all_in(round: Round) -> None:
    left = Seat.objects.filter(game=round.game_id, left=True).values("student")
    awaited = round.sheets.filter(handed_in=False).exclude(student__in=left)
    if round.is_running and not awaited.exists():
        close(round)


def is_overdue(round: Round) -> bool:
    """Not while someone who was given longer is still at work: the solution waits for them."""
    now = timezone.now()
    if not (round.is_running and round.deadline) or round.deadline > now or round.clock_stopped_at:
        return False
    at_work = round.sheets.filter(handed_in=False).exclude(student__status=Student.Status.REMOVED)
    return not at_work.filter(extra_seconds__gt=(now - round.deadline).total_seconds()).exists()


@writes
def close_if_overdue(round_id: str) -> None:
    if is_overdue(round := lock_round(round_id)):
        close(round)


def _require_running(round: Round) -> None:
    if round.status == Round.Status.SCHEDULED:
        raise NotOpen(say("This round has not opened yet."))
    if not round.is_running:
        raise NotOpen(say("This round is closed."))
