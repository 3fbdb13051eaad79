import csv
import json
import unicodedata

import pytest

from classroom.rosters import Ids, read_roster
from tests.classroom.rosters.lists import (
    AWKWARD,
    FIVE,
    delimited,
    names,
    ods,
    rows_of,
    sample,
    xlsx,
)

TABLES = [
    "canvas.csv",
    "google-classroom.csv",
    "moodle-german-excel.csv",
    "oneroster-users.csv",
    "typed-with-title.csv",
]
LISTS = [*TABLES, "pasted-names.txt"]
SAVED_AGAIN = {
    "pasted": lambda rows: delimited(rows, "\t"),
    "semicolons": lambda rows: delimited(rows, ";").encode(),
    "bars": lambda rows: delimited(rows, "|").encode(),
    "all quoted": lambda rows: delimited(rows, quoting=csv.QUOTE_ALL).encode(),
    "sep line": lambda rows: f"sep=;\r\n{delimited(rows, ';')}".encode(),
    "Windows": lambda rows: delimited(rows).encode("cp1252"),
    "MS-DOS": lambda rows: delimited(rows).encode("cp850"),
    "Mac": lambda rows: delimited(rows, lineterminator="\r").encode("mac_roman"),
    "UTF-16": lambda rows: delimited(rows, "\t").encode("utf-16"),
    "UTF-16 unmarked": lambda rows: delimited(rows, "\t").encode("utf-16-be"),
    "garbled by Excel": lambda rows: delimited(rows).encode("utf-8-sig").decode("cp1252").encode(),
    "decomposed": lambda rows: unicodedata.normalize("NFD", delimited(rows)),
    "curly": lambda rows: delimited(rows).replace("'", "’").replace(" ", "\xa0"),
    "titled": lambda rows: delimited([["Class list"], ["Teacher:", "Pat Example"], [], *rows]),
    "gaps": lambda rows: delimited([each for row in rows for each in (row, [""] * len(row))]),
    "reversed": lambda rows: delimited([row[::-1] for row in rows]),
    "indented": lambda rows: delimited([["", *row, ""] for row in rows]),
    "XLSX": lambda rows: xlsx(Sheet=rows),
    "ODS": ods,
}


def people(source):
    return [(student.name, student.ids) for student in read_roster(source).students]


@pytest.mark.parametrize("name", LISTS)
def test_every_sample_holds_the_same_five(name):
    assert names(sample(name)) == FIVE


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_list_saved_another_way_gives_the_same_names_and_ids(form):
    for name in LISTS:
        assert people(SAVED_AGAIN[form](rows_of(name))) == people(sample(name)), name


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_letter_case(name, case):
    assert names(case(delimited(rows_of(name)))) == [case(each) for each in FIVE]


@pytest.mark.parametrize("name", TABLES)
def test_a_list_without_its_header_gives_the_same_names(name):
    rows = rows_of(name)
    del rows[read_roster(sample(name)).header - 1]
    assert names(delimited(rows)) == FIVE


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("canvas.csv", Ids(canvas_id="50", sis_id="00410", login="s0", section="7B")),
        ("google-classroom.csv", Ids(email="s0@school.example")),
        ("moodle-german-excel.csv", Ids(email="s0@school.example", section="7B")),
        ("oneroster-users.csv", Ids(sis_id="00410", login="s0", email="s0@school.example")),
        ("typed-with-title.csv", Ids()),
    ],
)
def test_gradebook_ids_are_kept(name, ids):
    assert read_roster(sample(name)).students[0].ids == ids


@pytest.mark.parametrize(
    ("name", "reasons"),
    [
        ("canvas.csv", {2: "No name", 3: "Points", 9: "test student"}),
        ("google-classroom.csv", {2: "dates", 3: "Points"}),
        ("oneroster-users.csv", {2: "teacher", 8: "tobedeleted"}),
        ("typed-with-title.csv", {1: "title"}),
    ],
)
def test_other_rows_are_skipped_with_the_reason(name, reasons):
    skipped = {row.line: str(row.reason) for row in read_roster(sample(name)).skipped}
    assert skipped.keys() == reasons.keys()
    assert all(reasons[line] in reason for line, reason in skipped.items())


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((AWKWARD / "expected.json").read_bytes()).items()
)
def test_awkward_lists_give_the_right_names(name, expected):
    assert names((AWKWARD / name).read_bytes()) == expected
