"""Ask, hand in and close, all sent in the same instant, by socket and by route."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from random import Random
from threading import Barrier

import pytest

from tests import sockets
from tests.cast import STRIPES
from tests.faults.lessons import CELLS, Lesson, marked

pytestmark = pytest.mark.processes

ASKED = ["a1", "b1", "c1"]


def by_route(web, person, path, action, **body):
    return web.request(person, f"{path}/{action}", body).json()


def by_socket(socket, action, **body):
    reply = socket.ask(action, **body)
    return reply.get("view", reply)


def race(lesson, rng):
    """The answers: the teacher's, then each student's two."""
    with ExitStack() as stack:

        def way(person):
            web = rng.choice(lesson.school.webs)
            if rng.random() < 0.3:
                return partial(by_route, web, person, lesson.path)
            socket = stack.enter_context(sockets.connect(web, person, lesson.path))
            return partial(by_socket, socket)

        sends = [partial(way(lesson.teacher), "close")]
        for student in lesson.students:
            sends.append(partial(way(student), "ask", cells=ASKED))
            sends.append(partial(way(student), "hand-in", grid=STRIPES))
        line = Barrier(len(sends), timeout=30)

        def run(send, delay):
            line.wait()
            time.sleep(delay)
            return send()

        with ThreadPoolExecutor(len(sends)) as threads:
            return list(threads.map(run, sends, [rng.uniform(0, 0.02) for _ in sends]))


@pytest.mark.parametrize("seed", range(4))
def test_no_cell_is_both_revealed_and_scored_and_nothing_lands_after_the_close(either, seed):
    lesson = Lesson(either)
    closed, *answers = race(lesson, Random(seed))
    lesson.wait_for_scores()
    assert {answer.get("error") for answer in answers} <= {None, "not_open"}
    assert lesson.view()["progress"] == closed["progress"]
    played = []
    for student, ask, hand_in in zip(lesson.students, answers[::2], answers[1::2], strict=True):
        asked, handed_in = "error" not in ask, "error" not in hand_in
        view = lesson.view(student)
        revealed = marked(view["sheet"]["revealed"])
        assert revealed == set(ASKED if asked else ())
        assert view["sheet"]["handed_in"] == handed_in
        if handed_in:
            assert marked(hand_in["sheet"]["revealed"]) == revealed
            assert view["score"] == len(CELLS) - len(revealed)
        if asked or handed_in:
            played.append(student["id"])
    assert lesson.scores_written() == sorted(played)
