"""Bringing the database up to date. Any number of processes may try at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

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
    import psycopg  # The embedded mode is spared its memory.

    with connection.wrap_database_errors:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def apply_migrations() -> None:
    call_command("migrate", verbosity=0, interactive=False)
