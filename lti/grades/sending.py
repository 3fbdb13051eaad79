"""Sending a course's scores, one at a time. What is owed is in the database, so nothing is lost
with a task or a process."""

import time
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from classroom import changes
from common.text import Text, say
from live.writer import writes
from lti import protocol
from lti.grades import columns, grading
from lti.models import Column, Course, Score
from lti.protocol.faults import Fault, Gone, Lasting

if TYPE_CHECKING:
    from lti.protocol.services import Gradebook

SECONDS_A_TURN = 30  # Then other courses go first.
SECONDS_AT_MOST = 90  # With the last score's own time.
CLAIM_LASTS = timedelta(minutes=3)
FIRST_WAIT, LONGEST_WAIT = 5, 3600
MOST_TRIES = 34  # About a day.


def owed() -> QuerySet[Course]:
    """Those with something to work out or to send, and that nobody is working on."""
    now = timezone.now()
    is_asked = Exists(Column.objects.filter(course=OuterRef("id")).asked_for())
    is_behind = (is_asked | ~Q(sends_homework_since=None)) & ~Q(graded=grading.COUNTERS)
    is_due = Exists(Score.objects.to_send().filter(column__course=OuterRef("id")))
    courses = Course.objects.filter(classroom__deleted=False).exclude(busy_until__gt=now)
    return courses.filter(is_behind | (is_due & ~Q(retry_at__gt=now)))


def work_on(course_id: str) -> None:
    if not _claim(course_id):
        return
    try:
        course = Course.objects.select_related("platform", "classroom").get(id=course_id)
        grading.bring_up_to_date(course)
        if not (course.retry_at and course.retry_at > timezone.now()):
            _send_some(course)
    except Course.DoesNotExist:  # It was untied meanwhile.
        return
    _release(course)  # After any other error the claim stays, and so slows the next try.


@writes
def _claim(course_id: str) -> bool:
    free = Course.objects.filter(id=course_id).exclude(busy_until__gt=timezone.now())
    return bool(free.update(busy_until=timezone.now() + CLAIM_LASTS))


@writes
def _release(course: Course) -> None:
    changes.class_changed(course.classroom_id)  # The teacher may be watching.
    Course.objects.filter(id=course.id).update(busy_until=None)


def _send_some(course: Course) -> None:
    waiting = Score.objects.to_send().filter(column__course=course)
    # One that the platform chokes on goes behind the rest.
    in_order = waiting.select_related("column", "learner").order_by(
        F("tried_at").asc(nulls_first=True), "id"
    )
    if not waiting.exists():
        return
    stop = time.monotonic() + SECONDS_A_TURN
    with protocol.services.gradebook(course, seconds=SECONDS_AT_MOST) as gradebook:
        while time.monotonic() < stop and (score := in_order.first()):
            try:
                _send(gradebook, score)
            except Fault as fault:
                _back_off(course, fault)
                return


def _send(gradebook: "Gradebook", score: Score) -> None:
    """Raises a fault that may pass. One that lasts is noted on whichever scores it stops."""
    column, at = score.column, _note_try(score)
    in_column = column.scores.to_send()
    if not column.url:
        spare = columns.spare_for(column)
        try:
            column.url = gradebook.find_or_make(column.key, column.title, score.out_of, spare)
        except Lasting as fault:
            _fail(in_column, fault.text)
            return
        columns.give_address(column, column.url)
    try:
        gradebook.put(column.url, score.learner.subject, score.points, score.out_of, at)
    except Gone as fault:
        gone = say(
            "Its column may have been deleted, or the course closed. Sending again looks for the "
            "column, or makes a new one. %(why)s",
            why=fault.text,
        )
        writes(Column.objects.filter(id=column.id).update)(lost=True)
        _fail(in_column, gone)
    except Lasting as fault:
        _fail(in_column.filter(id=score.id), fault.text)
    else:
        _note_sent(score)


@writes
def _note_try(score: Score) -> datetime:
    """Moodle takes a score only if its time is a whole second later than the last one's."""
    at = timezone.now()
    if score.tried_at:
        at = max(at, score.tried_at + timedelta(seconds=1))
    Score.objects.filter(id=score.id).update(tried_at=at)
    return at


@writes
def _note_sent(score: Score) -> None:
    Course.objects.filter(id=score.column.course_id).update(
        tries=0, retry_at=None, stored_problem=None
    )
    Score.objects.filter(id=score.id).update(
        state=Score.State.SENT, sent_at=timezone.now(), sent_points=score.points
    )


@writes
def _fail(scores: QuerySet[Score], problem: Text) -> None:
    scores.update(state=Score.State.FAILED, stored_problem=Score.stored(problem))


@writes
def _back_off(course: Course, fault: Fault) -> None:
    row = Course.objects.filter(id=course.id)
    tries = row.select_for_update(no_key=True).get().tries + 1
    if tries >= MOST_TRIES:
        text = say("The site tried for a day, and gave up. %(why)s", why=fault.text)
        _fail(Score.objects.to_send().filter(column__course=course), text)
        row.update(tries=0, retry_at=None, stored_problem=None)
        return
    wait = min(max(FIRST_WAIT * 2 ** (tries - 1), fault.wait), LONGEST_WAIT)
    row.update(
        tries=tries,
        retry_at=timezone.now() + timedelta(seconds=wait),
        stored_problem=Course.stored(fault.text),
    )
