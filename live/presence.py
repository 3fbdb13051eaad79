"""Who is connected. Kept in the cache, which every web process sees."""

import logging
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.cache import cache

from live import use
from live.outages import RedisError
from live.viewers import Viewer

logger = logging.getLogger(__name__)

PRESENT_FOR = 25  # Seconds: more than two of the hub's heartbeats.
POLLING_FOR = 12
LEAVING_FOR = 4  # Long enough to load the next page.

_thread = ThreadPoolExecutor(1, thread_name_prefix="presence")


def saw(viewer: Viewer) -> None:
    """A request came: a page without a socket is present for as long as it keeps polling."""
    _note([viewer.id], POLLING_FOR)
    use.note_connected([viewer])


def saw_later(people: Collection[str], seconds: int = PRESENT_FOR) -> None:
    """For the event loop, which must not wait for Redis."""
    if settings.EMBEDDED:
        _note(people, seconds)
    elif people:
        _thread.submit(_note, people, seconds)


def present(people: Collection[str]) -> set[str]:
    try:
        found = cache.get_many([f"present:{person}" for person in people])
    except RedisError:
        return set()
    return {key.removeprefix("present:") for key in found}


def _note(people: Collection[str], seconds: int) -> None:
    try:
        cache.set_many({f"present:{person}": 1 for person in people}, seconds)
    except RedisError as error:
        logger.warning("Could not note who is present: %r", error)
