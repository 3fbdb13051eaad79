"""What reading a class list gives."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import NamedTuple

from common.refusals import Invalid
from common.text import Text, say


class Row(NamedTuple):
    """A row that is not empty, with the number that an editor or a spreadsheet shows for it."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


class Role(StrEnum):
    """What a column holds. The roles of ids are spelled as the fields of `Ids`."""

    IGNORED = "ignored"
    NAME = "name"
    GIVEN = "given"
    FAMILY = "family"
    CANVAS_ID = "canvas_id"
    SIS_ID = "sis_id"
    LOGIN = "login"
    EMAIL = "email"
    SECTION = "section"
    KIND = "kind"
    STATUS = "status"

    @property
    def label(self) -> Text:
        return _LABELS[self]


_LABELS = {
    Role.IGNORED: say("Not imported"),
    Role.NAME: say("Full name"),
    Role.GIVEN: say("Given name"),
    Role.FAMILY: say("Family name"),
    Role.CANVAS_ID: say("Canvas ID"),
    Role.SIS_ID: say("Student ID"),
    Role.LOGIN: say("Username"),
    Role.EMAIL: say("Email address"),
    Role.SECTION: say("Section or group"),
    Role.KIND: say("Student or staff"),
    Role.STATUS: say("Enrolled or left"),
}
NAME_ROLES = (Role.NAME, Role.GIVEN, Role.FAMILY)
# The ids that tell one person from another, the most lasting first.
ID_ROLES = (Role.CANVAS_ID, Role.SIS_ID, Role.LOGIN, Role.EMAIL)


@dataclass(frozen=True)
class Ids:
    """What a gradebook knows a student by. What is not known is empty."""

    canvas_id: str = ""
    sis_id: str = ""
    login: str = ""
    email: str = ""
    section: str = ""

    def __getitem__(self, role: Role) -> str:
        return str(getattr(self, role))

    def updated(self, newer: "Ids") -> "Ids":
        return Ids(**{key: value or getattr(self, key) for key, value in asdict(newer).items()})

    def shared_with(self, other: "Ids") -> list[Role]:
        return [role for role in ID_ROLES if self._compare(other, role) is True]

    def at_odds_with(self, other: "Ids") -> list[Role]:
        return [role for role in ID_ROLES if self._compare(other, role) is False]

    def bare(self, role: Role) -> str:
        """A spreadsheet drops leading zeros whenever it can, and some systems put a # first."""
        return self[role].casefold().lstrip("#0")

    def _compare(self, other: "Ids", role: Role) -> bool | None:
        if not (self[role] and other[role]):
            return None
        return self.bare(role) == other.bare(role)


@dataclass(frozen=True)
class Listed:
    """A student as the list has them. One with a `doubt` is kept, and marked for the teacher."""

    line: int
    name: str
    ids: Ids = field(default_factory=Ids)
    place: str = ""  # Tells apart the entries of a line, and is the same at every reading.
    doubt: Text | None = None
    read_as: str = ""  # The name before the teacher corrected it.


@dataclass(frozen=True)
class Skipped:
    """`listed` is who this would be, should the teacher take them in."""

    listed: Listed
    reason: Text

    @property
    def line(self) -> int:
        return self.listed.line

    @property
    def text(self) -> str:
        return self.listed.name


@dataclass(frozen=True)
class Column:
    """A `private` column holds passwords or birthdates: it has no samples and takes no role."""

    index: int
    heading: str
    role: Role
    samples: tuple[str, ...]
    private: bool = False


@dataclass(frozen=True)
class Roster:
    """`notes` say what was guessed or changed. `header` is the header's line, or 0 for none."""

    students: tuple[Listed, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    columns: tuple[Column, ...] = ()
    notes: tuple[Text, ...] = ()
    header: int = 0
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    encoding: str = ""


class UnclearColumns(Invalid):
    """No students were found, but corrected roles may find them. `roster` has the columns."""

    def __init__(self, text: Text, roster: Roster) -> None:
        super().__init__(text)
        self.roster = roster
