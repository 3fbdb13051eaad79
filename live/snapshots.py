"""Reading the database as it stood at one moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Not `atomic`, which on this site's SQLite takes the write lock and would hold up a lesson.
BEGIN_READING = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY",
}


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the database as the first one did, and blocks no writer."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
