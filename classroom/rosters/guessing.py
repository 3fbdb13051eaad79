"""The roles of columns that no heading explains, from what they hold.

Numbers and usernames are never guessed to be ids: they could as well be PINs or passwords.
"""

from collections.abc import Iterable, Sequence

from classroom.rosters import non_students
from classroom.rosters.cells import EMAIL, fold, share, words
from classroom.rosters.common_names import FAMILY
from classroom.rosters.headings import FAMILY_FIRST
from classroom.rosters.names import (
    givenness,
    is_known,
    is_whole_name,
    is_written_as_name,
    looks_like_name,
    several,
)
from classroom.rosters.roster import NAME_ROLES, Role, Row, column_of
from common.refusals import Invalid
from common.text import say

_KINDS = non_students.STUDENT | non_students.STAFF
# The order of names is clear when this share of rows points one way, or this many of them.
_CLEAR_SHARE, _CLEAR_ROWS = 0.3, 3

_Found = dict[int, list[str]]


def guess_others(body: Sequence[Row], columns: Iterable[int]) -> dict[int, Role]:
    roles: dict[int, Role] = {}
    for column in columns:
        values = column_of(body, column)
        if share(values, EMAIL.fullmatch) > 0.5 and Role.EMAIL not in roles.values():
            roles[column] = Role.EMAIL
        elif share(values, lambda value: fold(value) in _KINDS) > 0.8:
            roles[column] = Role.KIND
        elif share(values, lambda value: fold(value) in non_students.STATUSES) > 0.8:
            roles[column] = Role.STATUS
    return roles


def guess_names(
    body: Sequence[Row], columns: Iterable[int], roles: dict[int, Role], header: Row | None
) -> dict[int, Role]:
    """Raises Invalid where the list does not show which of two columns is which."""
    held = {at: [several(value)[0] for value in column_of(body, at)] for at in columns}
    found = {at: values for at, values in held.items() if _holds_names(values, len(body))}
    if named := {at: role for at, role in roles.items() if role in NAME_ROLES}:
        return _other_halves(body, named, found, header or Row(0, []))
    # Beside capitalised names, a column in lower case holds usernames or notes.
    found = {at: each for at, each in found.items() if share(each, str.islower) < 0.8} or found
    if len(found) < 2:
        return dict.fromkeys(found, Role.NAME)
    if lists := _whole_names(found):
        return dict.fromkeys(lists, Role.NAME)

    first, second, *rest = found
    lean = _lean(body, first, second)
    given, family = (first, second) if lean > 0 else (second, first)
    # Either could be something else: a whole name beside a house, or a seating plan.
    other_reading = rest or _is_spaced(found[given]) or _is_spaced(found[family])
    both_known = any(map(is_known, found[given])) and any(map(is_known, found[family]))
    if _is_clear(lean, body) and (both_known or not other_reading):
        pairs = [(first, second), *zip(rest[::2], rest[1::2], strict=False)]
        order = (Role.GIVEN, Role.FAMILY) if lean > 0 else (Role.FAMILY, Role.GIVEN)
        alike = [pair for pair in pairs if _lean(body, *pair) / lean > 0.5]
        return {at: role for pair in alike for at, role in zip(pair, order, strict=True)}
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


def _other_halves(
    body: Sequence[Row], named: dict[int, Role], found: _Found, header: Row
) -> dict[int, Role]:
    """Where a heading is merged over two columns, or only one of a name's two is understood."""
    roles: dict[int, Role] = {}
    for at, role in named.items() if len(set(named.values())) == 1 else ():
        own = column_of(body, at)
        alike = [c for c in found if share(found[c], str.islower) <= share(own, str.islower) + 0.5]
        if role is not Role.NAME:
            known = [c for c in alike if share(found[c], is_known) >= 0.1 or abs(c - at) == 1]
            if known:
                nearest = min(known, key=lambda c: (share(found[c], is_known) < 0.1, abs(c - at)))
                roles[nearest] = Role.FAMILY if role is Role.GIVEN else Role.GIVEN
        elif beside := at + 1 in alike and found[at + 1]:
            lean = _lean(body, at, at + 1)
            is_merged = header.line and not header.cell(at + 1)
            is_plain = _is_clear(lean, body) and share(beside, is_known) >= 0.1
            if is_merged and _holds_full_names(own) and _holds_full_names(beside):
                roles[at + 1] = Role.NAME
            elif is_merged and (fold(header.cell(at)) in FAMILY_FIRST or (is_plain and lean < 0)):
                roles |= {at: Role.FAMILY, at + 1: Role.GIVEN}
            elif (is_merged and not _holds_full_names(own) and not _is_spaced(beside)) or (
                (is_merged or (is_plain and lean > 0)) and not _is_spaced(own)
            ):
                roles |= {at: Role.GIVEN, at + 1: Role.FAMILY}
    return roles


def _whole_names(found: _Found) -> list[int]:
    """The columns that are each a list, and not one half of `Ana Belén; García López`."""
    spaced = [at for at, values in found.items() if _is_spaced(values)]
    if any(share(found[at], _is_two_family_names) >= 0.3 for at in spaced):
        return []
    # A teacher's name may stand beside every student's.
    varied = [at for at in spaced if len(set(found[at])) > len(found[at]) / 2] or spaced
    written = [at for at in varied if share(found[at], is_written_as_name) > 0.7]
    is_apart = len(written) > 1 and all(at + 1 not in found for at in written)
    if is_apart or len(written) > 2:
        return written
    return [at for at in varied if _holds_full_names(found[at])]


def _is_two_family_names(name: str) -> bool:
    return "," not in name and all(word in FAMILY for word in words(name))


def _holds_names(values: list[str], rows: int) -> bool:
    """Filled in, made of words, and too varied to be a house or a gender."""
    return (
        (len(values) > rows / 2 or (len(values) > 1 and _holds_full_names(values)))
        and share(values, looks_like_name) >= 0.6
        and (len(set(values)) > min(len(values) / 2, 6) or share(values, is_known) > 0.5)
    )


def _is_spaced(values: list[str]) -> bool:
    return share(values, lambda value: " " in value) > 0.7


def _holds_full_names(values: list[str]) -> bool:
    is_prose = share(values, is_written_as_name) < 0.5 and not all(map(str.islower, values))
    return _is_spaced(values) and share(values, is_whole_name) >= 0.4 and not is_prose


def _is_clear(lean: float, body: Sequence[Row]) -> bool:
    return abs(lean) >= _CLEAR_SHARE or round(abs(lean) * len(body)) >= _CLEAR_ROWS


def _lean(body: Sequence[Row], first: int, second: int) -> float:
    """Above 0 if `first` holds given names, by known names or by `sam.lee@` and `slee@`."""
    lean = 0
    for row in body:
        one, other = fold(row.cell(first)), fold(row.cell(second))
        logins = [fold(cell.partition("@")[0]) for cell in row.cells if "@" in cell]
        for login in logins if one and other else ():
            lean += login.startswith((one + other, one[0] + other))
            lean -= login.startswith((other + one, other[0] + one))
    known = givenness(column_of(body, first)) - givenness(column_of(body, second))
    return known + lean / len(body) / 2
