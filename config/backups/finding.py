"""Where a backup is in what was handed over. Browsers unzip a download, and people zip it again."""

import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TypeAlias

from config.environment import SetupError

MANIFEST = "patternroom-backup.json"
DEEPEST = 3  # Folders and ZIPs inside each other.

Folder: TypeAlias = Path | zipfile.Path


class BackupError(SetupError):
    pass


def find_backup(path: Path, files: ExitStack) -> Folder:
    """The folder that holds the manifest, on disk or in a ZIP. `files` closes what is opened."""
    try:
        found = dict(_backups_in(_as_folder(path, files), str(path), files, DEEPEST))
    except (FileNotFoundError, PermissionError) as error:
        raise BackupError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if not found:
        raise BackupError(f"{path} is not a Pattern Room backup: it holds no {MANIFEST}.")
    if len(found) > 1:
        raise BackupError(f"{path} holds several backups. Restore one of: {', '.join(found)}")
    return found.popitem()[1]


def _as_folder(path: Path, files: ExitStack) -> Folder:
    if path.is_dir():
        return path
    source = files.enter_context(path.open("rb"))
    if path.name == MANIFEST:
        return path.parent
    if tarfile.is_tarfile(source):
        raise BackupError(f"{path} is a tar archive: unpack it, and restore what comes out.")
    return zipfile.Path(zipfile.ZipFile(source))


def _backups_in(
    folder: Folder, name: str, files: ExitStack, depth: int
) -> Iterator[tuple[str, Folder]]:
    if (folder / MANIFEST).is_file():
        yield name, folder
        return
    entries: list[Folder] = [*folder.iterdir()] if depth else []
    for entry in sorted(entries, key=str):
        if entry.name.startswith((".", "__MACOSX")):
            continue
        if entry.is_dir():
            yield from _backups_in(entry, f"{name}/{entry.name}", files, depth - 1)
        elif entry.name.lower().endswith(".zip"):
            yield from _backups_in(_inner(entry, files), f"{name}/{entry.name}", files, depth - 1)


def _inner(entry: Folder, files: ExitStack) -> Folder:
    if isinstance(entry, Path):
        return _as_folder(entry, files)
    # Read in place, it would be unpacked afresh for every table.
    copy = files.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    with entry.open("rb") as packed:
        shutil.copyfileobj(packed, copy)
    return zipfile.Path(zipfile.ZipFile(copy))
