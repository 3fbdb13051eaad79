"""What the embedded mode runs inside the server's own process: Celery's workers and the sweep."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from celery import Celery
from django.conf import settings
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout

from config.celery import DEFAULT_QUEUE, WORKER_OPTIONS, app, make_app
from config.environment import SetupError
from live import tasks, thinking


class AlreadyServing(SetupError):
    pass


@contextmanager
def data_folder_lock() -> Iterator[None]:
    """Held while serving: pushes and tasks live in one process's memory."""
    lock = FileLock(settings.DATA_FOLDER / "serving.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise AlreadyServing(
            f"Pattern Room is already serving from {settings.DATA_FOLDER}: stop that one first."
        ) from None
    try:
        yield
    finally:
        lock.release()


def start_background_work() -> None:
    thinking.use_own_process()
    # A worker chooses its queues on its app, so the second worker needs an app of its own.
    apps = {DEFAULT_QUEUE: app, thinking.QUEUE: make_app(current=False)}
    # Before either starts: a worker dies if a task is registered while it goes through them.
    for worker_app in apps.values():
        worker_app.loader.import_default_modules()
        worker_app.finalize()
    for queue, worker_app in apps.items():
        threading.Thread(target=_work, args=(worker_app, queue), name=queue, daemon=True).start()
    threading.Thread(target=_beat, name="beat", daemon=True).start()


def checkpoint() -> None:
    """Move SQLite's log into the database file, for whoever copies that file alone."""
    with suppress(DatabaseError), connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _work(worker_app: Celery, queue: str) -> None:
    worker_app.WorkController(
        hostname=f"{queue}@embedded", queues=[queue], prefetch_multiplier=0, **WORKER_OPTIONS
    ).start()


def _beat() -> None:
    while True:
        tasks.sweep.apply_async(expires=5)
        time.sleep(settings.SWEEP_SECONDS)
