"""Bringing the database up to date. Any number of processes may try at once."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from config.backups import saving
from config.backups.schema import Schema
from config.environment import SetupError

if TYPE_CHECKING:
    from psycopg import Connection

ADVISORY_LOCK = int.from_bytes(b"pattern")
BACKUPS_KEPT = 3
OCCASION = "before-upgrading"


def migrate() -> None:
    with lock():
        if settings.EMBEDDED:
            _back_up_if_behind()
        apply_migrations()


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


def _back_up_if_behind() -> None:
    schema = Schema.of_the_database()
    if not schema.is_known:
        raise SetupError(
            "The database is from a newer release of Pattern Room: upgrade, or restore the "
            f"backup from before the upgrade, in {settings.DATA_FOLDER / 'backups'}."
        )
    if schema.is_latest or not schema.holds_data():
        return
    saving.back_up(path := saving.path_in_data_folder(OCCASION))
    print(f"Backed up to {path} before upgrading the database.", file=sys.stderr)
    for old in sorted(path.parent.glob(f"{OCCASION}-*.zip"))[:-BACKUPS_KEPT]:
        old.unlink()
