import random
from contextlib import suppress

import pytest

from classroom.rosters import MAX_BYTES, MAX_NAME, MAX_ROWS, Role, decoding, read_roster, table
from common.refusals import Invalid, Refusal, TooLarge
from tests.classroom.rosters.lists import names, ods, rows_of, sample, xlsx, zipped

UNREADABLE = {
    "is empty": b" \r\n,,\r\n",
    "header but no students": b"First name,Last name\n",
    "every row was skipped": b"Name,Role\nPat Example,teacher",
    "No column of names": b"1,2\n3,4",
    "both look like names": b"Quill,Zed\nOba,Ife",
    "PDF": b"%PDF-1.7\n",
    "HTML": b"<html><table><tr><td>Sam Lee",
    "JSON": b'[{"name": "Sam Lee"}]',
    "neither text nor a workbook": random.Random(1).randbytes(2000),
    r"old \.xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not an XLSX or ODS": zipped({"word/document.xml": "<document/>"}),
    "damaged": xlsx(Sheet=[["Sam Lee"]])[:-100],
    "as utf-16": "Sam Lee".encode("utf-16")[:-1],
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_the_refusal_names_the_cause(cause):
    with pytest.raises(Invalid, match=cause):
        read_roster(UNREADABLE[cause])


@pytest.mark.parametrize(
    ("corrections", "cause"),
    [
        ({"roles": {1: Role.LOGIN, 2: Role.LOGIN}}, "Only one column"),
        ({"roles": {99: Role.NAME}}, "Column 100"),
        ({"header": 99}, "Line 99"),
        ({"encoding": "klingon"}, "no encoding"),
    ],
)
def test_an_impossible_correction_is_refused(corrections, cause):
    with pytest.raises(Invalid, match=cause):
        read_roster(sample("canvas.csv"), **corrections)


def test_the_limit_on_rows_counts_neither_header_nor_empty_rows():
    assert len(names("Name\n" + "Sam Lee\n\n" * MAX_ROWS)) == MAX_ROWS
    for rows in (MAX_ROWS + 1, 100_000):
        with pytest.raises(TooLarge, match="5,000 rows"):
            read_roster("Sam Lee\n" * rows)


def test_the_limit_on_size_counts_bytes():
    with pytest.raises(TooLarge, match="5 MB"):
        read_roster("é" * (MAX_BYTES // 2 + 1))


def test_a_damaged_list_is_read_or_refused_and_never_crashes():
    chance = random.Random(4)
    rows = rows_of("canvas.csv")
    originals = [sample("canvas.csv"), sample("pasted-names.txt"), xlsx(Sheet=rows), ods(rows)]
    for _ in range(200):
        data = bytearray(chance.choice(originals))
        for _ in range(chance.randint(1, 6)):
            data[chance.randrange(len(data))] = chance.choice(b'\0\n\t",;@ 1\xe9\xff')
        with suppress(Refusal):
            for name in names(bytes(data)):
                assert 0 < len(name) <= MAX_NAME
                assert name.isprintable()


def test_a_wide_list_that_is_just_too_long_is_refused_at_a_glance(monkeypatch):
    tidied = []
    monkeypatch.setattr(table, "tidy", lambda cell: tidied.append(cell) or cell)
    with pytest.raises(TooLarge, match="5,000 rows"):
        read_roster("Name,Email\n" + f"Sam Lee{',x' * 400}\n" * (MAX_ROWS + 1))
    assert len(tidied) < 5000


def test_the_code_page_of_a_list_that_is_too_long_is_not_guessed(monkeypatch):
    monkeypatch.setattr(decoding, "likeliest_code_page", pytest.fail)
    with pytest.raises(TooLarge, match="5,000 rows"):
        read_roster("José Muñoz\n".encode("cp1252") * 6000)


@pytest.mark.parametrize("saved", [str, str.encode, lambda text: xlsx(Sheet=rows_in(text))])
def test_reading_stops_at_the_first_student_too_many(saved):
    assert len(read_roster(saved("Name\n" + "Sam Lee\n" * 50), most=10).students) == 11


def rows_in(text):
    return [[line] for line in text.splitlines()]
