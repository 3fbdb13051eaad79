from io import BytesIO
from zipfile import ZipFile

import pytest

from classroom.rosters import read_roster
from common.refusals import Invalid, TooLarge
from tests.classroom.rosters.lists import names, ods, ods_cell, workbook, xlsx, zipped


def test_the_sheet_with_a_class_list_is_found_and_another_can_be_chosen():
    data = xlsx(Help=[["Read me first"]], A=[["Name"], ["Ann"]], B=[["Name"], ["Bo"]], Empty=[])
    roster = read_roster(data)
    assert (roster.sheet, roster.sheets) == ("A", ("Help", "A", "B"))
    assert "also has: Help, B" in str(roster.notes[0])
    assert names(data, sheet="B") == ["Bo"]
    with pytest.raises(Invalid, match="Choose from: Help, A, B"):
        read_roster(data, sheet="C")


def test_numbers_read_as_the_sheet_shows_them():
    def fill(book):
        page = book.add_worksheet()
        page.write_row("B3", ["Name", "Student ID"])
        page.write_column("B4", ["Ann", "Bo"])
        page.write("C4", 410, book.add_format({"num_format": "00000"}))
        page.write("C5", 123456789012)

    students = read_roster(workbook(fill)).students
    assert [(each.line, each.ids.sis_id) for each in students] == [
        (4, "00410"),
        (5, "123456789012"),
    ]


def with_far_cell(place, value):
    def fill(book):
        page = book.add_worksheet()
        page.write("A1", "Sam Lee")
        page.write("B2", value, book.add_format({"bold": True}))

    # XlsxWriter itself would walk through every row on the way there.
    with ZipFile(BytesIO(workbook(fill))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(parts | {sheet: parts[sheet].replace(b'r="B2"', f'r="{place}"'.encode())})


def repeated_rows(times, cell):
    return f'<table:table-row table:number-rows-repeated="{times}">{cell}</table:table-row>'


@pytest.mark.parametrize("place", ["XFD1048576", "A900000", "XFD1", "ALL5000"])
def test_a_far_away_cell_is_refused_before_the_sheet_is_laid_out(place):
    with pytest.raises(TooLarge, match="reaches as far as"):
        read_roster(with_far_cell(place, "x"))


def test_formatting_that_runs_to_the_end_of_the_sheet_is_harmless():
    assert names(with_far_cell("XFD1048576", "")) == ["Sam Lee"]
    blank = repeated_rows(1048575, '<table:table-cell table:number-columns-repeated="16384"/>')
    assert names(ods([["Sam Lee"]], blank)) == ["Sam Lee"]


def test_a_small_workbook_that_unpacks_to_more_is_refused():
    for data in (
        zipped({"xl/workbook.xml": " " * 6_000_000}),
        xlsx(Sheet=[["x" * 30_000] * 200]),
        ods([["Sam Lee"]], repeated_rows(1_000_000, ods_cell("x"))),
        ods([["Sam Lee"]], repeated_rows(4_000, ods_cell("x" * 2_000))),
    ):
        assert len(data) < 20_000
        with pytest.raises(TooLarge):
            read_roster(data)
