from concurrent.futures import ThreadPoolExecutor
from functools import partial

from designer.debrief.tasks import coach_sheet
from live import tasks
from live.thinking import Thinker
from tests.cast import settle_counting_tasks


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
