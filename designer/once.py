"""Queueing a thought only once, however often a waiting page or the sweep asks for it."""

import logging

from django.core.cache import cache
from redis import RedisError

from live import tasks

logger = logging.getLogger(__name__)

# After this long a task is taken for lost, and may be queued again.
PATIENCE_SECONDS = 30


def queue_once(subject: str, task: str, *args: object) -> None:
    try:
        if cache.add(f"thinking:{subject}", True, PATIENCE_SECONDS):
            tasks.queue(task, *args)
    except RedisError as error:
        logger.warning("Could not queue %s: %r", task, error)


def done(subject: str) -> None:
    cache.delete(f"thinking:{subject}")
