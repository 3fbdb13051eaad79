"""Queueing tasks, and the sweep that finds deadlines and whatever a lost task left undone."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from celery import shared_task
from django.db import transaction
from django.utils.module_loading import import_string

from live import receipts

logger = logging.getLogger(__name__)

Chore = Callable[[], None]

_sender = ThreadPoolExecutor(1, thread_name_prefix="tasks")  # A writer never waits for Redis.
_chores: dict[Chore, float] = {}
_next_run: dict[Chore, float] = {}


def queue(name: str, *args: object, countdown: float | None = None) -> None:
    """Send a task once the transaction has committed. It may run twice, or never.

    Tasks go by name because they call the services that queue them.
    """
    task = import_string(name)

    def send() -> None:
        try:
            task.apply_async(args, countdown=countdown)
        except Exception as error:
            logger.warning("Could not queue %s; the sweep will find it: %r", name, error)

    if task.app.conf.task_always_eager:
        transaction.on_commit(lambda: task.delay(*args))
    else:
        transaction.on_commit(lambda: _sender.submit(send), robust=True)


def chore(*, every: float = 0) -> Callable[[Chore], Chore]:
    """Have the sweep call a function: each time, or `every` so many seconds."""

    def register(function: Chore) -> Chore:
        _chores[function] = every
        return function

    return register


@shared_task
def sweep() -> None:
    now = time.monotonic()
    for function, every in _chores.items():
        if now >= _next_run.get(function, now):
            _next_run[function] = now + every
            try:
                function()
            except Exception:
                logger.exception("The chore %s failed.", function.__name__)


chore(every=3600)(receipts.forget_old)
