"""Whose request runs next. Past its capacity the site slows down, and then says when to retry.

Python runs one thread at a time, so more threads would only make every answer late together.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from typing import Any, TypeVar

T = TypeVar("T")

AT_ONCE = 2
# One that takes longer, such as a download or a password, no longer keeps the others waiting.
SLOW_SECONDS = 0.1
MOST_THREADS = 12
MOST_WAITING = 500  # In each lane.
# One in so many goes to the lane that was served longest ago. Or a teacher's screen would stand
# still for as long as other classes keep arriving.
OUT_OF_TURN = 8


class Lane(IntEnum):
    """In order of precedence."""

    PLAYING = 0  # Routes.
    FORMS = 1
    ARRIVING = 2  # Pages.
    REFRESHING = 3  # Parts of pages that are already on a screen.
    DOWNLOADING = 4  # The next piece of a file that is being sent.

    @property
    def patience(self) -> float:
        """In seconds. A script is answered before it gives up, and a person waits longer."""
        return 6 if self in (Lane.PLAYING, Lane.REFRESHING) else 20


class TurnedAway(Exception):
    """The lane is full, the wait was too long, or the client has gone."""


class Admission:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="request")
        self._lanes: list[deque[asyncio.Future[None]]] = [deque() for _ in Lane]
        self._running = 0
        self._slow = 0
        self._admitted = 0
        self._last_served = dict.fromkeys(Lane, 0)

    async def run(self, work: Callable[[], T], lane: Lane, gone: "asyncio.Future[Any]") -> T:
        await self._turn(lane, gone)
        slow = 0
        try:
            answer = asyncio.wrap_future(self._threads.submit(work))
            await asyncio.wait([answer], timeout=SLOW_SECONDS)
            if slow := not answer.done():
                self._slow += 1
                self._let_in()
            return await answer
        finally:
            self._running -= 1
            self._slow -= slow
            self._let_in()

    async def _turn(self, lane: Lane, gone: "asyncio.Future[Any]") -> None:
        waiting = self._lanes[lane]
        if len(waiting) >= MOST_WAITING:
            raise TurnedAway
        waiting.append(turn := asyncio.get_running_loop().create_future())
        self._let_in()
        if not turn.done():
            await asyncio.wait([turn, gone], timeout=lane.patience, return_when="FIRST_COMPLETED")
        if not turn.done():
            waiting.remove(turn)
            raise TurnedAway

    def _let_in(self) -> None:
        while self._running < min(AT_ONCE + self._slow, MOST_THREADS):
            if not (wanting := [lane for lane in Lane if self._lanes[lane]]):
                return
            self._admitted += 1
            by_precedence = self._admitted % OUT_OF_TURN
            lane = wanting[0] if by_precedence else min(wanting, key=self._last_served.__getitem__)
            self._last_served[lane] = self._admitted
            self._running += 1
            self._lanes[lane].popleft().set_result(None)
