from dataclasses import replace
from io import BytesIO

import pytest
from python_calamine import CalamineWorkbook

from classroom.gradebook import (
    Basis,
    Policy,
    Student,
    canvas_export,
    grade,
    moodle_export,
    term_table,
    to_csv,
    to_xlsx,
)
from classroom.rosters import Role, read_roster
from common.refusals import Invalid
from tests.classroom.gradebook.term import JOSE, SAM, TERM, ZOE

GRADES = grade(TERM, Policy(Basis.PARTICIPATION, out_of=10))


def lines(rows):
    return to_csv(rows).decode("utf-8-sig").splitlines()


def test_the_term_table_tells_absent_from_zero():
    assert lines(term_table(TERM)) == [
        "Student,Student ID,Username,Email address,Section or group,Round 1,Round 2,Round 3,"
        "Total,As player,As Designer,Rounds played,Average as player,Designer of",
        "Zoë Müller,00410,s0,s0@school.example,7B,18,-3,0,15,15,0,3,5,",
        "José Núñez,,s1,,,27,9,,36,27,9,1,27,Round 2",
        "Sam Lee,,,,,,,,0,0,0,0,,",
    ]


def test_with_designers_points_off_a_rows_rounds_still_add_up_to_its_total():
    jose = lines(term_table(TERM, designers_count=False))[2]
    assert jose == "José Núñez,,s1,,,27,,,27,27,9,1,27,Round 2"


def test_csv_has_the_mark_that_excel_needs_and_runs_no_formula():
    assert to_csv([["ë"]]) == b"\xef\xbb\xbf\xc3\xab\r\n"
    assert lines([["=1+1", "+1", "-1+1", "@A1", " =1", "x;=1", "Ann-Bo", -3]]) == [
        "'=1+1,'+1,'-1+1,'@A1,' =1,x;'=1,Ann-Bo,-3"
    ]


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    rows = [["=1+1", "{=1}", "00410", "<r>&</r>", None, -3, 0]]
    book = CalamineWorkbook.from_filelike(BytesIO(to_xlsx(rows, sheet="7B: autumn/winter" * 3)))
    assert book.get_sheet_by_index(0).to_python() == [
        ["=1+1", "{=1}", "00410", "<r>&</r>", "", -3, 0]
    ]


def test_the_canvas_file():
    export = canvas_export(GRADES, title="Patterns", out_of=10)
    assert lines(export.rows) == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Patterns",
        "Points Possible,,,,,10",
        "Zoë Müller,50,00410,s0,7B,10",
        "José Núñez,,,s1,,10",
        "Sam Lee,,,,,EX",
    ]
    assert (export.without_id, export.left_out) == ((SAM,), ())


def test_namesakes_whom_canvas_cannot_tell_apart_are_left_out():
    other = Student("other", "Sam Lee")
    grades = grade(replace(TERM, students=[SAM, other]), Policy())
    export = canvas_export(grades, title="Patterns", out_of=100)
    assert (len(export.rows), export.left_out) == (2, (SAM, other))


@pytest.mark.parametrize("title", ["Final Score", "Term 1 Current Grade", " "])
def test_a_title_that_canvas_would_ignore_is_refused(title):
    with pytest.raises(Invalid, match="title"):
        canvas_export(GRADES, title=title, out_of=10)


def test_the_moodle_file_goes_by_the_id_that_most_students_have():
    export = moodle_export(GRADES, title="Patterns")
    assert lines(export.rows) == [
        "Username,Student,Patterns",
        "s0,Zoë Müller,10",
        "s1,José Núñez,10",
    ]
    assert export.without_id == (SAM,)
    assert moodle_export(GRADES, title="Patterns", by=Role.EMAIL).left_out == (JOSE, SAM)


def test_excused_is_no_grade_in_moodle():
    grades = grade(replace(TERM, students=[ZOE], scores=[]), Policy())
    assert lines(moodle_export(grades, title="P").rows)[1] == "s0@school.example,Zoë Müller,-"


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_the_term_table_reads_back_as_a_roster(write):
    term = replace(TERM, students=[ZOE, Student("sum", "=1+1")])
    students = read_roster(write(term_table(term))).students
    assert [(each.name, each.ids.sis_id) for each in students] == [
        (ZOE.name, "00410"),
        ("=1+1", ""),
    ]
