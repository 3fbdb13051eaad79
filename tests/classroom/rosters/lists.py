"""The sample lists, and ways to save them again."""

import csv
import zipfile
from io import BytesIO, StringIO
from pathlib import Path
from xml.sax.saxutils import escape

import xlsxwriter

from classroom.rosters import read_roster

SAMPLES = Path(__file__).parent / "samples"
AWKWARD = Path(__file__).parent / "awkward"
FIVE = ["Zoë Müller", "José Núñez", "Sam Lee", "Sam Lee", "Aoife O'Brien"]


def names(source, **corrections):
    return [student.name for student in read_roster(source, **corrections).students]


def sample(name):
    return (SAMPLES / name).read_bytes()


def rows_of(name):
    encoding, separator = ("cp1252", ";") if "german" in name else ("utf-8-sig", ",")
    return list(csv.reader(StringIO(sample(name).decode(encoding)), delimiter=separator))


def delimited(rows, separator=",", **dialect):
    text = StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue()


def workbook(fill):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        fill(book)
    return file.getvalue()


def xlsx(**sheets):
    def fill(book):
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for at, row in enumerate(rows):
                page.write_row(at, 0, row)

    return workbook(fill)


def zipped(parts):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods_cell(text):
    if not text:
        return "<table:table-cell/>"
    kind = f'"float" office:value="{int(text)}"' if text.isdecimal() else '"string"'
    shown = f"<text:p>{escape(text)}</text:p>"
    return f"<table:table-cell office:value-type={kind}>{shown}</table:table-cell>"


def ods(rows, below=""):
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, r))}</table:table-row>" for r in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="7B">{body}{below}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
