"""Rows to students, once the columns have their roles. Every row becomes an entry."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from classroom.rosters import names, non_students
from classroom.rosters.cells import DATE, EMAIL, fold, tidy, words
from classroom.rosters.headings import FAMILY_FIRST, understand
from classroom.rosters.layouts import Columns, side_by_side
from classroom.rosters.limits import GLANCED_COLUMNS, MAX_ID, MAX_NAME, MAX_ROWS, too_many_rows
from classroom.rosters.non_students import PLACEHOLDER
from classroom.rosters.roster import ID_ROLES, NAME_ROLES, Ids, Listed, Role, Row, Skipped
from common.text import Text, say

_ROUNDED_OFF = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_NO_GRADE = say("This may be a teacher or a guardian: the row has no grade.")


class Gathering:
    """Takes a list's rows one by one, and ends with its students, skipped rows and notes."""

    def __init__(self, rows: Sequence[Row], roles: Mapping[int, Role], header: Row, swap: bool):
        self.rows, self.header, self.swap = rows, header, swap
        self.lists = side_by_side(roles)
        self.students: list[Listed] = []
        self.skipped: list[Skipped] = []
        self.notes: list[Text] = []
        self._rounded_off: list[int] = []
        self._crowded: list[int] = []
        self._holders: dict[tuple[Role, str], list[int]] = defaultdict(list)
        self._headings = {at: understand(cell) for at, cell in enumerate(header.cells)}
        private = {at for at, heading in self._headings.items() if heading and heading.private}
        unread = {at for at in range(GLANCED_COLUMNS) if roles.get(at) in (None, Role.IGNORED)}
        self._remarks = sorted(unread - private) if len(self.lists) == 1 else []

        def held(*wanted: Role) -> list[str]:
            return [row.cell(at) for at in roles if roles[at] in wanted for row in rows]

        said = [fold(cell) for cell in header.cells]
        self._family_first = any(
            fold(header.cell(at)) in FAMILY_FIRST for at in roles if roles[at] in NAME_ROLES
        )
        # One `JJ Smith` does not make a list of family names in capitals.
        whole = [names.unlisted(tidy(cell)) for cell in held(Role.NAME)[:100] if cell]
        capitals = [found[1] for found in map(names.capitals_first, whole) if found]
        self._capitals_first = len(capitals) > len(whole) / 2 and max(map(len, capitals)) > 2
        self._calls_students = any(
            non_students.STUDENT.intersection(words(tidy(kind))) for kind in set(held(Role.KIND))
        )
        # OneRoster 1.2 keeps roles in another file. Only students have grades in this one.
        self._lacks_roles = "sourcedid" in said and Role.KIND not in roles.values()
        grades = [at for at, cell in enumerate(said) if cell in ("grade", "grades")]
        self._grades = [at for at in grades if any(row.cell(at).strip() for row in rows)]

    def take_all(self, most: int) -> None:
        """Stops at the first student past `most`."""
        for number, (listed, reason) in enumerate(self._entries()):
            if number >= MAX_ROWS:
                raise too_many_rows()
            if reason := reason or self._enrol(listed):
                self.skipped.append(Skipped(replace(listed, name=listed.name[:MAX_NAME]), reason))
            if len(self.students) > most:
                break
        self._drop_shared_ids()
        self._drop_common_doubts()
        self.notes.extend(self._cautions())

    def _entries(self) -> Iterator[tuple[Listed, Text | None]]:
        on_line: Counter[int] = Counter()
        for columns in self.lists:
            for row in self.rows:
                for name, ids in self._people(row, columns):
                    if self.lists[1:] and not name and ids == Ids(section=ids.section):
                        continue  # One of the lists is shorter.
                    on_line[row.line] += 1
                    place = f"{row.line}-{on_line[row.line]}"
                    listed = Listed(row.line, name, ids, place, self._doubt(row, columns, name))
                    yield listed, self._why_not(row, columns, listed)

    def _people(self, row: Row, columns: Columns) -> Iterator[tuple[str, Ids]]:
        ids = Ids(
            **{role.value: self._id(row, columns, role) for role in (*ID_ROLES, Role.SECTION)}
        )
        people = names.several(" ".join(row.cell(at) for at in columns[Role.NAME]))
        if people[1:] and self.rows[1:]:
            self._crowded.append(row.line)
        for person in people:
            name, email, number = names.take_apart(person)
            own = Ids(email=email[:MAX_ID], sis_id=number[:MAX_ID])
            own = own.updated(Ids(section=ids.section) if people[1:] else ids)
            given, family = self._halves(row, columns, name)
            name = names.written(given, family, family_first=self._family_first, swap=self.swap)
            if not any(columns[role] for role in NAME_ROLES):
                name = (own.login or own.email).partition("@")[0]
            yield name or email.partition("@")[0], own

    def _halves(self, row: Row, columns: Columns, whole: str) -> tuple[str, str]:
        if whole:
            by_capitals = self._capitals_first and "," not in whole and names.capitals_first(whole)
            return by_capitals or names.halves(whole)
        given, family = (
            [names.unlisted(c) for c in _cells(row, columns[role]) if not PLACEHOLDER.fullmatch(c)]
            for role in (Role.GIVEN, Role.FAMILY)
        )
        if len(given + family) == 1:
            return names.halves(*given, *family)
        # A particle such as “van” may have a column after the name that it precedes.
        family.sort(key=lambda part: not part.islower())
        return " ".join(given), " ".join(family)

    def _id(self, row: Row, columns: Columns, role: Role) -> str:
        value = next(iter(_cells(row, columns[role])), "").removeprefix("mailto:")
        if role is Role.SECTION:
            return "" if DATE.fullmatch(value) else value[:MAX_ID]
        if _ROUNDED_OFF.fullmatch(value):
            self._rounded_off.append(row.line)
            return ""
        if len(value) > MAX_ID or PLACEHOLDER.fullmatch(value) or value == "NA" or _is_date(value):
            return ""
        if role is Role.EMAIL:
            return found[0] if (found := EMAIL.search(value)) else ""
        return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", value.removeprefix("#"))

    def _why_not(self, row: Row, columns: Columns, listed: Listed) -> Text | None:
        read = [at for role in (*NAME_ROLES, *ID_ROLES) for at in columns[role]]
        again = [tidy(row.cell(at)).casefold() == self.header.cell(at).casefold() for at in read]
        if listed.name and all(again):
            return say("The header again.")
        identified = any(listed.ids[role] for role in ID_ROLES)
        if reason := non_students.not_a_name(listed.name, identified=identified):
            return reason
        for kind in _cells(row, columns[Role.KIND]):
            if reason := non_students.not_a_student(kind, others_are_students=self._calls_students):
                return reason
        for status in self._statuses(row, columns, left=True):
            return say("Not an enrolled student: the list says “%(status)s”.", status=status)
        return None

    def _statuses(self, row: Row, columns: Columns, *, left: bool | None) -> Iterator[str]:
        for at in columns[Role.STATUS]:
            status, heading = tidy(row.cell(at))[:MAX_NAME], self._headings.get(at)
            if non_students.has_left(status, heading) is left:
                yield f"{self.header.cell(at)}: {status}" if heading and heading.gone else status

    def _doubt(self, row: Row, columns: Columns, name: str) -> Text | None:
        if self._lacks_roles and self._grades and not _cells(row, self._grades):
            return _NO_GRADE
        telling = filter(non_students.is_telling, map(row.cell, self._remarks))
        for remark in (*self._statuses(row, columns, left=None), *telling):
            return say("The list says “%(remark)s”.", remark=tidy(remark))
        return non_students.doubt_about(name)

    def _enrol(self, listed: Listed) -> Text | None:
        """Equal names are two students unless an id shows that they are one."""
        student, ids = replace(listed, name=names.shortened(listed.name)), listed.ids
        keys = [(role, ids[role].casefold()) for role in ID_ROLES if ids[role]]
        for at in {at for key in keys for at in self._holders[key][:10]}:
            earlier = self.students[at]
            if fold(earlier.name) == fold(student.name) and not earlier.ids.at_odds_with(ids):
                self.students[at] = replace(earlier, ids=ids.updated(earlier.ids))
                return say("The same student as on line %(line)s.", line=earlier.line)
        for key in keys:
            self._holders[key].append(len(self.students))
        self.students.append(student)
        if student.name != listed.name:
            self.notes.append(
                say(
                    "The name on line %(line)s is shortened to fit %(limit)s characters.",
                    line=listed.line,
                    limit=MAX_NAME,
                )
            )
        return None

    def _drop_common_doubts(self) -> None:
        """What half of the rows share, such as having one name only, is the list's own style."""
        times = Counter(str(student.doubt) for student in self.students)
        for at, student in enumerate(self.students):
            if student.doubt != _NO_GRADE and times[str(student.doubt)] >= max(
                2, len(self.students) / 2
            ):
                self.students[at] = replace(student, doubt=None)

    def _cautions(self) -> Iterator[Text]:
        if self.lists[1:]:
            yield say("This was read as %(count)s lists side by side.", count=len(self.lists))
        if self._crowded:
            yield say(
                "Names that stand together were read as several students, first on line %(line)s.",
                line=self._crowded[0],
            )
        if self._lacks_roles:
            yield say(
                "This list does not say who is a student, so teachers and guardians may be on it. "
                "Leave them out before you import it."
            )
        if self._rounded_off:
            yield say(
                "A spreadsheet has rounded off ids, as in 1.2E+11, first on line %(line)s. "
                "They are left out: export the list again to keep them.",
                line=self._rounded_off[0],
            )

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


def _cells(row: Row, columns: list[int]) -> list[str]:
    return [cell for at in columns if (cell := tidy(row.cell(at)))]
