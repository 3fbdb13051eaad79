"""Signs of life from workers and beat, for `doctor`."""

from contextlib import suppress
from typing import Any

from celery import shared_task
from django.core.cache import cache

from live.outages import RedisError

BEAT_KEY = "doctor:beat"
KEPT_SECONDS = 60


@shared_task
def answer(key: str) -> None:
    cache.set(key, True, KEPT_SECONDS)


def note_beat(**_: Any) -> None:
    with suppress(RedisError):
        cache.set(BEAT_KEY, True, KEPT_SECONDS)
