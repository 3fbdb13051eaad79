"""A round is scored exactly once, whatever becomes of its task."""

from contextlib import contextmanager

import pytest
from celery import Celery

from designer.rounds.running import SCORING_TASK
from tests.faults.lessons import Lesson
from tests.faults.schools import kill
from tests.site import eventually

pytestmark = pytest.mark.processes


@contextmanager
def results_locked(school):
    """Scoring stops at its last step, with the sheets marked and nothing committed."""
    with school.connect() as database, database.transaction():
        database.execute("LOCK TABLE classroom_result IN EXCLUSIVE MODE")
        yield


def waiting(school):
    return len(school.sql("SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"))


def test_a_worker_killed_while_it_scores_leaves_the_round_to_the_next(school):
    lesson = Lesson(school)
    lesson.ask(lesson.students[0], "a1")
    with results_locked(school):
        lesson.hand_in_and_close()
        eventually(lambda: waiting(school))
        kill(school.worker)
    view = lesson.view(lesson.students[0])
    school.worker = school.start("worker")
    assert (view["status"], view["score"], view["solution"]) == ("closed", None, None)
    lesson.check()


def test_a_task_delivered_to_two_workers_at_once_and_again_later_scores_once(school):
    lesson = Lesson(school)
    second = school.start("worker")
    with Celery(set_as_current=False) as sender, sender.connection(school.redis.url) as broker:
        with results_locked(school):
            lesson.hand_in_and_close()
            for _ in range(10):  # More than one worker takes in advance.
                sender.send_task(SCORING_TASK, [lesson.id], connection=broker)
            eventually(lambda: waiting(school) >= 2, 90)
        lesson.wait_for_scores()
        kill(second)
        sender.send_task(SCORING_TASK, [lesson.id], connection=broker)
    Lesson(school).finish()  # Its task is behind that one in the queue.
    lesson.check()


def test_an_embedded_server_killed_before_it_could_score_does_so_when_it_is_back(laptop):
    lesson = Lesson(laptop)
    laptop.sql(
        "CREATE TRIGGER refuse BEFORE INSERT ON classroom_result"
        " BEGIN SELECT RAISE(ABORT, 'no scores today'); END"
    )
    lesson.hand_in_and_close()
    eventually(lambda: "no scores today" in laptop.web.log.read_text())
    laptop.web.stop()
    laptop.sql("DROP TRIGGER refuse")
    assert lesson.scores_written() == []
    laptop.web.start()
    lesson.check()
