"""Transactions. While serving, actions that queue up share one commit.

A commit waits for the disk, and thirty students ask at the same moment. Nobody is answered
before the commit that holds their action.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from functools import partial, wraps
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from django.db import connection, transaction
from django.utils import translation

from live.turns import Rank, turns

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

    def run(self) -> Any:
        if self.language and self.language != translation.get_language():
            translation.activate(self.language)
        return self.work()


class _Thread(threading.local):
    is_writing = False
    shared: dict[Any, Any] | None = None


_thread = _Thread()
_queues: list[SimpleQueue[Job]] = []


def start() -> None:
    for number in range(1 if _one_writer() else POSTGRESQL_WRITERS):
        queue: SimpleQueue[Job] = SimpleQueue()
        _queues.append(queue)
        threading.Thread(target=_serve, args=(queue,), name=f"writer-{number}", daemon=True).start()


def submit(work: Callable[[], T], *, subject: str = "") -> "Future[T]":
    """Run `work` in a transaction. The future is done once that is committed or undone.

    Work that has a `subject` is like the rest on that subject, and may be run a second time.
    """
    if not _queues:
        start()
    job = Job(work, subject)
    _queues[hash(subject) % len(_queues)].put(job)
    return job.future


def writes(service: Callable[P, T]) -> Callable[P, T]:
    """Make a service function all or nothing. On SQLite it waits its turn at the one writer.

    One that another calls is part of that one, which must not carry on past its refusal.
    """

    @wraps(service)
    def atomically(*args: P.args, **kwargs: P.kwargs) -> T:
        if _thread.is_writing:
            return service(*args, **kwargs)
        if _queues and _one_writer() and not connection.in_atomic_block:
            with turns.stand_aside():
                return submit(partial(service, *args, **kwargs)).result()
        with _transaction():
            return service(*args, **kwargs)

    return atomically


def shared(load: Callable[[str], T], key: str) -> T:
    """For a locked row that like actions all begin with. Those in one commit load it once."""
    if _thread.shared is None:
        return load(key)
    if (load, key) not in _thread.shared:
        _thread.shared[load, key] = load(key)
    row: T = _thread.shared[load, key]
    return row


@contextmanager
def _transaction(shared: dict[Any, Any] | None = None) -> Iterator[None]:
    with transaction.atomic():
        _thread.is_writing, _thread.shared = True, shared
        try:
            yield
        finally:  # Before the commit, since what follows it has transactions of its own.
            _thread.is_writing, _thread.shared = False, None


def _one_writer() -> bool:
    return connection.vendor == "sqlite"


def _serve(queue: SimpleQueue[Job]) -> None:
    """Forms and tasks take a while, so the sockets' taps get a commit between every two."""
    others: deque[Job] = deque()
    while True:
        alike: dict[str, list[Job]] = {}
        for job in _arrivals(queue, wait=not others):
            (alike.setdefault(job.subject, []) if job.subject else others).append(job)
        # PostgreSQL locks rows: a commit shared across subjects could deadlock with another.
        taps = [list(alike.values())] if _one_writer() else [[each] for each in alike.values()]
        for groups in filter(None, taps):
            _commit(groups)
        if others:
            _commit([[others.popleft()]])


def _arrivals(queue: SimpleQueue[Job], *, wait: bool) -> list[Job]:
    jobs = [queue.get()] if wait else []
    while len(jobs) < LARGEST_BATCH and not queue.empty():
        jobs.append(queue.get())
    return [job for job in jobs if job.future.set_running_or_notify_cancel()]


def _commit(groups: list[list[Job]]) -> None:
    try:
        with transaction.atomic(), turns.take(Rank.WRITING):  # Others work during the commit.
            answers = [answer for group in groups for answer in _attempt(group)]
            if connection.needs_rollback:
                raise transaction.TransactionManagementError("The shared transaction was lost.")
    except Exception as error:
        answers = [partial(job.future.set_exception, error) for jobs in groups for job in jobs]
        connection.close()
    for answer in answers:
        answer()
    if not _one_writer():
        connection.close()  # Back to the pool, which replaces it if the server restarted.


def _attempt(jobs: list[Job]) -> list[Callable[[], None]]:
    """Together under one savepoint. If one is refused, all are undone and tried one by one."""
    try:
        with _transaction(shared={}):
            return [partial(job.future.set_result, job.context.run(job.run)) for job in jobs]
    except Exception as error:
        if len(jobs) == 1:
            return [partial(jobs[0].future.set_exception, error)]
    return [answer for job in jobs for answer in _attempt([job])]
