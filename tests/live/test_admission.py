import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from live import admission
from live.admission import Admission, Lane, TurnedAway


class Crowd:
    """Requests that run until they are let go."""

    def __init__(self):
        self.admission, self.let_go, self.ran = Admission(), threading.Event(), []

    async def asks(self, name, lane=Lane.ARRIVING, gone=None):
        def work():
            self.ran.append(name)
            assert self.let_go.wait(20)
            return name

        request = asyncio.create_task(self.admission.run(work, lane, gone or asyncio.Future()))
        await asyncio.sleep(0)
        return request

    async def has_run(self, count):
        while len(self.ran) < count:
            await asyncio.sleep(0.01)


@pytest.fixture
def play(monkeypatch):
    monkeypatch.setattr(admission, "AT_ONCE", 1)
    monkeypatch.setattr(admission, "SLOW_SECONDS", 60)

    def run(scene):
        crowd = Crowd()
        with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop in this one.
            thread.submit(asyncio.run, asyncio.wait_for(scene(crowd), 20)).result()
        return crowd.ran

    return run


def test_those_who_play_go_before_those_who_arrive(play):
    async def scene(crowd):
        lanes = [Lane.ARRIVING, *reversed(Lane), Lane.PLAYING]
        requests = [await crowd.asks(number, lane) for number, lane in enumerate(lanes)]
        crowd.let_go.set()
        await asyncio.gather(*requests)

    assert play(scene) == [0, 5, 6, 4, 3, 2, 1]


def test_no_lane_starves_behind_a_long_queue_of_arrivals(play):
    async def scene(crowd):
        requests = [await crowd.asks(number) for number in range(20)]
        requests += [await crowd.asks(lane.name, lane) for lane in list(Lane)[-2:]]
        crowd.let_go.set()
        await asyncio.gather(*requests)

    assert play(scene) == [*range(7), "REFRESHING", *range(7, 14), "DOWNLOADING", *range(14, 20)]


def test_nothing_is_done_for_a_client_that_has_gone(play):
    async def scene(crowd):
        gone = asyncio.Future()
        first, left, last = [await crowd.asks(n, gone=gone if n == 1 else None) for n in range(3)]
        gone.set_result(None)
        with pytest.raises(TurnedAway):
            await left
        crowd.let_go.set()
        await asyncio.gather(first, last)

    assert play(scene) == [0, 2]


def test_a_full_lane_turns_away_at_once_and_leaves_the_others_open(play, monkeypatch):
    monkeypatch.setattr(admission, "MOST_WAITING", 2)

    async def scene(crowd):
        *served, refused = [await crowd.asks(number) for number in range(4)]
        assert isinstance(refused.exception(), TurnedAway)
        served.append(await crowd.asks("playing", Lane.PLAYING))
        crowd.let_go.set()
        await asyncio.gather(*served)
        await (await crowd.asks("later"))

    assert play(scene) == [0, "playing", 1, 2, "later"]


def test_whoever_has_waited_too_long_is_turned_away(play, monkeypatch):
    monkeypatch.setattr(Lane, "patience", 0.01)

    async def scene(crowd):
        first, second = await crowd.asks(0), await crowd.asks(1)
        with pytest.raises(TurnedAway):
            await second
        crowd.let_go.set()
        await first

    assert play(scene) == [0]


def test_slow_requests_let_others_past_up_to_a_bound(play, monkeypatch):
    monkeypatch.setattr(admission, "SLOW_SECONDS", 0.001)
    monkeypatch.setattr(admission, "MOST_THREADS", 3)

    async def scene(crowd):
        requests = [await crowd.asks(number) for number in range(5)]
        await crowd.has_run(3)
        await asyncio.sleep(0.1)
        assert crowd.admission._running == len(crowd.ran) == 3
        crowd.let_go.set()
        await asyncio.gather(*requests)

    assert sorted(play(scene)) == [0, 1, 2, 3, 4]
