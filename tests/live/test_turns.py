import threading

import pytest

from live import turns as module
from live.turns import Rank, Turns
from tests.site import eventually


class Queue:
    """Threads that each note their name once they have the turn."""

    def __init__(self):
        self.turns, self.served, self.threads = Turns(), [], []

    def start(self, name, rank):
        def work():
            with self.turns.take(rank):
                self.served.append(name)

        self.threads.append(threading.Thread(target=work, daemon=True))
        self.threads[-1].start()

    def line_up(self, name, rank):
        self.start(name, rank)
        eventually(lambda: len(self.turns._waiting) == len(self.threads))

    def finish(self):
        for thread in self.threads:
            thread.join(20)
        return self.served


@pytest.fixture
def queue(monkeypatch, settings):
    settings.EMBEDDED = True
    monkeypatch.setattr(module, "PATIENCE", dict.fromkeys(Rank, 60))
    return Queue()


def test_taps_go_first_then_pushes_then_requests_in_the_order_that_they_came(queue):
    with queue.turns.take(Rank.REQUEST):
        queue.line_up("first page", Rank.REQUEST)
        queue.line_up("second page", Rank.REQUEST)
        queue.line_up("push", Rank.PUSHING)
        queue.line_up("tap", Rank.WRITING)
        assert queue.served == []
    assert queue.finish() == ["tap", "push", "first page", "second page"]


def test_slow_work_holds_nobody_up(queue, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", dict.fromkeys(Rank, 0.01))
    with queue.turns.take(Rank.WRITING):
        queue.start("page", Rank.REQUEST)
        assert queue.finish() == ["page"]


def test_a_request_that_waits_for_the_writer_lets_it_work_and_then_has_the_turn_again(queue):
    with queue.turns.take(Rank.REQUEST):
        queue.line_up("writer", Rank.WRITING)
        with queue.turns.stand_aside():
            assert queue.finish() == ["writer"]
        queue.threads.clear()
        queue.line_up("page", Rank.REQUEST)
        assert queue.served == ["writer"]
    assert queue.finish() == ["writer", "page"]


def test_between_its_queries_a_request_gives_way_to_the_writer_and_to_nobody_else(queue):
    with queue.turns.take(Rank.REQUEST):
        queue.line_up("push", Rank.PUSHING)
        queue.turns.give_way()
        assert queue.served == []
        queue.line_up("tap", Rank.WRITING)
        queue.turns.give_way()
        assert queue.served == ["tap", "push"]


def test_work_that_fails_passes_the_turn_on(queue):
    def fail():
        with queue.turns.take(Rank.REQUEST):
            queue.line_up("page", Rank.REQUEST)
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail()
    assert queue.finish() == ["page"]


def test_on_postgresql_nobody_waits(queue, settings):
    settings.EMBEDDED = False
    with queue.turns.take(Rank.WRITING):
        queue.start("page", Rank.REQUEST)
        assert queue.finish() == ["page"]
