"""One table to a roster: its header, then its columns' roles, then its students."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from classroom.rosters import limits
from classroom.rosters.cells import DATE, tidy
from classroom.rosters.guessing import guess_names, guess_others
from classroom.rosters.header import column_of, count_titles, find_header, roles_by_heading
from classroom.rosters.headings import understand
from classroom.rosters.names import is_whole_name, looks_like_name
from classroom.rosters.non_students import is_summary
from classroom.rosters.roster import (
    ID_ROLES,
    NAME_ROLES,
    Column,
    Role,
    Roster,
    Row,
    Skipped,
    UnclearColumns,
)
from classroom.rosters.students import Gathering
from common.refusals import Invalid
from common.text import Text, say

# Columns are judged by their top rows, so that a long, wide list is tidied only where it is kept.
_JUDGED_ROWS = limits.TOP_ROWS + 60
_SAMPLES = 3


def read_table(
    rows: Sequence[Row],
    corrected: Mapping[int, Role],
    header_line: int | None,
    most: int = limits.MAX_ROWS,
) -> Roster:
    if len(rows) > limits.MAX_ROWS:  # A glance tells whether enough of them are not students.
        narrow = [Row(line, cells[: limits.GLANCED_COLUMNS]) for line, cells in rows[:_JUDGED_ROWS]]
        _check_length(rows, *_heading(_tidied(narrow), header_line))
    top = _tidied(rows[:_JUDGED_ROWS])
    header, titles = _heading(top, header_line)
    _check_length(rows, header, titles)

    start = titles + bool(header)
    body = [row for row in top[start:] if not is_summary(next(filter(None, row.cells), ""))]
    roles = roles_by_heading(header, body) if header else {}
    body, rest = _rejoined(body, header, roles), _rejoined(rows[start:], header, roles)
    notes, doubt = _complete(roles, body, header, corrected)
    roster = Roster(columns=_columns(header, body, roles), header=header.line if header else 0)
    if doubt := doubt or _fault(roster.columns, corrected):
        raise UnclearColumns(doubt, roster)

    gathering = Gathering(roles, header)
    gathering.take_all(rest, most)
    above = [
        Skipped(row.line, _opening(row), say("A title or note, not a student."))
        for row in top[:titles]
    ]
    roster = replace(
        roster,
        students=tuple(gathering.students),
        skipped=(*above, *gathering.skipped),
        notes=(*notes, *gathering.notes),
    )
    if not roster.students:
        raise UnclearColumns(_why_empty(gathering.skipped), roster)
    return roster


def _tidied(rows: Sequence[Row]) -> list[Row]:
    return [Row(row.line, [cell and tidy(cell) for cell in row.cells]) for row in rows]


def _heading(top: Sequence[Row], header_line: int | None) -> tuple[Row | None, int]:
    """The header, and how many titles stand above it or above the students."""
    header = find_header(top) if header_line is None else _chosen_header(top, header_line)
    return header, top.index(header) if header else count_titles(top) if header_line is None else 0


def _check_length(rows: Sequence[Row], header: Row | None, titles: int) -> None:
    if len(rows) - titles - bool(header) > limits.MAX_ROWS:
        raise limits.too_many_rows()


def _opening(row: Row) -> str:
    return next(filter(None, row.cells), "")[: limits.MAX_NAME]


def _chosen_header(top: Sequence[Row], line: int) -> Row | None:
    header = next((row for row in top if row.line == line), None)
    if line and not header:
        raise Invalid(say("Line %(line)s cannot be the header.", line=line))
    return header


def _rejoined(rows: Sequence[Row], header: Row | None, roles: dict[int, Role]) -> list[Row]:
    """Mend rows in which an unquoted `Lee, Sam` has pushed every later cell one along."""
    at = next((at for at, role in roles.items() if role is Role.NAME), None)
    if header is None or at is None:
        return list(rows)
    return [
        Row(line, [*cells[:at], ", ".join(cells[at : at + 2]), *cells[at + 2 :]])
        if len(cells) == len(header.cells) + 1 and _are_halves(tidy(cells[at]), tidy(cells[at + 1]))
        else Row(line, cells)
        for line, cells in rows
    ]


def _are_halves(family: str, given: str) -> bool:
    is_note = given.islower() and not family.islower()
    return looks_like_name(given) and not is_whole_name(family) and not is_note


def _complete(
    roles: dict[int, Role], body: Sequence[Row], header: Row | None, corrected: Mapping[int, Role]
) -> tuple[list[Text], Text | None]:
    """Add to `roles` what is corrected or guessed. Gives notes on that, and any doubt left."""
    width = max((len(row.cells) for row in body), default=0)
    has_names = any(role in NAME_ROLES for role in roles.values())
    if not has_names:
        guessed = guess_others(body, [at for at in range(width) if at not in roles])
        roles |= {at: role for at, role in guessed.items() if role not in roles.values()}
    chosen = set(corrected.values()) - {Role.IGNORED}
    if Role.NAME in chosen:
        chosen |= {Role.GIVEN, Role.FAMILY}
    elif not chosen.isdisjoint(NAME_ROLES):
        chosen.add(Role.NAME)
    roles |= {at: Role.IGNORED for at, role in roles.items() if role in chosen} | dict(corrected)

    unexplained = [at for at in range(width) if at not in roles and column_of(body, at)]
    try:
        names = guess_names(body, unexplained, roles)
    except Invalid as unclear:
        return [], unclear.text
    if not names and len(unexplained) == 1 and not header and not roles:
        names = {unexplained[0]: Role.NAME}
    roles |= names

    notes = []
    if names and len(unexplained) > 1:
        notes.append(say("No heading says where the names are. Check the columns."))
    if not any(role in NAME_ROLES for role in roles.values()):
        notes.append(say("The list has no names, so usernames or email addresses stand in."))
    elif len(halves := {*roles.values()} & {*NAME_ROLES}) == 1 and Role.NAME not in halves:
        notes.append(say("The only names are in the column “%(role)s”.", role=halves.pop().label))
    return notes, None


def _columns(header: Row | None, body: Sequence[Row], roles: dict[int, Role]) -> tuple[Column, ...]:
    columns = []
    for at in range(max((len(row.cells) for row in (*body, header) if row), default=0)):
        heading, values = header.cell(at) if header else "", column_of(body, at)
        meaning = understand(heading)
        private = bool(meaning and meaning.private)
        shown = [] if private else [value for value in values if not DATE.fullmatch(value)]
        if heading or values:
            samples = tuple(value[: limits.MAX_NAME] for value in shown[:_SAMPLES])
            role = Role.IGNORED if private else roles.get(at, Role.IGNORED)
            columns.append(Column(at, heading, role, samples, private))
    return tuple(columns)


def _fault(columns: Sequence[Column], corrected: Mapping[int, Role]) -> Text | None:
    usable = {column.index for column in columns if not column.private}
    for at, role in corrected.items():
        if role is not Role.IGNORED and at not in usable:
            return say(
                "Column %(number)s cannot be imported: it is empty, or holds passwords or "
                "birthdates.",
                number=at + 1,
            )
    roles = [column.role for column in columns]
    for role in (Role.NAME, *ID_ROLES, Role.SECTION):
        if roles.count(role) > 1:
            return say("Only one column can be “%(role)s”.", role=role.label)
    if {*NAME_ROLES, Role.LOGIN, Role.EMAIL}.isdisjoint(roles):
        return say(
            "No column of names was found. Choose the columns, or put the heading “Name” above "
            "the names."
        )
    return None


def _why_empty(skipped: Sequence[Skipped]) -> Text:
    if not skipped:
        return say("The list has a header but no students under it.")
    return say(
        "No students were found, because every row was skipped. Line %(line)s: %(reason)s",
        line=skipped[0].line,
        reason=skipped[0].reason,
    )
