"""One thread at a time does the site's work, and a student's tap goes first.

Python runs only one anyway, but hands over at every call into SQLite. Threads that take turns
finish the same work in two thirds of the time. Nothing relies on a turn for being correct.
"""

import threading
from bisect import insort
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum

from django.conf import settings


class Rank(IntEnum):
    WRITING = 0
    PUSHING = 1
    REQUEST = 2


# Whoever has waited this long takes over, so slow work holds nobody up and nobody starves.
PATIENCE = {Rank.WRITING: 0.004, Rank.PUSHING: 0.04, Rank.REQUEST: 0.12}


@dataclass(eq=False)
class _Claim:
    rank: Rank
    granted: threading.Event = field(default_factory=threading.Event)


class _Thread(threading.local):
    claim: _Claim | None = None


class Turns:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._waiting: list[_Claim] = []
        self._holder: _Claim | None = None
        self._mine = _Thread()

    @contextmanager
    def take(self, rank: Rank) -> Iterator[None]:
        if settings.EMBEDDED:  # With PostgreSQL, one thread works while another waits for it.
            self._wait(rank)
        try:
            yield
        finally:
            self._pass_on()

    @contextmanager
    def stand_aside(self) -> Iterator[None]:
        """While this thread waits for another."""
        claim = self._pass_on()
        try:
            yield
        finally:
            if claim:
                self._wait(claim.rank)

    def give_way(self) -> None:
        """Between a request's queries, to the writer if it is waiting or has taken over."""
        if (claim := self._mine.claim) is None or claim.rank is not Rank.REQUEST:
            return
        if any(each and each.rank is Rank.WRITING for each in (self._holder, *self._waiting[:1])):
            self._pass_on()
            self._wait(claim.rank)

    def _wait(self, rank: Rank) -> None:
        claim = self._mine.claim = _Claim(rank)
        with self._guard:
            if self._holder is None:
                self._holder = claim
                return
            insort(self._waiting, claim, key=lambda each: each.rank)
        if not claim.granted.wait(PATIENCE[rank]):
            with self._guard:
                if claim in self._waiting:
                    self._waiting.remove(claim)
                    self._holder = claim

    def _pass_on(self) -> _Claim | None:
        claim, self._mine.claim = self._mine.claim, None
        with self._guard:
            if claim and self._holder is claim:
                self._holder = self._waiting.pop(0) if self._waiting else None
                if self._holder:
                    self._holder.granted.set()
        return claim


turns = Turns()
