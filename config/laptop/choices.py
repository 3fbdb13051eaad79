"""What the owner chose for this computer. It is in no backup, so a restore lets nobody in."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Literal

from django.conf import settings
from pydantic import BaseModel, ValidationError

from config.backups.archive import replacing

_writing = threading.Lock()


class Choices(BaseModel, strict=True):
    format: Literal[1] = 1
    lets_in: bool = False
    network: str = ""  # Empty for the likeliest.


def remembered() -> Choices:
    """A file that is damaged, or from a later release, lets nobody in."""
    try:
        return Choices.model_validate_json(_path().read_bytes())
    except (OSError, ValidationError):
        return Choices()


def remember(**changes: bool | str) -> bool:
    """Whether it could be."""
    with _writing:
        chosen = remembered().model_copy(update=changes)
        try:
            with replacing(_path()) as file:
                file.write(chosen.model_dump_json().encode())
        except OSError:
            if not chosen.lets_in:  # Even on a full disk, whoever was shut out stays out.
                with suppress(OSError):
                    _path().unlink()
        return remembered() == chosen


def _path() -> Path:
    folder: Path = settings.DATA_FOLDER
    return folder / "laptop.json"
