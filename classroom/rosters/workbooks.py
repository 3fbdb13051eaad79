"""XLSX and ODS workbooks to rows."""

import zipfile
import zlib
from io import BytesIO
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from classroom.rosters import limits
from classroom.rosters.roster import Row
from classroom.rosters.survey import Padded, survey_ods, survey_xlsx
from common.refusals import Invalid
from common.text import say

_ZIP = b"PK\x03\x04"
# The container of both the old .xls and a password-protected .xlsx.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    CalamineError,
    EOFError,
    LookupError,
    OSError,
    ParseError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    if data.startswith(_COMPOUND_FILE):
        raise _locked_or_old()
    try:
        parts = _unpack(data)
        padded = _survey(parts)
        with CalamineWorkbook.from_filelike(_repack(parts)) as book:
            sheets = {
                sheet.name: _rows(book, sheet.name, padded)
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            }
    except _DAMAGE:
        raise Invalid(
            say("The workbook is damaged. Open it and save it again, or paste the names.")
        ) from None
    return {name: rows for name, rows in sheets.items() if rows}


def _locked_or_old() -> Invalid:
    return Invalid(
        say(
            "This is an old .xls or .doc file, or one with a password. "
            "Save it as XLSX or CSV without a password."
        )
    )


def _unpack(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.MAX_BYTES:
            raise limits.unpacks_too_far()
        parts = {}
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size)
        return parts


def _repack(parts: dict[str, bytes]) -> BytesIO:
    """Calamine is given the bytes that were surveyed, whatever sizes the archive claimed."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    packed.seek(0)
    return packed


def _survey(parts: dict[str, bytes]) -> Padded:
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise _locked_or_old()
    if "xl/workbook.xml" in parts:
        return survey_xlsx(parts)
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        return survey_ods(parts["content.xml"])
    raise Invalid(
        say(
            "This is a document or archive, not an XLSX or ODS workbook. "
            "Save the list as CSV or XLSX, or copy the names and paste them."
        )
    )


def _rows(book: CalamineWorkbook, name: str, padded: Padded) -> list[Row]:
    rows = []
    for line, values in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False), 1):
        cells = [
            _text(value, padded.get((name, line, column), 0)) if value != "" else ""
            for column, value in enumerate(values, 1)
        ]
        if any(cell.strip() for cell in cells):
            rows.append(Row(line, cells))
    return rows


def _text(value: object, digits: int) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).zfill(digits)
