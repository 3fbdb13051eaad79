"""The one way in for a class list, be it a file or pasted text."""

from collections.abc import Mapping
from dataclasses import replace

from classroom.rosters import limits
from classroom.rosters.decoding import decode
from classroom.rosters.delimited import split
from classroom.rosters.roster import NAME_ROLES, Role, Roster, Row, UnclearColumns
from classroom.rosters.table import Choices, read_table
from classroom.rosters.workbooks import is_workbook, read_sheets
from common.refusals import Invalid
from common.text import say


def read_roster(
    source: bytes | str,
    *,
    roles: Mapping[int, Role] | None = None,
    header: int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    swap: bool = False,
    language: str = "",
    most: int = limits.MAX_ROWS,
) -> Roster:
    """The students in a file's bytes or in pasted text.

    The keywords correct what an earlier reading detected: `roles` by column index, `header` as a
    line number or 0 for none, and `swap` for the order of names. The class's `language` helps to
    tell the encoding. Raises TooLarge, or Invalid with the cause. Where that is UnclearColumns, it
    carries the columns for the teacher to choose from. Reading stops at the first student past
    `most`, for a caller who would refuse that many.
    """
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    choices = Choices({index: Role(role) for index, role in (roles or {}).items()}, header, swap)
    if isinstance(source, bytes) and is_workbook(source):
        return _read_workbook(read_sheets(source), sheet, choices, most)

    text, used = (source, "") if isinstance(source, str) else decode(source, encoding, language)
    if not (rows := split(text)):
        raise _empty()
    roster = replace(read_table(rows, choices, most), encoding=used)
    if used and not encoding and not used.startswith("utf"):
        note = say(
            "The file does not state its encoding and was read as %(encoding)s. If accents look "
            "wrong, save it as CSV UTF-8 or paste the names.",
            encoding=used,
        )
        return replace(roster, notes=(*roster.notes, note))
    return roster


def _empty() -> Invalid:
    return Invalid(say("The list is empty."))


def _read_workbook(
    sheets: dict[str, list[Row]], chosen: str | None, choices: Choices, most: int
) -> Roster:
    if not sheets:
        raise _empty()
    if chosen and chosen not in sheets:
        raise Invalid(
            say(
                "There is no sheet “%(name)s” with anything in it. Choose from: %(sheets)s.",
                name=chosen[:40],
                sheets=", ".join(sheets),
            )
        )
    name = chosen or _likeliest(sheets)
    try:
        roster = read_table(sheets[name], choices, most)
    except UnclearColumns as unclear:
        unclear.roster = replace(unclear.roster, sheet=name, sheets=tuple(sheets))
        raise
    if len(sheets) > 1 and not chosen:
        note = say(
            "Only the sheet “%(name)s” was read. The workbook also has: %(others)s.",
            name=name,
            others=", ".join(other for other in sheets if other != name),
        )
        roster = replace(roster, notes=(note, *roster.notes))
    return replace(roster, sheet=name, sheets=tuple(sheets))


def _likeliest(sheets: dict[str, list[Row]]) -> str:
    """The first sheet with a heading for names, or else the one with the most students."""
    if len(sheets) == 1:
        return next(iter(sheets))
    sizes = {}
    for name, rows in sheets.items():
        try:
            roster = read_table(rows[: 2 * limits.TOP_ROWS], Choices())
        except UnclearColumns as unclear:
            sizes[name] = 0 if unclear.roster.header else len(rows)
            continue
        if any(column.heading and column.role in NAME_ROLES for column in roster.columns):
            return name
        sizes[name] = len(roster.students)
    return max(sizes, key=sizes.__getitem__)
