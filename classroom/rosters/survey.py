"""A look through a workbook's XML before calamine loads it.

Calamine lays out each sheet as a full rectangle, so one far-away cell in a tiny file costs
gigabytes. It also ignores number formats, which is where an id keeps its leading zeros.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias
from xml.etree.ElementTree import Element, ParseError, fromstring

from classroom.rosters import limits
from common.refusals import TooLarge
from common.text import say

# The digits shown by the cells that pad a number with zeros, by sheet, row and column from 1.
Padded: TypeAlias = dict[tuple[str, int, int], int]

_MAX_CELLS = 1_000_000


@dataclass
class _Tally:
    corners: dict[str, tuple[int, int]] = field(default_factory=dict)
    cells: int = 0
    characters: int = 0

    def count(self, sheet: str, row: int, column: int, characters: int) -> None:
        height, width = self.corners.get(sheet, (0, 0))
        if row > limits.MAX_ROWS + limits.TOP_ROWS >= height >= limits.MAX_ROWS:
            raise limits.too_many_rows()
        self.corners[sheet] = max(height, row), max(width, column)
        self.cells += max(height, row) * max(width, column) - height * width
        if (
            row > limits.MAX_ROWS + limits.TOP_ROWS
            or column > limits.MAX_COLUMNS
            or self.cells > _MAX_CELLS
        ):
            raise TooLarge(
                say(
                    "Sheet “%(sheet)s” reaches as far as row %(row)s, column %(column)s. "
                    "A list may have %(limit)s rows and a million cells. Delete what lies that "
                    "far out, or copy the class into a new workbook.",
                    sheet=sheet[:40],
                    row=row,
                    column=column,
                    limit=f"{limits.MAX_ROWS:,}",
                )
            )
        self.characters += characters
        if self.characters > limits.MAX_BYTES:
            raise limits.unpacks_too_far()


def survey_xlsx(parts: dict[str, bytes]) -> Padded:
    parts = {name.lower(): content for name, content in parts.items()}
    strings = _parse(parts.get("xl/sharedstrings.xml", b"<sst/>"))
    if int(strings.get("uniqueCount", 0)) > limits.MAX_BYTES:
        raise limits.unpacks_too_far()
    lengths = [len("".join(string.itertext())) for string in strings]
    digits = _padding_styles(_parse(parts.get("xl/styles.xml", b"<styleSheet/>")))
    tally, padded = _Tally(), Padded()
    for name, sheet in _xlsx_sheets(parts):
        for row, column, cell in _xlsx_cells(sheet):
            value = "".join(cell.itertext())
            shared = cell.get("t") == "s" and value.strip()
            tally.count(name, row, column, lengths[int(value)] if shared else len(value))
            if cell.get("t", "n") == "n" and cell.get("s") in digits:
                padded[name, row, column] = digits[cell.attrib["s"]]
    return padded


def _xlsx_sheets(parts: dict[str, bytes]) -> Iterator[tuple[str, Element]]:
    links = _parse(parts["xl/_rels/workbook.xml.rels"])
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    for sheet in _parse(parts["xl/workbook.xml"]).iterfind(".//{*}sheet"):
        target = targets.pop(_attribute(sheet, "id"))
        path = target if target.startswith("xl/") else posixpath.join("xl", target).lstrip("/")
        yield sheet.attrib["name"], _parse(parts.pop(path.lower()))


def _xlsx_cells(sheet: Element) -> Iterator[tuple[int, int, Element]]:
    """The cells that hold something. Those that are only formatted cost nothing."""
    row = 0
    for line in sheet.iterfind(".//{*}row"):
        row, column = int(line.get("r", row + 1)), 0
        for cell in line:
            column += 1
            if place := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                row, column = int(place[2]), 0
                for letter in place[1][:8]:
                    column = 26 * column + ord(letter) - ord("A") + 1
            if len(cell):
                yield row, column, cell


def _padding_styles(styles: Element) -> dict[str, int]:
    digits = {
        form.get("numFmtId"): len(form.attrib["formatCode"])
        for form in styles.iterfind(".//{*}numFmt")
        if re.fullmatch("0{2,30}", form.get("formatCode", ""))
    }
    return {
        str(index): digits[style.get("numFmtId")]
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if style.get("numFmtId") in digits
    }


def survey_ods(content: bytes) -> Padded:
    tally, padded = _Tally(), Padded()
    for table in _parse(content).iterfind(".//{*}table"):
        name, row = _attribute(table, "name"), 0
        for line in table.iterfind(".//{*}table-row"):
            down = _repeats(line, "number-rows-repeated")
            row, column = row + down, 0
            for cell in line:
                across = _repeats(cell, "number-columns-repeated")
                column += across
                if not len(cell) and not any("value" in key for key in cell.attrib):
                    continue
                shown = "".join(cell.itertext()).strip()
                spaces = sum(_repeats(space, "c") for space in cell.iterfind(".//{*}s"))
                size = len(shown) + spaces + len(_attribute(cell, "string-value"))
                tally.count(name, row, column, size * down * across)
                if re.fullmatch(r"0\d+", shown):
                    for left in range(across):
                        padded[name, row, column - left] = len(shown)
    return padded


def _repeats(element: Element, name: str) -> int:
    return max(1, int(_attribute(element, name) or 1))


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace: the transitional and the strict formats differ in theirs."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _parse(xml: bytes) -> Element:
    if b"<!ENTITY" in xml.replace(b"\0", b""):
        raise ParseError
    return fromstring(xml)
