"""Rows as the files that spreadsheets open: text stays text, and numbers stay numbers."""

import csv
import re
from io import BytesIO, StringIO
from typing import Any, TypeAlias

Value: TypeAlias = str | int | float | None
Table: TypeAlias = list[list[Value]]

# Where the list separator is a semicolon, Excel starts a new cell after one, quoted or not.
# A lone dash is no formula, and is how Moodle spells “no grade”.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=\s*(?:[=+@]|-.))", re.DOTALL)
_WIDEST_COLUMN = 40


def to_csv(rows: Table) -> bytes:
    """With the byte-order mark, without which Excel does not read UTF-8."""
    text = StringIO()
    csv.writer(text).writerows([_field(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """For a CSV field that a spreadsheet must not take for a formula."""
    return _FORMULA.sub(r"\1'", text)


def _field(value: Value) -> Value:
    if isinstance(value, str):
        return as_text(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def to_xlsx(rows: Table, *, sheet: str = "") -> bytes:
    """The first row and column stay in view."""
    import xlsxwriter  # Not while the server starts.

    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        page = book.add_worksheet(_sheet_name(sheet))
        heading = book.add_format({"bold": True, "bottom": 1, "num_format": "@"})
        text = book.add_format({"num_format": "@"})
        widths: dict[int, int] = {}
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                if isinstance(value, str):
                    _write_text(page, row, column, value, text if row else heading)
                    widths[column] = max(widths.get(column, 0), len(value))
                elif value is not None:
                    page.write_number(row, column, value)
        for column, width in widths.items():
            page.set_column(column, column, min(width + 2, _WIDEST_COLUMN))
        page.freeze_panes(1, 1)
    return file.getvalue()


def _write_text(page: Any, row: int, column: int, text: str, style: Any) -> None:
    # XlsxWriter takes a string within <r>…</r> for its own markup, and would not escape it.
    if text.startswith("<r>") and text.endswith("</r>"):
        page.write_rich_string(row, column, text[0], text[1], text[2:], style)
    else:
        page.write_string(row, column, text, style)


def _sheet_name(wish: str) -> str | None:
    """Within Excel's rules: 31 characters, and none of a few."""
    return " ".join(re.sub(r"[\[\]:*?/\\\x00-\x1f]", " ", wish).split())[:31].strip("' ") or None
