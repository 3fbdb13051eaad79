"""Transactions. While serving, actions that queue up share one commit, with a savepoint each.

A commit waits for the disk, and thirty students ask at the same moment. Nobody is answered
before the commit that holds their action.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from functools import partial, wraps
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from django.db import connection, transaction
from django.utils import translation

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 64
POSTGRESQL_WRITERS = 3


@dataclass
class Job:
    work: Callable[[], Any]
    subject: str
    context: Context = field(default_factory=copy_context)
    language: str | None = field(default_factory=translation.get_language)  # Kept by thread.
    future: "Future[Any]" = field(default_factory=Future)


_queues: list[SimpleQueue[Job]] = []


def start() -> None:
    for number in range(1 if _one_writer() else POSTGRESQL_WRITERS):
        queue: SimpleQueue[Job] = SimpleQueue()
        _queues.append(queue)
        threading.Thread(target=_serve, args=(queue,), name=f"writer-{number}", daemon=True).start()


def submit(work: Callable[[], T], *, subject: str = "") -> "Future[T]":
    """Run `work` in a transaction. The future is done once that is committed or undone."""
    if not _queues:
        start()
    job = Job(work, subject)
    _queues[hash(subject) % len(_queues)].put(job)
    return job.future


def writes(service: Callable[P, T]) -> Callable[P, T]:
    """Make a service function all or nothing. On SQLite it waits its turn at the one writer."""

    @wraps(service)
    def atomically(*args: P.args, **kwargs: P.kwargs) -> T:
        if _queues and _one_writer() and not connection.in_atomic_block:
            return submit(partial(service, *args, **kwargs)).result()
        with transaction.atomic():
            return service(*args, **kwargs)

    return atomically


def _one_writer() -> bool:
    return connection.vendor == "sqlite"


def _serve(queue: SimpleQueue[Job]) -> None:
    while True:
        jobs = [queue.get()]
        while len(jobs) < LARGEST_BATCH and not queue.empty():
            jobs.append(queue.get())
        # PostgreSQL locks rows: a commit shared across subjects could deadlock with another.
        batches: dict[str, list[Job]] = {}
        for job in jobs:
            if job.future.set_running_or_notify_cancel():
                batches.setdefault("" if _one_writer() else job.subject, []).append(job)
        for batch in batches.values():
            _commit(batch)


def _commit(batch: list[Job]) -> None:
    answers: list[Callable[[], None]] = []
    try:
        with transaction.atomic():
            answers = [_attempt(job) for job in batch]
            if connection.needs_rollback:
                raise transaction.TransactionManagementError("The shared transaction was lost.")
    except Exception as error:
        answers = [partial(job.future.set_exception, error) for job in batch]
        connection.close()
    for answer in answers:
        answer()
    if not _one_writer():
        connection.close()  # Back to the pool, which replaces it if the server restarted.


def _attempt(job: Job) -> Callable[[], None]:
    try:
        with transaction.atomic():
            if job.language:
                job.context.run(translation.activate, job.language)
            result = job.context.run(job.work)
    except Exception as error:
        return partial(job.future.set_exception, error)
    return partial(job.future.set_result, result)
