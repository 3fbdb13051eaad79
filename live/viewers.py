"""Who is looking."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from importlib import import_module
from typing import Protocol, cast

from django.conf import settings


class Role(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"
    NEWCOMER = "newcomer"  # A student whom the teacher has yet to let in.
    PROJECTOR = "projector"  # The teacher's browser, seeing only what the whole room may see.
    TABLET = "tablet"  # A class's device, which opens its team's sheet and is no person.
    NEW_TABLET = "new tablet"  # One that the teacher has yet to let in.


@dataclass(frozen=True, slots=True)
class Viewer:
    id: str
    role: Role
    name: str = ""
    class_id: str | None = None  # A student's or a tablet's. A teacher has several.
    language: str | None = None  # None follows the class of whatever is being looked at.
    sign_in: str | None = None  # None for a bot, or for the server acting for someone.
    time_zone: str = "UTC"

    def __hash__(self) -> int:
        return hash(self.id)  # Every view is filed under its viewer, and this is the quick part.

    @property
    def is_teacher(self) -> bool:
        return self.role is Role.TEACHER

    @property
    def is_student(self) -> bool:
        return self.role is Role.STUDENT

    @property
    def is_staff(self) -> bool:
        """A teacher or their projector."""
        return self.role in (Role.TEACHER, Role.PROJECTOR)

    @property
    def is_tablet(self) -> bool:
        return self.role in (Role.TABLET, Role.NEW_TABLET)

    @property
    def is_waiting(self) -> bool:
        return self.role in (Role.NEWCOMER, Role.NEW_TABLET)

    def as_projector(self) -> "Viewer":
        return replace(self, role=Role.PROJECTOR, language=None) if self.is_teacher else self


class Directory(Protocol):
    """The module, named by LIVE_DIRECTORY, that knows the people."""

    def viewer_for_token(self, token: str) -> Viewer | None: ...

    def viewers_for(self, sign_ins: Collection[str]) -> dict[str, Viewer]:
        """Leaves out the sign-ins that have ended."""

    def language_of(self, object_id: str) -> str:
        """That of the class which the object is, or is part of."""

    def speak_to(self, viewer: Viewer, ids: Collection[str]) -> object:
        """Set the language and time zone of a request that is about these objects."""


SESSION_KEY = "sign_in"


def directory() -> Directory:
    return cast(Directory, import_module(settings.LIVE_DIRECTORY))


def viewer_for_sign_in(sign_in: str | None) -> Viewer | None:
    return directory().viewers_for([sign_in]).get(sign_in) if sign_in else None
