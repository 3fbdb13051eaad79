"""Kombu's `memory://` with what the embedded mode needs of a broker: priorities and countdowns.

Celery would run a task that has a countdown on its timer's thread, out of turn.
"""

import heapq
import threading
import time
from datetime import datetime
from itertools import count
from queue import Empty
from typing import Any, TypeAlias

from kombu.transport import memory

Message: TypeAlias = dict[str, Any]


class Line:
    """Of the messages that are due, the lowest priority number goes first, as on Redis."""

    def __init__(self) -> None:
        self._later: list[tuple[float, int, Message]] = []
        self._due: list[tuple[int, int, Message]] = []
        self._arrivals = count()
        self._lock = threading.Lock()

    def put(self, message: Message) -> None:
        eta = message["headers"].pop("eta", None)
        wait = datetime.fromisoformat(eta).timestamp() - time.time() if eta else 0
        with self._lock:
            heapq.heappush(self._later, (time.monotonic() + wait, next(self._arrivals), message))

    def get(self) -> Message:
        with self._lock:
            while self._later and self._later[0][0] <= time.monotonic():
                *_, message = heapq.heappop(self._later)
                priority = message["properties"].get("priority") or 0
                heapq.heappush(self._due, (priority, next(self._arrivals), message))
            if not self._due:
                raise Empty
            return heapq.heappop(self._due)[-1]


_lines: dict[str, Line] = {}


def _line(queue: str) -> Line:
    return _lines.get(queue) or _lines.setdefault(queue, Line())


class Channel(memory.Channel):
    def _put(self, queue: str, message: Message, **_: Any) -> None:
        _line(queue).put(message)

    def _get(self, queue: str, timeout: float | None = None) -> Message:
        return _line(queue).get()


class Transport(memory.Transport):
    Channel = Channel
