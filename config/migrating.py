"""Bringing the database up to date. Any number of processes may try at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from config.progress import Progress

if TYPE_CHECKING:
    from psycopg import Connection

ADVISORY_LOCK = int.from_bytes(b"pattern")


@contextmanager
def lock() -> Iterator[None]:
    if settings.EMBEDDED:  # `demo` may start beside `serve`.
        with FileLock(settings.DATA_FOLDER / "migrating.lock"):
            yield
    else:  # The other processes may be on other machines.
        with connect_directly() as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield


def connect_directly() -> "Connection[Any]":
    """Past the pool, which would wait out its timeout and then not say what is wrong."""
    import psycopg  # The embedded mode is spared its memory, and runs where it cannot load.

    with connection.wrap_database_errors:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def apply_migrations() -> None:
    if not sys.stderr.isatty():
        call_command("migrate", verbosity=0, interactive=False)
        return
    with Progress() as progress:
        call_command(_MigrateInView(progress), verbosity=0, interactive=False)
        progress.show(1, "The database is ready")


class _MigrateInView(migrate.Command):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        loader = MigrationLoader(connection)
        self.steps = len(loader.graph.nodes.keys() - loader.applied_migrations.keys())
        self.progress, self.taken = progress, 0
        progress.show(0, "Preparing the database")

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        self.taken += action == "apply_success"
        self.progress.show(self.taken / (self.steps + 1), "Preparing the database")
