"""Where a list's header is, and the roles that it gives the columns."""

import re
from collections.abc import Sequence
from statistics import median

from classroom.rosters.cells import DATE, EMAIL, NUMBER, fold, folded, share, words
from classroom.rosters.common_names import GIVEN
from classroom.rosters.headings import Heading, is_heading, is_someone_elses, understand
from classroom.rosters.limits import TOP_ROWS
from classroom.rosters.names import is_written_as_name, looks_like_name, unlisted
from classroom.rosters.non_students import is_title
from classroom.rosters.roster import ID_ROLES, NAME_ROLES, Role, Row, column_of

_MANY_COLUMNS = (Role.IGNORED, Role.KIND, Role.STATUS)
_CANVAS = frozenset(folded("SIS user ID, SIS login ID, unposted current score"))
# A username or a number, as some systems put under “Name”: BrandtLen, l.brandt, 7041.
_HANDLE = re.compile(r"\S*(?:[a-z]{2}[A-Z]|\d|\w[._]\w)\S*")


def find_header(rows: Sequence[Row]) -> Row | None:
    top = rows[:TOP_ROWS]
    weights = [_weight(row, rows[:at], rows[at + 1 :]) for at, row in enumerate(top)]
    if max(weights):
        return top[weights.index(max(weights))]
    return _header_by_shape(rows)


def _weight(row: Row, above: Sequence[Row], below: Sequence[Row]) -> int:
    """How strongly a row reads as the header, with 0 for not at all."""
    known = {at: heading for at, cell in enumerate(row.cells) if (heading := understand(cell))}
    if not known or any(EMAIL.search(cell) for cell in row.cells):
        return 0
    # A column of roles says “student” all the way down.
    known = {
        at: heading
        for at, heading in known.items()
        if column_of([*above, *below], at).count(row.cells[at]) <= (len(above) + len(below)) / 2
    }
    names = sum(heading.role in NAME_ROLES for heading in known.values())
    ids = sum(heading.role in ID_ROLES for heading in known.values())
    if not any(map(is_heading, row.cells)) and (
        any(map(_is_data, row.cells))
        or count_titles([*above, row, *below]) < len(above)
        or all(len(" ".join(each.filled).split()) == 1 for each in (row, *below))
    ):
        return 0
    if len(known) > 1:
        return len(known) + 2 * names if names or ids else 0
    if sum(looks_like_name(" ".join(earlier.cells)) for earlier in above) > 3:
        return 0
    # A lone “Students” is a title when it stands above several columns, or above “Name”.
    wider = sum(len(later.filled) > 1 for later in below) > len(below) / 2
    headed = any(
        understand(cell) == understand("name") for later in below[:1] for cell in later.cells
    )
    if len(row.filled) == 1 and (wider or headed):
        return 0
    return 2 * names + ids


