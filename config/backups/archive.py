"""The backup file: a ZIP of a manifest and one file of JSON lines for each table."""

import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date, time, timedelta
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.utils.duration import duration_iso_string
from pydantic import AwareDatetime, BaseModel, Field

from config.backups.finding import MANIFEST, BackupError, Folder, find_backup

FORMAT = 1

# What zipfile, json and pydantic raise for a file that is cut short or altered.
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    LookupError,
    TypeError,
    ValueError,
    RuntimeError,
)


class Table(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: int = FORMAT
    made_at: AwareDatetime
    secret_key: str = Field(min_length=1)
    migrations: list[tuple[str, str]]
    tables: dict[str, Table] = {}


@dataclass(frozen=True)
class NewArchive:
    file: ZipFile
    manifest: Manifest

    def add_table(self, name: str, columns: list[str], rows: Iterable[Sequence[Any]]) -> None:
        table = self.manifest.tables[name] = Table(columns=columns, rows=0)
        with self.file.open(_member(name), "w", force_zip64=True) as lines:
            for row in rows:
                lines.write(_ENCODER.encode(row).encode() + b"\n")
                table.rows += 1


@dataclass(frozen=True)
class Archive:
    folder: Folder
    manifest: Manifest

    def rows(self, name: str) -> Iterator[list[Any]]:
        with (self.folder / _member(name)).open("rb") as lines:
            yield from map(json.loads, lines)


@contextmanager
def creating(path: Path, manifest: Manifest) -> Iterator[NewArchive]:
    if path.exists() and not _may_replace(path):
        raise BackupError(f"{path} exists and is not a backup: choose another name for the file.")
    try:
        with replacing(path) as target, ZipFile(target, "w", ZIP_DEFLATED) as file:
            yield NewArchive(file, manifest)
            file.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    except OSError as error:
        raise BackupError(f"Cannot write {path}: {error.strerror}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner's eyes only, which takes `path`'s place once it is whole and on disk."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextmanager
def opening(path: Path) -> Iterator[Archive]:
    """Every row is read once first, so that damage is found before anything is changed."""
    with ExitStack() as files:
        try:
            archive = _checked(find_backup(path, files), path)
        except _DAMAGE as error:
            raise BackupError(f"{path} is damaged, or is not a Pattern Room backup.") from error
        yield archive


def from_a_newer_release(what: object) -> BackupError:
    return BackupError(f"{what} is from a newer release of Pattern Room: upgrade first.")


def _checked(folder: Folder, path: Path) -> Archive:
    stored = json.loads((folder / MANIFEST).read_bytes())
    if stored["format"] > FORMAT:
        raise from_a_newer_release(path)
    archive = Archive(folder, Manifest.model_validate(stored))
    for name, table in archive.manifest.tables.items():
        if not (folder / _member(name)).is_file():
            raise BackupError(f"{path} is not a whole backup: {_member(name)} is missing.")
        if sum(1 for _ in archive.rows(name)) != table.rows:
            raise ValueError(f"Rows of {name} are missing.")
    return archive


def _may_replace(path: Path) -> bool:
    try:
        with ZipFile(path) as file:
            return MANIFEST in file.namelist()
    except _DAMAGE:
        return path.is_file() and not path.stat().st_size


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _as_text(value: object) -> str:
    """In forms that a field's `to_python` reads. Django's own encoder drops microseconds."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return str(value)


_ENCODER = json.JSONEncoder(default=_as_text, separators=(",", ":"))
