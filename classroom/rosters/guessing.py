"""The roles of columns that no heading explains, from what they hold.

Numbers and usernames are never guessed to be ids: they could as well be PINs or passwords.
"""

from collections.abc import Callable, Iterable, Sequence

from classroom.rosters import non_students
from classroom.rosters.cells import EMAIL, fold, words
from classroom.rosters.common_names import FAMILY, GIVEN
from classroom.rosters.header import column_of
from classroom.rosters.names import givenness, is_whole_name, looks_like_name, unlisted
from classroom.rosters.roster import NAME_ROLES, Role, Row
from common.refusals import Invalid
from common.text import say

_KINDS = non_students.STUDENT | non_students.STAFF
_STATUSES = (non_students.ENROLLED | non_students.LEFT) - {"0", "no", "yes", "false", "true"}
# The order of names is clear when this share of rows points one way, or this many of them.
_CLEAR_SHARE, _CLEAR_ROWS = 0.3, 3


def guess_others(body: Sequence[Row], columns: Iterable[int]) -> dict[int, Role]:
    roles: dict[int, Role] = {}
    for column in columns:
        values = column_of(body, column)
        if _share(values, EMAIL.fullmatch) > 0.5 and Role.EMAIL not in roles.values():
            roles[column] = Role.EMAIL
        elif _share(values, lambda value: fold(value) in _KINDS) > 0.8:
            roles[column] = Role.KIND
        elif _share(values, lambda value: fold(value) in _STATUSES) > 0.8:
            roles[column] = Role.STATUS
    return roles


def guess_names(
    body: Sequence[Row], columns: Iterable[int], roles: dict[int, Role]
) -> dict[int, Role]:
    """Raises Invalid where the list does not show which of two columns is which."""
    found = {
        column: [unlisted(value) for value in column_of(body, column)]
        for column in columns
        if _holds_names(column_of(body, column), len(body))
    }
    if named := {role for role in roles.values() if role in NAME_ROLES}:
        return _other_half(named, found)
    # Beside capitalised names, a column in lower case holds usernames or notes.
    found = {
        at: values for at, values in found.items() if _share(values, str.islower) < 0.8
    } or found
    if len(found) < 2:
        return dict.fromkeys(found, Role.NAME)
    full = [column for column, values in found.items() if _holds_full_names(values)]
    if len(full) == 1:
        return {full[0]: Role.NAME}
    first, second, *_ = full or found
    if not full:
        lean = givenness(found[first]) - givenness(found[second])
        lean += _lean_of_addresses(body, first, second)
        given, family = (first, second) if lean > 0 else (second, first)
        # Either could be something else: a whole name beside a house, or a seating plan.
        other_reading = len(found) > 2 or any(
            _share(found[at], lambda value: " " in value) > 0.7 for at in (given, family)
        )
        both_known = any(map(_is_known, found[given])) and any(map(_is_known, found[family]))
        clear = abs(lean) >= _CLEAR_SHARE or round(abs(lean) * len(body)) >= _CLEAR_ROWS
        if clear and (both_known or not other_reading):
            return {given: Role.GIVEN, family: Role.FAMILY}
    raise Invalid(
        say(
            "Columns %(first)s (“%(one)s”) and %(second)s (“%(other)s”) both look like names, and "
            "no header says which is which. Choose the columns, or add a first row such as "
            "“First name, Last name”.",
            first=first + 1,
            one=found[first][0],
            second=second + 1,
            other=found[second][0],
        )
    )


def _other_half(named: set[Role], found: dict[int, list[str]]) -> dict[int, Role]:
    """Where only one of the two headings of a name is understood."""
    for role, known in ((Role.GIVEN, GIVEN), (Role.FAMILY, FAMILY)):
        for column, values in found.items():
            familiar = sum(fold(value) in known for value in values) / len(values)
            if named.isdisjoint({Role.NAME, role}) and familiar >= 0.1:
                return {column: role}
    return {}


def _share(values: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / len(values) if values else 0


def _holds_names(values: list[str], rows: int) -> bool:
    """Filled in, made of words, and too varied to be a house or a gender."""
    return (
        len(values) > rows / 2
        and _share(values, looks_like_name) >= 0.6
        and (len(set(values)) > min(len(values) / 2, 6) or _share(values, _is_known) > 0.5)
    )


def _is_known(value: str) -> bool:
    return any(word in GIVEN or word in FAMILY for word in words(value))


def _holds_full_names(values: list[str]) -> bool:
    return _share(values, lambda value: " " in value) > 0.7 and _share(values, is_whole_name) >= 0.4


def _lean_of_addresses(body: Sequence[Row], first: int, second: int) -> float:
    """`sam.lee@` and `slee@` suggest that Sam is the given name; known names can outweigh it."""
    lean = 0
    for row in body:
        one, other = fold(row.cell(first)), fold(row.cell(second))
        logins = [fold(cell.partition("@")[0]) for cell in row.cells if "@" in cell]
        for login in logins if one and other else ():
            lean += login.startswith((one + other, one[0] + other))
            lean -= login.startswith((other + one, other[0] + one))
    return lean / len(body) / 2
