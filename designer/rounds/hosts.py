"""A round knows no way of playing. One whose rounds are part of something larger registers here."""

from collections.abc import Callable
from dataclasses import dataclass

from classroom.whereabouts import Others
from designer.models.rounds import Round


@dataclass(frozen=True, kw_only=True)
class Host:
    # Something changed that all its players may see, or else only the teacher. Push views.
    changed: Callable[[Round], None]
    progressed: Callable[[Round], None]
    # These hold the class's lock.
    scored: Callable[[Round], None]
    resumed: Callable[[Round, Others], None]


HOSTS: dict[str, Host] = {}  # By mode.