def _header_by_shape(rows: Sequence[Row]) -> Row | None:
    """In an unknown language: the first full row, if it has words above numbers or addresses."""
    widths = sorted(len(row.filled) for row in rows)
    at, first = next(
        (at, row) for at, row in enumerate(rows) if len(row.filled) >= widths[len(rows) // 2]
    )
    if any(map(_is_data, first.cells)) or GIVEN.intersection(words(" ".join(first.cells))):
        return None
    for column, cell in enumerate(first.cells):
        values = column_of(rows[at + 1 :], column)
        if len(fold(cell)) > 1 and len(values) > 1 and all(map(_is_data, values)):
            return first
    return None


def _is_data(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in (EMAIL, NUMBER, DATE))


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows stand above the students in a list without a header."""
    return next((at for at, row in enumerate(rows) if not _is_title(row, rows[at + 1 :])), 0)


def _is_title(row: Row, below: Sequence[Row]) -> bool:
    cells = row.filled
    if not cells or not below:
        return not cells
    addressed = any(map(EMAIL.search, cells)) and ":" not in unlisted(cells[0])
    if addressed or GIVEN.intersection(words(cells[0])[:1]):
        return False
    odd_width = len(cells) != median(len(later.filled) for later in below)
    set_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line < len(below)
    if is_title(cells[0], at_top=len(cells) == 1 or odd_width or set_apart):
        return True
    if odd_width and set_apart and len(cells) == 1:
        return True
    if all(is_title(cell, at_top=True) for cell in cells):
        return True
    named = sum(any(map(looks_like_name, later.cells)) for later in below) > len(below) * 0.7
    dated = re.search(r":|\b\d{4}\b|\b\d+[a-zA-Z]\b", " ".join(cells))
    return named and not any(map(looks_like_name, cells)) and bool(odd_width or set_apart or dated)


def roles_by_heading(header: Row, above: Sequence[Row], body: Sequence[Row]) -> dict[int, Role]:
    """The role of each column whose heading is understood, and borne out by what it holds."""
    known = _headings(header, above)
    said = [fold(re.sub(r" \S*\d\S*", "", cell)) for cell in header.cells]
    for at in (at for at in known if said[at] == "id"):
        if not _CANVAS.isdisjoint(said) or _has_canvas_shape(said, body):
            known[at] = Heading(Role.CANVAS_ID)
        elif _is_running_number([v for c in known if said[c] == "id" for v in column_of(body, c)]):
            known[at] = Heading(Role.IGNORED)
    named = [at for at, heading in known.items() if heading.role in NAME_ROLES]
    others = [at for at in range(len(said)) if at not in known or at in named]
    if any(share(column_of(body, at), _is_plain_name) > 0.7 for at in others):
        handles = [at for at in named if share(column_of(body, at), _HANDLE.fullmatch) > 0.7]
        known |= dict.fromkeys(handles, Heading(Role.IGNORED))

    roles: dict[int, Role] = {}
    # Where a heading for names comes again, so does the list.
    is_repeated = len({said[at] for at in named}) < len(named)
    for at in sorted(known, key=lambda at: (not column_of(body, at), known[at].rank)):
        role = known[at].role
        rivals = {said[c] if is_repeated else c for c in roles if roles[c] is role} - {said[at]}
        taken = rivals and role not in _MANY_COLUMNS
        roles[at] = Role.IGNORED if taken and not known[at].joins else role
    for at, heading in known.items():
        if heading.joins and not column_of(body, at):
            roles[at] = Role.IGNORED
    # A nickname need not occur in the full name beside it.
    if Role.NAME in roles.values() and Role.FAMILY not in roles.values():
        roles |= {at: Role.IGNORED for at in roles if "preferred" in said[at]}
    return roles | _role_of_bare_name(roles, body)


def _headings(header: Row, above: Sequence[Row]) -> dict[int, Heading]:
    """The row above may head a column by itself, or say that a second “Name” is a guardian's."""
    upper = above[-1] if above and len(above[-1].filled) > 1 else Row(0, [])
    known, over = {}, ""
    for at, cell in enumerate(header.cells):
        over = upper.cell(at) or over
        heading = understand(cell or upper.cell(at))
        if is_someone_elses(over) and cell in header.cells[:at]:
            known[at] = Heading(Role.IGNORED)
        elif heading and (cell or heading.role not in NAME_ROLES):
            known[at] = heading
    return known


def _has_canvas_shape(said: list[str], body: Sequence[Row]) -> bool:
    """As Canvas writes for a teacher who may not see the school's own ids."""
    signs = {fold(cell) for row in body for cell in row.cells[:2]}
    return "section" in said and not signs.isdisjoint({"pointspossible", "studenttest"})


def _is_plain_name(cell: str) -> bool:
    return is_written_as_name(cell) and not _HANDLE.fullmatch(cell)


def _is_running_number(values: list[str]) -> bool:
    """Such an id changes hands whenever the list is sorted."""
    counting = {str(number) for number in range(1, len(values) + 1)}
    return {value.removesuffix(".0") for value in values} == counting


def _role_of_bare_name(roles: dict[int, Role], body: Sequence[Row]) -> dict[int, Role]:
    """“Name” is the family name beside “Vorname”, and “Nombre” the given one beside “Apellido”."""
    column = {roles[at]: at for at in sorted(roles, reverse=True)}
    parts = [role for role in (Role.GIVEN, Role.FAMILY) if role in column]
    if Role.NAME not in column or not parts:
        return {}
    name = column[Role.NAME]
    bare = [at for at in roles if roles[at] is Role.NAME]
    if len(parts) == 2:
        if all(column_of(body, column[part]) for part in parts):
            return dict.fromkeys(bare, Role.IGNORED)
        return {at: Role.IGNORED for at in roles if roles[at] in parts}
    part = column[parts[0]]
    pairs = [(set(words(row.cell(name))), set(words(row.cell(part)))) for row in body]
    if sum(within < full for full, within in pairs) > len(pairs) / 2:
        return {at: Role.IGNORED for at in roles if roles[at] in parts}
    return dict.fromkeys(bare, Role.FAMILY if parts == [Role.GIVEN] else Role.GIVEN)
