"""Putting a backup in the site's place: wholly, or not at all."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction

from config import embedded, migrating
from config.backups import archive, saving
from config.backups.archive import Archive, Manifest
from config.backups.finding import BackupError
from config.backups.schema import Schema

CLOSING_SECONDS = 3  # PostgreSQL takes a moment to notice that a client has gone.
OTHER_CLIENTS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND usesysid IS NOT NULL AND pid <> pg_backend_pid()
"""


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    kept: Path | None  # What the site held before.


def restore(path: Path, *, replace: bool = False) -> Restored:
    with _site_stopped(), migrating.lock(), archive.opening(path) as file:
        schema = _schema_of(file, path)
        with _present_data_kept(replace=replace) as kept:
            _swap_in(file, schema)
        migrating.apply_migrations()
    return Restored(file.manifest, kept)


@contextmanager
def _site_stopped() -> Iterator[None]:
    if settings.EMBEDDED:
        with embedded.data_folder_lock():
            yield
        return
    # Web processes and workers may be on other machines, but each keeps connections open.
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]
    give_up = time.monotonic() + CLOSING_SECONDS
    with migrating.connect_directly() as probe:
        while probe.execute(OTHER_CLIENTS).fetchone() != (0,):
            if time.monotonic() > give_up:
                raise BackupError(
                    "The site is serving, or something else is connected to its database: "
                    "stop the web processes, the workers and any other client first."
                )
            time.sleep(0.2)
    yield


def _schema_of(file: Archive, path: Path) -> Schema:
    schema = Schema(file.manifest.migrations)
    if not schema.is_known:
        raise archive.from_a_newer_release(path)
    stored = {name: set(table.columns) for name, table in file.manifest.tables.items()}
    if not stored or stored != {table: set(schema.fields(table)) for table in schema.models}:
        raise BackupError(f"{path} is damaged: its tables are not those of its release.")
    return schema


@contextmanager
def _present_data_kept(*, replace: bool) -> Iterator[Path | None]:
    try:
        kept = _back_up_present_data(replace=replace)
    except (DatabaseError, Unreadable) as error:
        cause = f"The present database cannot be backed up ({error})"
        if not settings.EMBEDDED:
            raise BackupError(f"{cause}: restore into an empty database.") from error
        if not replace:
            raise BackupError(f"{cause}: add --replace to set its file aside.") from error
    else:
        yield kept
        return
    with _database_file_set_aside() as kept:
        yield kept


class Unreadable(Exception):
    pass


def _back_up_present_data(*, replace: bool) -> Path | None:
    present = Schema.of_the_database()
    if not present.is_known:
        raise Unreadable("it is from a newer release")
    if not present.holds_data():
        return None
    if not replace:
        raise BackupError(
            "This site already holds data, so nothing was restored. "
            "To replace it, add --replace, which backs it up first."
        )
    saving.back_up(kept := saving.path_in_data_folder("before-restoring"))
    return kept


@contextmanager
def _database_file_set_aside() -> Iterator[Path]:
    def move(source: Path, target: Path) -> None:
        connection.close()
        for ending in ("", "-wal", "-shm"):
            Path(f"{target}{ending}").unlink(missing_ok=True)
            if (part := Path(f"{source}{ending}")).exists():
                part.rename(f"{target}{ending}")

    in_use = Path(connection.settings_dict["NAME"])
    aside = saving.path_in_data_folder("before-restoring", in_use.suffix)
    move(in_use, aside)
    try:
        yield aside
    except BaseException:
        move(aside, in_use)
        raise


def _swap_in(file: Archive, schema: Schema) -> None:
    """Both databases can undo changes to tables, so all of this is one transaction."""
    try:
        with archive.replacing(settings.SECRET_KEY_FILE) as key_file:
            key_file.write(file.manifest.secret_key.encode())
            key_file.flush()  # A full disk must show before the commit.
            # SQLite alters tables only with its checks off, which no transaction can switch.
            with connection.constraint_checks_disabled(), transaction.atomic():
                Schema.of_the_database().drop()
                schema.create()
                for name, table in file.manifest.tables.items():
                    schema.insert(name, table.columns, file.rows(name))
                connection.check_constraints()
    except (DatabaseError, OSError, TypeError, ValueError, ValidationError) as error:
        raise BackupError(f"The backup did not load, and nothing was changed: {error}") from error
