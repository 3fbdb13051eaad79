"""Lists that are not one table with a student on each row. No cell is dropped on the way."""

import re
from collections.abc import Mapping, Sequence
from itertools import product

from classroom.rosters.cells import DATE, EMAIL, NUMBER, fold, tidy
from classroom.rosters.headings import heads_names, understand
from classroom.rosters.names import is_whole_name, looks_like_name, unlisted
from classroom.rosters.non_students import STATUSES, STUDENT, is_title
from classroom.rosters.roster import NAME_ROLES, Role, Row

# The columns of each role, in one list.
Columns = dict[Role, list[int]]

_LONGEST_RECORD = 12
# A whole name, or two halves with a number or address. Between labels, two are a group's members.
_ONE_PERSON = re.compile("[dl]*w[dl]*|(?=.*d)[dl]*ww[dl]*")


def refolded(rows: Sequence[Row]) -> Sequence[Row]:
    """A table copied from a page can arrive with each cell on a line of its own."""
    if any(len(row.cells) != 1 for row in rows):
        return rows
    cells = [tidy(row.cells[0]) for row in rows]
    shapes = "".join(map(_shape, cells))
    for width, start in product(range(2, _LONGEST_RECORD), range(_LONGEST_RECORD)):
        record, count = shapes[start : start + width], (len(rows) - start) // width
        repeats = count > 1 and start < width + 3 and shapes[start:] == record * count
        if repeats and _ONE_PERSON.fullmatch(record) and record.strip("w"):
            headed = start >= width and heads_names(cells[start - width + record.index("w")])
            firsts = range(start - width * headed, len(rows), width)
            records = [Row(rows[at].line, cells[at : at + width]) for at in firsts]
            return [*rows[: firsts[0]], *records]
    return rows


def _shape(cell: str) -> str:
    """Data, a title, a label such as `7B` or `Active`, or words."""
    if EMAIL.fullmatch(cell) or NUMBER.fullmatch(cell) or DATE.fullmatch(cell):
        return "d"
    if fold(cell) in STUDENT | STATUSES or re.fullmatch(r"\S*\d\S*", unlisted(cell)):
        return "l"
    return "t" if is_title(cell, at_top=False) or heads_names(cell) else "w"


def realigned(rows: Sequence[Row], header: Row) -> tuple[list[Row], list[Row]]:
    """The rows of later tables, moved under the first one's headings; and those tables' titles."""
    places = {cell.casefold(): at for at, cell in enumerate(header.cells) if cell}
    body: list[Row] = []
    titles: list[Row] = []
    moves: dict[int, int] = {}
    for row in rows:
        again = [cell for cell in row.cells if cell.strip().casefold() in places]
        if len(again) > 1 and any(map(heads_names, again)):
            moves = _moves([tidy(cell) for cell in row.cells], header, places)
            if body[1:] and len(body[-1].filled) == 1 and body[-1].line > body[-2].line + 1:
                titles.append(body.pop())
        moved = {moves.get(at, at): cell for at, cell in enumerate(row.cells)} if moves else {}
        cells = [moved.get(at, "") for at in range(max(moved) + 1)] if moves else row.cells
        body.append(Row(row.line, cells))
    return body, titles


def _moves(headings: list[str], header: Row, places: dict[str, int]) -> dict[int, int]:
    """Columns that the first table lacks go beyond it, and private ones nowhere."""
    if [cell.casefold() for cell in headings] == [cell.casefold() for cell in header.cells]:
        return {}
    free, moves = dict(places), {}
    for at, cell in enumerate(headings):
        meaning = understand(cell)
        beyond = -1 if meaning and meaning.private else -2 - at
        moves[at] = free.pop(cell.casefold(), beyond)
    extra = [at for at in moves if moves[at] < -1]
    width = max(len(header.cells), len(headings))
    return moves | {at: width + number for number, at in enumerate(extra)}


def rejoined(rows: Sequence[Row], header: Row, roles: Mapping[int, Role]) -> list[Row]:
    """Mend rows in which an unquoted `Lee, Sam` has pushed every later cell one along."""
    at = next((at for at, role in roles.items() if role is Role.NAME), None)
    pushed = sum(len(row.cells) == len(header.cells) + 1 for row in rows)
    # A whole column beyond the last heading is a column, whatever it holds.
    if at is None or (at == len(header.cells) - 1 and pushed == len(rows)):
        return list(rows)
    return [
        Row(line, [*cells[:at], ", ".join(cells[at : at + 2]), *cells[at + 2 :]])
        if len(cells) == len(header.cells) + 1 and _are_halves(tidy(cells[at]), tidy(cells[at + 1]))
        else Row(line, cells)
        for line, cells in rows
    ]


def _are_halves(family: str, given: str) -> bool:
    is_note = given.islower() and not family.islower()
    is_other = is_whole_name(family) or (" " in family and is_whole_name(given))
    return looks_like_name(given) and not is_other and not is_note


def side_by_side(roles: Mapping[int, Role]) -> list[Columns]:
    """One list for each time that the columns of a whole name come round."""
    named = [at for at in sorted(roles) if roles[at] in NAME_ROLES]
    order = "".join(roles[at][0] for at in named)
    wholes = list(re.finditer("n|g+f+|f+g+", order))
    is_all = "".join(whole[0] for whole in wholes) == order != ""
    starts = [named[whole.start()] for whole in wholes] if is_all else [0]
    lists: list[Columns] = [{role: [] for role in Role} for _ in starts]
    for role in Role:
        columns = [at for at in sorted(roles) if roles[at] is role]
        for number, at in enumerate(columns):
            evenly = number * len(lists) // len(columns)
            nearest = max(0, sum(start <= at for start in starts) - 1)
            is_even = role not in NAME_ROLES and not len(columns) % len(lists)
            lists[evenly if is_even else nearest][role].append(at)
    return lists
