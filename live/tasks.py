"""Queueing tasks, and the sweep that finds deadlines and whatever a lost task left undone."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import orjson
from celery import shared_task, signals
from django.core.cache import cache
from django.db import transaction
from django.utils.module_loading import import_string

from live import receipts
from live.thinking import Thought

logger = logging.getLogger(__name__)

Chore = Callable[[], None]

# A task that has not begun by then may be queued again. It may only be far back in the queue,
# so each copy is given twice as long.
LOST_AFTER_SECONDS = 15
MOST_DOUBLINGS = 6
COPIES_COUNTED_SECONDS = 3600

_sender = ThreadPoolExecutor(1, thread_name_prefix="tasks")  # A writer never waits for Redis.
_chores: dict[Chore, float] = {}
_next_run: dict[Chore, float] = {}


def queue(name: str, *args: object, countdown: float | None = None) -> None:
    """Send a task once the transaction has committed. It may run twice, or never.

    Tasks go by name because they call the services that queue them.
    """
    _send_on_commit(name, args, countdown, once=False)


def queue_once(name: str, *args: object, countdown: float | None = None) -> None:
    """Like `queue`, for a `Thought`, unless the same one is still waiting its turn."""
    _send_on_commit(name, args, countdown, once=True)


def _send_on_commit(name: str, args: Sequence[Any], countdown: float | None, *, once: bool) -> None:
    task = import_string(name)

    def send() -> None:
        if not once or _claim(name, args):
            task.apply_async(args, countdown=countdown)

    def try_to_send() -> None:
        try:
            send()
        except Exception as error:
            logger.warning("Could not queue %s; the sweep will find it: %r", name, error)

    if task.app.conf.task_always_eager:
        transaction.on_commit(send)
    else:
        transaction.on_commit(lambda: _sender.submit(try_to_send), robust=True)


def _claim(name: str, args: Sequence[Any]) -> bool:
    waiting, sent = _keys(name, args)
    copies = cache.get(sent, 0)
    if not cache.add(waiting, True, LOST_AFTER_SECONDS * 2 ** min(copies, MOST_DOUBLINGS)):
        return False
    cache.set(sent, copies + 1, COPIES_COUNTED_SECONDS)
    return True


@signals.task_prerun.connect
def _stop_waiting(task: Any, args: Sequence[Any], **_: Any) -> None:
    """As it begins, and not as it ends: what changes meanwhile needs another run."""
    if isinstance(task, Thought):
        cache.delete_many(_keys(task.name, args))


def _keys(name: str, args: Sequence[Any]) -> tuple[str, str]:
    task = f"{name}:{orjson.dumps(args).decode()}"
    return f"waiting:{task}", f"copies:{task}"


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


chore(every=5)(receipts.OLD.work_on)
