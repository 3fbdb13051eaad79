"""The embedded site's own backups: one for each of the last seven days that it was used."""

import errno
import logging
import os
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from math import inf
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError
from django.utils import timezone

from classroom.models import Classroom
from common.refusals import NotOpen
from common.text import Text, say
from config.backups import saving
from live import use

logger = logging.getLogger(__name__)

DAYS_KEPT = 7
LOOK_SECONDS = 30
REST_SECONDS = 600  # So that a day's backup is at most about this far behind.
SPARE_BYTES = 50 * 2**20  # For the lesson's own writes.

BACK_UP = "from config.cli import main; main()"
FULL = say("The disk is too full for a new backup. Make room on it.")
FAILED = say("The last backup failed. The earlier ones are kept.")


@dataclass(frozen=True)
class Kept:
    day: date
    path: Path


class Keeper:
    def __init__(self) -> None:
        self.problem: Text | None = None  # With the last try.
        self._making = threading.Lock()
        self._holds: datetime | None = None  # The latest change that is backed up.
        self._tried_at = -inf

    def start(self) -> None:
        threading.Thread(target=self._watch, name="backups", daemon=True).start()

    @property
    def is_behind(self) -> bool:
        return use.latest.change != self._holds

    def catch_up_if_rested(self) -> None:
        if time.monotonic() - self._tried_at >= REST_SECONDS:
            self.catch_up(gently=True)

    def catch_up(self, *, gently: bool = False) -> None:
        """It counts for the day of the last change, as the laptop may have slept since."""
        with self._making, suppress(NotOpen):
            if use.latest.change and self.is_behind:
                self._make(use.latest.change, gently=gently)

    def up_to_now(self) -> Path:
        """Today's backup, made anew. If it cannot be, the refusal says why."""
        with self._making:
            return self._make(timezone.now(), gently=False)

    def _make(self, moment: datetime, *, gently: bool) -> Path:
        change, self._tried_at = use.latest.change, time.monotonic()
        try:
            path = _folder_with_room() / f"daily-{_day_of(moment)}.zip"
            _write(path, gently=gently)
        except (OSError, DatabaseError) as error:
            logger.warning("Could not make the day's backup: %s", error)
            self.problem = FULL if getattr(error, "errno", 0) == errno.ENOSPC else FAILED
            raise NotOpen(self.problem) from error
        self._holds, self.problem = change, None
        _delete_the_oldest(but=path)
        return path

    def _watch(self) -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            self.catch_up_if_rested()


keeper = Keeper()


def kept() -> list[Kept]:
    """The newest comes first."""
    found = []
    for path in settings.DATA_FOLDER.glob("backups/daily-????-??-??.zip"):
        with suppress(ValueError):
            found.append(Kept(date.fromisoformat(path.stem.removeprefix("daily-")), path))
    return sorted(found, key=lambda each: each.day, reverse=True)


def _folder_with_room() -> Path:
    """A backup that filled the disk would stop the lesson. It is smaller than the database."""
    folder = saving.own_folder()
    for draft in folder.glob(".daily-*"):  # Left by a laptop that was switched off.
        draft.unlink()
    database = sum(part.stat().st_size for part in settings.DATA_FOLDER.glob("*.sqlite3*"))
    if shutil.disk_usage(folder).free < database + SPARE_BYTES:
        raise OSError(errno.ENOSPC, "Too little room is left on the disk")
    return folder


def _day_of(moment: datetime) -> date:
    """Where most classes are. In Australia midnight UTC falls in the school day."""
    zones = Counter(each.zone for each in Classroom.objects.only("time_zone"))
    return moment.astimezone(max(zones, key=zones.__getitem__, default=UTC)).date()


def _write(path: Path, *, gently: bool) -> None:
    """In a process of its own, since a thread would take turns at Python with the lesson.
    One that nobody is waiting for goes `gently`, and gives way to the site."""
    with subprocess.Popen(
        [sys.executable, "-c", BACK_UP, "backup", path],
        cwd=settings.PACKAGE.parent,
        env=os.environ | {"PATTERNROOM_DATA": str(settings.DATA_FOLDER)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if gently else 0,
    ) as child:
        if sys.platform != "win32" and gently:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, 5)
        _, complaint = child.communicate()
    if child.returncode:
        raise ChildProcessError(complaint.strip().rpartition("\n")[2] or "it was interrupted.")


def _delete_the_oldest(*, but: Path) -> None:
    """The new one stays even if a wrong clock has made it the oldest."""
    for old in [each for each in kept() if each.path != but][DAYS_KEPT - 1 :]:
        with suppress(OSError):  # Windows deletes no file that is being downloaded.
            old.path.unlink()
