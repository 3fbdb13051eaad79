"""Counting tries in the cache. While Redis is down, each process counts for itself."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from django.core.cache import BaseCache, cache
from django.core.cache.backends.locmem import LocMemCache
from django.utils.crypto import salted_hmac

from live.outages import RedisError

logger = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_REDIS_AFTER = 10

_stand_in = LocMemCache("budgets", {"OPTIONS": {"MAX_ENTRIES": 50_000}})
_down_until = 0.0


@dataclass(frozen=True)
class Limit:
    """So many `tries` in `seconds` from the first. After those, `then` is all that is left."""

    name: str
    tries: int
    seconds: int
    then: "Limit | None" = None

    def of(self, holder: str) -> "Budget":
        return Budget(self, holder)


@dataclass(frozen=True)
class Budget:
    limit: Limit
    holder: str

    def has_room(self) -> bool:
        if _counting(lambda store: store.get(self._key, 0)) < self.limit.tries:
            return True
        return bool(self.limit.then and self.limit.then.of(self.holder).has_room())

    def take(self) -> "Budget | None":
        """What the try was taken from, or None if all is spent."""
        if _counting(self._count) <= self.limit.tries:
            return self
        self.give_back()
        return self.limit.then.of(self.holder).take() if self.limit.then else None

    def give_back(self) -> None:
        with suppress(ValueError):  # It ran out meanwhile.
            _counting(lambda store: self._move(store, -1))

    def _count(self, store: BaseCache) -> int:
        while not store.add(self._key, 1, self.limit.seconds):
            with suppress(ValueError):
                return self._move(store, 1)
        return 1

    def _move(self, store: BaseCache, step: int) -> int:
        count = store.incr(self._key, step)
        if count == step:
            # Django asks Redis whether the key exists and then changes it. One that expired in
            # between is born again with no end.
            store.touch(self._key, self.limit.seconds)
        return count

    @property
    def _key(self) -> str:
        return f"tries:{self.limit.name}:{salted_hmac('budget', self.holder).hexdigest()}"


def _counting(use: Callable[[BaseCache], T]) -> T:
    global _down_until
    if time.monotonic() >= _down_until:
        try:
            return use(cache)
        except RedisError as error:
            logger.warning("Counting sign-in tries in this process alone: %r", error)
            _down_until = time.monotonic() + RETRY_REDIS_AFTER
    return use(_stand_in)
