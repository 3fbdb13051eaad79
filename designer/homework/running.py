"""Setting homework, opening it on time, and changing one's mind."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import count
from typing import Any

from django.utils import timezone

from classroom import activities, changes, lookups
from classroom.models import Activity, Classroom
from common.clock import Clock
from common.refusals import Invalid, NotOpen
from common.text import Text, say
from designer.models.rounds import Round
from designer.patterns.pattern import Design
from designer.rounds import running as rounds
from designer.rounds.starting import make_round
from designer.rounds.storing import lock_round, save_round
from live.viewers import Viewer
from live.writer import writes

FURTHEST_AHEAD = timedelta(days=366)


@writes
def set_homework(
    teacher: Viewer,
    class_id: str,
    design: Design,
    *,
    closes: datetime,
    opens: datetime | None = None,
    disguised: bool = True,
    blanks: bool = False,
    needs_rule: bool = False,
) -> Round:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    now = timezone.now()
    opens = max(opens or now, now)
    _check_times(opens, closes)
    activity = activities.begin(
        classroom,
        game="designer",
        kind="round",
        title=_title(classroom),
        state=Activity.State.SUSPENDED if opens > now else Activity.State.CURRENT,
        summons=False,
    )
    return make_round(
        classroom,
        design,
        activity=activity,
        mode=Round.Mode.HOMEWORK,
        status=Round.Status.SCHEDULED if opens > now else Round.Status.OPEN,
        opens_at=opens,
        deadline=closes,
        disguised=disguised,
        blanks=blanks,
        needs_rule=needs_rule,
    )


@writes
def set_for_each(
    teacher: Viewer, design: Design, options: Mapping[str, Mapping[str, Any]]
) -> list[Round]:
    """For all of the classes or none. `options` has those of `set_homework`, by the class's id."""
    # Always in one order, so that two teachers never wait for each other.
    classes = {each: lookups.taught_class(teacher, each, lock=True) for each in sorted(options)}
    made = []
    for class_id, own in options.items():
        try:
            made.append(set_homework(teacher, class_id, design, **own))
        except Invalid as refusal:
            if len(classes) == 1:
                raise
            raise Invalid(
                say(
                    "No homework was set, because of %(name)s: %(problem)s",
                    name=str(classes[class_id]),
                    problem=refusal.text,
                )
            ) from None
    return made


def set_alike(teacher: Viewer, round: Round) -> list[Round]:
    """Homework with the same pattern, still to be done in the teacher's other classes."""
    alike = Round.objects.filter(
        classroom__teachers=teacher.id,
        classroom__archived=False,
        mode=Round.Mode.HOMEWORK,
        status__in=(Round.Status.SCHEDULED, *Round.RUNNING),
        pattern=round.pattern,
    ).exclude(classroom=round.classroom_id)
    return list(alike.select_related("classroom", "activity").order_by("created_at"))


def _check_times(opens: datetime, closes: datetime) -> None:
    now = timezone.now()
    if closes <= now:
        raise Invalid(say("That closing time has already passed."))
    if closes <= opens:
        raise Invalid(say("Homework must close after it opens."))
    if closes > now + FURTHEST_AHEAD:
        raise Invalid(say("Homework must close within a year."))


def _title(classroom: Classroom) -> Text:
    homework = Activity.objects.filter(round__in=classroom.rounds.filter(mode=Round.Mode.HOMEWORK))
    taken = [activity.name for activity in homework]
    titles = (say("Homework %(number)s", number=number) for number in count(len(taken) + 1))
    return next(title for title in titles if title not in taken)


@writes
def open_if_due(class_id: str, round_id: str) -> None:
    classroom = lookups.lock_class(class_id)
    due = Round.objects.filter(status=Round.Status.SCHEDULED, opens_at__lte=timezone.now())
    if not due.filter(id=round_id).exists():  # Cancelled, or opened by another sweep.
        return
    round = lock_round(round_id)
    rounds.open_now(round)
    assert round.activity is not None
    # It belongs to the term in which it is played, which may have begun since it was set.
    round.activity.term, round.activity.started_at = classroom.current_term(), round.opens_at
    round.activity.save(update_fields=["term", "started_at"])
    activities.set_state(round.activity, Activity.State.CURRENT)
    rounds.meet_deadline(round_id)  # The server may have been off past both times.


@writes
def change_times(
    teacher: Viewer, round_id: str, *, closes: datetime, opens: datetime | None = None
) -> None:
    """`opens` is ignored once it has opened. Whoever was given longer keeps their own time."""
    round, now = _locked(teacher, round_id), timezone.now()
    if round.status == Round.Status.SCHEDULED:
        round.opens_at = max(opens or now, now)
    elif not round.is_running:
        raise NotOpen(say("This round is closed."))
    _check_times(round.opens_at, closes)
    longer = {each: each.clock.deadline for each in round.sheets.filter(extra_seconds__gt=0)}
    round.clock = Clock(closes, round.clock_stopped_at and now)
    for sheet, until in longer.items():
        rounds.give_longer(sheet, until=until or closes)
    save_round(round)
    changes.class_changed(round.classroom_id, "news")
    open_if_due(round.classroom_id, round_id)


@writes
def cancel(teacher: Viewer, round_id: str) -> None:
    round = _locked(teacher, round_id)
    if round.status != Round.Status.SCHEDULED:
        raise NotOpen(say("This homework has already opened. Close it from its own page."))
    Activity.objects.filter(id=round.id).delete()
    changes.everything_changed(round.classroom_id)
    changes.class_changed(round.classroom_id, "news")


@writes
def give_longer(teacher: Viewer, round_id: str, *, student_id: str, until: datetime) -> None:
    round = _locked(teacher, round_id)
    (student,) = lookups.admitted_students(round.classroom, [student_id])
    sheet = rounds.sheet_with_timer(round, student)
    if round.status != Round.Status.SCHEDULED:
        rounds.require_running(round)
    if sheet.handed_in:
        raise NotOpen(say("That student has already handed in."))
    if until <= timezone.now() or until <= (sheet.clock.deadline or until):
        raise Invalid(say("Pick a time later than the one that this student has now."))
    if until > (round.clock.longer(rounds.MOST_ADDED_SECONDS).deadline or until):
        raise Invalid(say("A student can have up to 60 days longer."))
    rounds.give_longer(sheet, until=until)
    changes.class_changed(round.classroom_id, "news")


def taught_homework(teacher: Viewer, round_id: str) -> Round:
    homework = Round.objects.filter(mode=Round.Mode.HOMEWORK, id=round_id)
    round = lookups.one(homework.select_related("classroom", "activity"))
    lookups.require_teacher(teacher, round.classroom_id)
    return round


def _locked(teacher: Viewer, round_id: str) -> Round:
    lookups.lock_class(taught_homework(teacher, round_id).classroom_id)
    return lock_round(round_id)
