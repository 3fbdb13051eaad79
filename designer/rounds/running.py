"""A round's clock and status. The functions that take a round need it locked."""

from datetime import datetime
from math import ceil

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from classroom import changes, whereabouts
from classroom.models import Student
from classroom.whereabouts import Others
from common.refusals import Invalid, NotOpen
from common.text import say
from designer.models.rounds import Round, Sheet
from designer.rounds.hosts import HOSTS
from designer.rounds.starting import new_sheet
from designer.rounds.storing import lock_round, save_round
from live import tasks
from live.writer import writes

MOST_ADDED_SECONDS = 60 * 24 * 3600
SCORING_TASK = "designer.rounds.tasks.score_round"


def pause(round: Round) -> None:
    require_running(round)
    _set_status(round, Round.Status.PAUSED)


def suspend(round: Round) -> bool:
    """Its players are wanted elsewhere. It stays theirs to come back to, so it is only paused."""
    if was_open := round.status == Round.Status.OPEN:
        pause(round)
    return was_open


def unpause(round: Round) -> None:
    require_running(round)
    _set_status(round, Round.Status.OPEN)


def resume(round: Round, others: Others) -> None:
    """Unpause it, and call its players and the projector back. Needs the class locked too."""
    if round.is_paused or others is not Others.STAY:
        unpause(round)
        if host := HOSTS.get(round.mode):
            host.resumed(round, others)
        elif round.activity and round.activity.summons:
            whereabouts.call(round.activity, others)
            changes.show_on_wall(round.classroom_id, reverse("round-projector", args=[round.id]))
    require_running(round)


def hide(round: Round, *, pattern: bool | None = None, words: bool | None = None) -> None:
    """Take something unkind off every screen but the teacher's, or put it back."""
    round.pattern_hidden = round.pattern_hidden if pattern is None else pattern
    round.words_hidden = round.words_hidden if words is None else words
    _save_with_clock(round)


def close(round: Round) -> None:
    require_running(round)
    _set_status(round, Round.Status.CLOSED)
    tasks.queue(SCORING_TASK, round.id)


def open_now(round: Round) -> None:
    """One that was scheduled."""
    _set_status(round, Round.Status.OPEN)


def _set_status(round: Round, status: Round.Status) -> None:
    if round.status != status:
        round.status = status
        _save_with_clock(round)


def _save_with_clock(round: Round) -> None:
    """It stands still while nobody may play, except that a pause does not put homework off."""
    paused = round.is_paused and round.mode != Round.Mode.HOMEWORK
    stopped = round.is_running and (paused or round.pattern_hidden)
    round.clock = (round.clock.pause if stopped else round.clock.resume)(timezone.now())
    save_round(round)


def add_time(round: Round, *, seconds: int, student: Student | None = None) -> None:
    """For everyone, or for one student. A round without a timer gets one."""
    if round.status != Round.Status.SCHEDULED:
        require_running(round)
    if not 1 <= seconds <= MOST_ADDED_SECONDS:
        raise Invalid(say("Add between a second and 60 days."))
    now, had_timer = timezone.now(), round.deadline is not None
    if student:
        sheet = sheet_with_timer(round, student)
        give_longer(sheet, until=sheet.clock.add(seconds, now).deadline or now)
        return
    round.clock = round.clock.add(seconds, now)
    if not had_timer:
        _apply_extra_time(round)
    save_round(round)


def tell(round: Round, text: str, *, student: Student | None = None) -> None:
    """Everyone, or those on one student's sheet."""
    require_running(round)
    now = timezone.now()
    if student:
        sheet = _sheet_of(round, student)
        sheet.save()
        rows = Q(team=sheet.team) if sheet.team else Q(student=student)
        round.sheets.filter(rows).update(note=text, noted_at=now)
    else:
        round.note, round.noted_at = text, now
    save_round(round)


def sheet_with_timer(round: Round, student: Student) -> Sheet:
    if not round.deadline:
        raise Invalid(say("This round has no timer."))
    return _sheet_of(round, student)


def _sheet_of(round: Round, student: Student) -> Sheet:
    """Perhaps not yet saved."""
    sheet = round.sheets.filter(student=student).first()
    if student.id == round.designer_id or not (sheet or round.is_whole_class):
        raise Invalid(say("That student does not play in this round."))
    return sheet or new_sheet(round, student)


def give_longer(sheet: Sheet, *, until: datetime) -> None:
    seconds = ceil((until - (sheet.round.deadline or until)).total_seconds())
    sheet.extra_seconds = max(0, min(seconds, MOST_ADDED_SECONDS))
    _save_extra_time(sheet)
    save_round(sheet.round)


def _save_extra_time(sheet: Sheet) -> None:
    sheet.save()
    if sheet.team:
        sheet.round.sheets.filter(team=sheet.team).update(extra_seconds=sheet.extra_seconds)


def _apply_extra_time(round: Round) -> None:
    entitled = round.classroom.students.admitted().filter(extra_time__gt=0)
    if not round.is_whole_class:
        entitled = entitled.filter(sheets__round=round)
    for student in entitled.exclude(id=round.designer_id or ""):
        sheet = sheet_with_timer(round, student)
        own = round.clock.extra_seconds(student.extra_time)
        sheet.extra_seconds = max(own, sheet.extra_seconds)  # A teammate may have more.
        _save_extra_time(sheet)


def awaited(round: Round) -> QuerySet[Sheet]:
    """The sheets that are not in, of those who still play."""
    sheets = round.sheets.filter(handed_in=False).exclude(student__status=Student.Status.REMOVED)
    if round.activity and round.activity.parent_id:
        return sheets.filter(student__activities=round.activity.parent_id)
    return sheets


def close_if_all_in(round: Round) -> None:
    if round.is_running and not awaited(round).exists():
        close(round)


def with_extra_time(round: Round) -> list[Sheet]:
    """Those still at work who were given longer, and have some of it left."""
    if not (round.is_running and round.deadline):
        return []
    sheets = awaited(round).filter(extra_seconds__gt=0).select_related("student")
    now = timezone.now()
    return [sheet for sheet in sheets.order_by("extra_seconds") if not sheet.clock.is_up(now)]


@writes
def meet_deadline(round_id: str) -> None:
    """Close it, unless someone with extra time is still at work: the solution waits for them."""
    homework = Round.objects.filter(id=round_id, mode=Round.Mode.HOMEWORK)
    if class_id := homework.values_list("classroom", flat=True).first():
        # Home pages offer it until their own time is up. The class is locked before the round.
        changes.class_changed(class_id, "news")
    round = lock_round(round_id)
    if round.is_running and not round.clock_stopped_at and round.clock.is_up(timezone.now()):
        round.overtime = len(with_extra_time(round))
        (save_round if round.overtime else close)(round)


def require_running(round: Round) -> None:
    if round.status == Round.Status.SCHEDULED:
        raise NotOpen(say("This round has not opened yet."))
    if not round.is_running:
        raise NotOpen(say("This round is closed."))
