"""Rows to students, once the columns have their roles."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from classroom.rosters import non_students
from classroom.rosters.cells import DATE, EMAIL, NUMBER, fold, tidy, words
from classroom.rosters.limits import MAX_ID, MAX_NAME
from classroom.rosters.names import given_first, shortened, take_apart, unlisted
from classroom.rosters.roster import ID_ROLES, NAME_ROLES, Ids, Listed, Role, Row, Skipped
from common.text import Text, say

_ROUNDED_OFF = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_WORDS_OF_A_SENTENCE = 14


class Gathering:
    """Takes a list's rows one by one, and ends with its students, skipped rows and notes."""

    def __init__(self, roles: Mapping[int, Role], header: Row | None) -> None:
        self.columns = {role: [at for at in sorted(roles) if roles[at] is role] for role in Role}
        self.header = header
        self.students: list[Listed] = []
        self.skipped: list[Skipped] = []
        self.notes: list[Text] = []
        self._names_students = False
        self._rounded_off: list[int] = []
        self._holders: dict[tuple[Role, str], list[int]] = defaultdict(list)

    def take_all(self, rows: Sequence[Row], most: int) -> None:
        """Stops at the first student past `most`."""
        # Any other role means staff only in a column that calls someone a student.
        kinds = {row.cell(at) for row in rows for at in self.columns[Role.KIND]}
        self._names_students = any(
            not non_students.STUDENT.isdisjoint(words(tidy(kind))) for kind in kinds
        )
        for row in rows:
            name, ids = self._person(row)
            reason = self._not_a_student(row, name, ids) or self._enrol(row.line, name, ids)
            if reason:
                self.skipped.append(Skipped(row.line, name[:MAX_NAME], reason))
            if len(self.students) > most:
                break
        self._drop_shared_ids()
        if self._rounded_off:
            self.notes.append(
                say(
                    "A spreadsheet has rounded off ids, as in 1.2E+11, first on line %(line)s. "
                    "They are left out: export the list again to keep them.",
                    line=self._rounded_off[0],
                )
            )

    def _cells(self, row: Row, role: Role) -> list[str]:
        return [cell for at in self.columns[role] if (cell := tidy(row.cell(at)))]

    def _person(self, row: Row) -> tuple[str, Ids]:
        name, email, number = take_apart(" ".join(self._cells(row, Role.NAME)))
        # A particle such as “van” may have a column after the name that it precedes.
        family = sorted(self._cells(row, Role.FAMILY), key=lambda part: not part.islower())
        parts = [unlisted(part) for part in (*self._cells(row, Role.GIVEN), *family)]
        name = given_first(name or (parts[0] if len(parts) == 1 else "")) or " ".join(parts)
        found = {role.value: self._id(row, role) for role in (*ID_ROLES, Role.SECTION)}
        ids = Ids(email=email[:MAX_ID], sis_id=number[:MAX_ID]).updated(Ids(**found))
        if not any(self.columns[role] for role in NAME_ROLES):
            name = (ids.login or ids.email).partition("@")[0]
        return name or email.partition("@")[0], ids

    def _id(self, row: Row, role: Role) -> str:
        value = next(iter(self._cells(row, role)), "").removeprefix("mailto:")
        if role is Role.SECTION:
            return "" if DATE.fullmatch(value) else value[:MAX_ID]
        if _ROUNDED_OFF.fullmatch(value):
            self._rounded_off.append(row.line)
            return ""
        if len(value) > MAX_ID or fold(value) in non_students.PLACEHOLDERS or _is_date(value):
            return ""
        if role is Role.EMAIL:
            return found[0] if (found := EMAIL.search(value)) else ""
        return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", value)

    def _not_a_student(self, row: Row, name: str, ids: Ids) -> Text | None:
        identified = any(ids[role] for role in ID_ROLES)
        if self._repeats_header(row):
            return say("The header again.")
        if not name or (fold(name) in non_students.PLACEHOLDERS - {""} and not identified):
            return say("No name in this row.")
        if fold(name) in non_students.TEST_STUDENTS:
            return say("The gradebook's test student.")
        if not identified and non_students.is_summary(name):
            return say("Points, dates or totals, not a student.")
        if not identified and non_students.is_title(name, at_top=False):
            return say("A title or note, not a student.")
        if (NUMBER.fullmatch(name) and not identified) or DATE.fullmatch(name) or not words(name):
            return say("Not a name.")
        if len(name.split()) >= _WORDS_OF_A_SENTENCE:
            return say("Too long to be a name.")
        for kind in self._cells(row, Role.KIND):
            if non_students.STUDENT.isdisjoint(words(kind)) and (
                self._names_students or non_students.STAFF.intersection(words(kind))
            ):
                return say("Listed as “%(role)s”, not as a student.", role=kind[:MAX_NAME])
        for status in self._cells(row, Role.STATUS):
            if fold(status) in non_students.LEFT | non_students.STAFF:
                return say("Not an enrolled student: the list says “%(status)s”.", status=status)
        return None

    def _repeats_header(self, row: Row) -> bool:
        used = [at for role in Role if role is not Role.IGNORED for at in self.columns[role]]
        header = self.header
        return header is not None and all(
            tidy(row.cell(at)).casefold() == header.cell(at).casefold() for at in used
        )

    def _enrol(self, line: int, name: str, ids: Ids) -> Text | None:
        """Equal names are two students unless an id shows that they are one."""
        student = Listed(line, shortened(name), ids)
        keys = [(role, ids[role].casefold()) for role in ID_ROLES if ids[role]]
        for at in {at for key in keys for at in self._holders[key][:10]}:
            earlier = self.students[at]
            if fold(earlier.name) == fold(student.name) and not earlier.ids.at_odds_with(ids):
                self.students[at] = replace(earlier, ids=ids.updated(earlier.ids))
                return say("The same student as on line %(line)s.", line=earlier.line)
        for key in keys:
            self._holders[key].append(len(self.students))
        self.students.append(student)
        if student.name != name:
            self.notes.append(
                say(
                    "The name on line %(line)s is shortened to fit %(limit)s characters.",
                    line=line,
                    limit=MAX_NAME,
                )
            )
        return None

    def _drop_shared_ids(self) -> None:
        """Twins with a parent's address would otherwise get one another's grades."""
        for (role, value), holders in self._holders.items():
            if len(holders) < 2:
                continue
            for at in holders:
                student = self.students[at]
                self.students[at] = replace(student, ids=replace(student.ids, **{role.value: ""}))
            self.notes.append(
                say(
                    "%(id)s “%(value)s” is left out, because lines %(one)s and %(other)s share it.",
                    id=role.label,
                    value=value,
                    one=self.students[holders[0]].line,
                    other=self.students[holders[1]].line,
                )
            )


def _is_date(value: str) -> bool:
    """Stricter than the look of one, which an id such as 21-04-1234 has too."""
    return bool(DATE.fullmatch(value) and re.search(r"\b(19|20)\d\d\b", value))
