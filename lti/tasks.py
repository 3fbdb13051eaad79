"""Celery finds the sending of grades here."""

import logging
import threading

from celery import shared_task
from django.db import connection

from live.tasks import chore, queue
from lti.grades import sending

logger = logging.getLogger(__name__)

COURSES_AT_ONCE = 4

_room = threading.BoundedSemaphore(COURSES_AT_ONCE)


@shared_task
def send_grades(course_id: str) -> None:
    """A worker does one task at a time, and also closes and scores rounds. So the waiting for a
    platform is done beside it, and a course that finds no room is left to the next sweep."""
    if send_grades.app.conf.task_always_eager:
        sending.work_on(course_id)
    elif _room.acquire(blocking=False):
        threading.Thread(target=_send, args=(course_id,), name="grades", daemon=True).start()


def _send(course_id: str) -> None:
    try:
        sending.work_on(course_id)
    except Exception:
        logger.exception("Sending a course's grades failed.")
    finally:
        _room.release()
        connection.close()


@chore(every=3)
def find_grades_to_send() -> None:
    for course_id in sending.owed().order_by("?").values_list("id", flat=True)[:COURSES_AT_ONCE]:
        queue("lti.tasks.send_grades", course_id)
