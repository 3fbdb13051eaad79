"""One table to a roster: its header, then its columns' roles, then its students."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from classroom.rosters import layouts, limits
from classroom.rosters.cells import DATE, tidy
from classroom.rosters.guessing import guess_names, guess_others
from classroom.rosters.header import count_titles, find_header, roles_by_heading
from classroom.rosters.headings import is_heading, understand
from classroom.rosters.leftovers import with_leftovers
from classroom.rosters.non_students import is_summary
from classroom.rosters.roster import (
    ID_ROLES,
    NAME_ROLES,
    Column,
    Listed,
    Role,
    Roster,
    Row,
    Skipped,
    UnclearColumns,
    column_of,
)
from classroom.rosters.students import Gathering
from common.refusals import Invalid
from common.text import Text, say

# Columns are judged by their top rows, so that a long, wide list is tidied only where it is kept.
_JUDGED_ROWS = limits.TOP_ROWS + 60
_SAMPLES = 3


@dataclass(frozen=True)
class Choices:
    """What the teacher has settled. The rest is detected around it."""

    roles: Mapping[int, Role] = field(default_factory=dict)
    header: int | None = None
    swap: bool = False


def read_table(rows: Sequence[Row], choices: Choices, most: int = limits.MAX_ROWS) -> Roster:
    if len(rows) > limits.MAX_ROWS:  # A glance tells whether enough of them are not students.
        narrow = [Row(line, cells[: limits.GLANCED_COLUMNS]) for line, cells in rows[:_JUDGED_ROWS]]
        _check_length(rows, *_heading(_tidied(narrow), choices.header))
    rows = layouts.refolded(rows)
    top = _tidied(rows[:_JUDGED_ROWS])
    header, count = _heading(top, choices.header)
    _check_length(rows, header, count)

    titles, rest, roles = top[:count], list(rows[count + bool(header) :]), {}
    if header:
        rest, later = layouts.realigned(rest, header)
        roles = roles_by_heading(header, titles, _tidied(rest[:_JUDGED_ROWS]))
        rest, titles = layouts.rejoined(rest, header, roles), [*titles, *_tidied(later)]
    body = [row for row in _tidied(rest[:_JUDGED_ROWS]) if not is_summary(_opening(row))]
    notes, doubt = _complete(roles, body, header, choices.roles)
    roster = Roster(columns=_columns(header, body, roles), header=header.line if header else 0)
    if doubt := doubt or _fault(roster.columns, choices.roles):
        raise UnclearColumns(doubt, roster)

    gathering = Gathering(rest, roles, header or Row(0, []), swap=choices.swap)
    gathering.take_all(most)
    above = [_whole_row(row, say("A title or note, not a student.")) for row in titles]
    if header and choices.header is None and not any(map(is_heading, header.cells)):
        above.append(_whole_row(header, say("Taken for the headings.")))
    roster = replace(
        roster,
        students=tuple(gathering.students),
        skipped=(*above, *gathering.skipped),
        notes=(*notes, *gathering.notes),
    )
    if not roster.students:
        raise UnclearColumns(_why_empty(gathering.skipped), roster)
    if len(roster.students) > most:
        return roster
    return with_leftovers(roster, [*titles, *filter(None, [header])], rest, choices.roles)


def _whole_row(row: Row, reason: Text) -> Skipped:
    return Skipped(Listed(row.line, _opening(row), place=f"{row.line}-0"), reason)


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
    return next(iter(row.filled), "")[: limits.MAX_NAME]


def _chosen_header(top: Sequence[Row], line: int) -> Row | None:
    header = next((row for row in top if row.line == line), None)
    if line and not header:
        raise Invalid(say("Line %(line)s cannot be the header.", line=line))
    return header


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
        names = guess_names(body, unexplained, roles, header)
    except Invalid as unclear:
        return [], unclear.text
    if not names and len(unexplained) == 1 and not header and not roles:
        names = {unexplained[0]: Role.NAME}
    roles |= {at: role for at, role in names.items() if at not in corrected}
    # A wide sheet may give the names again at its far end.
    whole = {at: column_of(body, at) for at in sorted(roles) if roles[at] is Role.NAME}
    again = [at for at in whole if any(whole[at] == whole[other] for other in whole if other < at)]
    roles |= dict.fromkeys(again, Role.IGNORED)

    notes = []
    if names and (has_names or len(unexplained) > 1):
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
    lists = layouts.side_by_side({column.index: column.role for column in columns})
    for role in (Role.NAME, *ID_ROLES, Role.SECTION):
        if any(each[role][1:] for each in lists):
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
