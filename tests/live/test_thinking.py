import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import Mock

from designer.debrief.tasks import coach_sheet
from live import tasks
from live.thinking import Thinker
from tests.cast import settle, settle_counting_tasks


def test_threads_that_think_at_once_each_get_their_own_answer():
    thinker, numbers = Thinker(), range(600)
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda n: thinker.think(partial(pow, n, 2)), numbers, timeout=120)
        assert list(answers) == [n * n for n in numbers]


def test_a_thought_is_queued_once_while_it_waits_and_again_once_it_has_begun(db):
    for _ in range(2):
        for sheet_id in (1, 2, 1, 1):
            tasks.queue_once(coach_sheet.name, sheet_id)
        assert settle_counting_tasks() == 2


def test_a_thought_that_never_begins_is_sent_again_ever_more_rarely(db, monkeypatch):
    start, sent_at = time.time(), []
    monkeypatch.setattr(time, "time", clock := Mock())
    monkeypatch.setattr(coach_sheet, "apply_async", lambda *_, **__: sent_at.append(second))
    for second in range(0, 600, 2):
        clock.return_value = round(start) + second
        tasks.queue_once(coach_sheet.name, 1)
        settle()
    assert sent_at == [0, 16, 46, 106, 226, 466]
