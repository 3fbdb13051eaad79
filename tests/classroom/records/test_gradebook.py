import csv
from datetime import UTC, datetime
from io import BytesIO

import pytest
from django.urls import reverse
from python_calamine import CalamineWorkbook

from classroom.models import Student
from tests.cast import Class
from tests.classroom.records.played import offer_duels, record_duel, record_round
from tests.pattern_games.matches.tables import Table


def rows_of(response):
    assert response.status_code == 200
    assert response["Content-Disposition"].startswith("attachment")
    return list(csv.reader(response.content.decode("utf-8-sig").splitlines()))


def term_csv(klass, query=""):
    klass.row.activities.update(started_at=datetime(2026, 3, 2, 23, 30, tzinfo=UTC))
    return rows_of(klass.teacher.browser.get(f"{reverse('term-csv', args=[klass.id])}?{query}"))


def ask_for_grades(klass, query="", **choices):
    path = f"{reverse('grades', args=[klass.id])}?{query}"
    defaults = klass.teacher.browser.get(path).context["form"].data
    return klass.teacher.browser.post(path, defaults | choices)


def test_the_term_is_students_by_rounds_and_absent_is_empty(db):
    klass = Class(["=1+1", "Zoë"])
    klass.set(time_zone="Asia/Tokyo", name='7/B "é"')
    sums, zoe = klass.students
    record_round(klass, {zoe: -4}, title="Stripes")
    assert term_csv(klass) == [
        [
            *("Student", "3 Mar: Stripes", "Total", "As player", "As Designer"),
            *("Rounds played", "Average as player", "Designer of"),
        ],
        ["'=1+1", "", "0", "0", "0", "0", "", ""],
        ["Zoë", "-4", "-4", "-4", "0", "1", "-4", ""],
    ]
    content = klass.teacher.browser.get(reverse("term-xlsx", args=[klass.id])).content
    sheet = CalamineWorkbook.from_filelike(BytesIO(content)).get_sheet_by_index(0).to_python()
    assert [row[:2] for row in sheet[1:]] == [[sums.name, ""], ["Zoë", -4]]


def test_the_total_is_the_leaderboards(klass):
    ada, ben, _ = klass.students
    record_round(klass, {ada: 5, ben: 9}).results.filter(student=ben.id).update(voided=True)
    record_round(klass, {ben: 1}, designer=(ada, 20))
    record_round(klass, {ada: 30}, counts=False)
    assert [row[3] for row in term_csv(klass)] == ["Total", "25", "1", "0"]
    klass.set(designer_points_count=False)
    assert [row[3] for row in term_csv(klass)] == ["Total", "5", "1", "0"]


def test_matches_played_side_by_side_share_a_column(db, monkeypatch):
    offer_duels(monkeypatch)
    klass = Class("ABCD")
    a, b, c, d = klass.students
    record_duel(klass, {a: 5, b: 1})
    record_duel(klass, {c: 2, d: 2})
    assert term_csv(klass, "game=duels") == [
        ["Student", "2 Mar: Duel", "Total", "Matches played", "Average", "Wins", "Draws"],
        ["A", "5", "5", "1", "5", "1", "0"],
        ["B", "1", "1", "1", "1", "0", "0"],
        ["C", "2", "2", "1", "2", "0", "1"],
        ["D", "2", "2", "1", "2", "0", "1"],
    ]


def test_canvas_grades_follow_the_picked_rounds_and_the_policy(klass):
    ada, ben, _ = klass.students
    Student.objects.filter(id=ada.id).update(gradebook_id="7", sis_id="007")
    picked = [record_round(klass, scores).id for scores in ({ada: 10, ben: 2}, {ada: 5})]
    record_round(klass, {ada: -30, ben: 30})
    policy = {"basis": "average", "full_marks": 20, "out_of": 10, "title": "Patterns"}
    rows = rows_of(ask_for_grades(klass, download="", rounds=picked, **policy))
    assert rows[1:] == [
        ["Points Possible", "", "", "", "", "10"],
        ["Ada", "7", "007", "", "", "3.75"],
        ["Ben", "", "", "", "", "1"],
        ["Cy", "", "", "", "", "EX"],
    ]
    policy |= {"missed": "missing", "drop_lowest": 1, "floor": 20}
    rows = rows_of(ask_for_grades(klass, download="", rounds=picked, **policy))
    assert [row[-1] for row in rows] == ["Patterns", "10", "5", "2", "2"]


def test_the_preview_names_those_whom_moodle_cannot_find(klass):
    ada, ben, _ = klass.students
    Student.objects.exclude(id=ben.id).update(email="someone@school.example")
    record_round(klass, {ada: 10, ben: 2})
    preview = ask_for_grades(klass, target="moodle")
    assert "1 student has no gradebook id" in preview.text
    assert "<bdi>Ben</bdi> (left out)" in preview.text
    rows = rows_of(ask_for_grades(klass, target="moodle", download=""))
    assert [row[1:] for row in rows[1:]] == [["Ada", "27.78"], ["Cy", "-"]]


def test_a_round_at_another_table_is_not_missed(klass):
    ada, ben, cy = klass.students
    record_round(klass, {ada: 3}, players=[ada.row, ben.row])
    rows = rows_of(ask_for_grades(klass, missed="missing", download=""))
    assert [(row[0], row[-1]) for row in rows[2:]] == [
        ("Ada", "8.33"),
        ("Ben", "0"),
        (cy.name, "EX"),
    ]


@pytest.mark.parametrize(
    "choices",
    [
        {"title": "Final Score"},
        {"title": "\x00"},
        {"rounds": []},
        {"rounds": ["gone"]},
        {"out_of": "nan"},
        {"full_marks": "0"},
        {"floor": "101"},
        {"drop_lowest": "9" * 5000},
        {"moodle_id": "section"},
    ],
)
def test_a_refused_form_keeps_what_was_typed(klass, choices):
    record_round(klass, {klass.students[0]: 3})
    response = ask_for_grades(klass, download="", **({"out_of": 42, "floor": 42} | choices))
    assert response.status_code == 400
    assert 'value="42"' in response.text
    assert "notice error" in response.text


def test_rounds_before_a_student_joined_are_not_missed(db):
    klass = Class(["Ada", "Ben"])
    record_round(klass, {klass.students[0]: 5})
    late = klass.add("Cy")
    record_round(klass, dict.fromkeys([*klass.students, late], 5))
    rows = ask_for_grades(klass, basis="participation", missed="missing").context["export"].rows
    assert {row[0]: row[-1] for row in rows[2:]} == {"Ada": 100, "Ben": 50, "Cy": 100}


def grades_in(preview):
    return [row[-1] for row in preview.context["export"].rows[2:]]


def test_the_default_grade_follows_the_scores(klass):
    ada, ben, _ = klass.students
    record_round(klass, {ada: 27, ben: 9})
    preview = ask_for_grades(klass)
    assert grades_in(preview) == [75, 25, "EX"]
    assert "gets the same" not in preview.text


@pytest.mark.parametrize("game", ["disks", "dominoes"])
def test_the_default_grade_of_matches_follows_who_won(klass, game):
    Table(klass, game).send(0, {"resign": True})
    assert grades_in(ask_for_grades(klass, f"game={game}")) == [50, 100, "EX"]
    rows = term_csv(klass, f"game={game}")
    assert [row[rows[0].index("Wins")] for row in rows[1:]] == ["0", "1", "0"]


@pytest.mark.parametrize(
    ("choices", "advice"),
    [
        ({"basis": "participation"}, "playing once is enough"),
        ({"full_marks": 5}, "To tell students apart"),
        ({"floor": 80}, "To tell students apart"),
    ],
)
def test_the_teacher_is_warned_when_everyone_gets_the_same(klass, choices, advice):
    ada, ben, _ = klass.students
    record_round(klass, {ada: 27, ben: 9})
    preview = ask_for_grades(klass, **choices).text
    assert "gets the same" in preview
    assert advice in preview


def test_one_grade_alone_is_no_cause_for_that_warning(klass):
    record_round(klass, {klass.students[0]: 27})
    assert "gets the same" not in ask_for_grades(klass).text


@pytest.mark.parametrize(
    ("target", "out_of", "told"),
    [("moodle", 20, True), ("moodle", 150, True), ("moodle", 100, False), ("canvas", 20, False)],
)
def test_moodle_must_first_be_given_any_maximum_but_100(klass, target, out_of, told):
    klass.row.students.update(email="someone@school.example")
    record_round(klass, {klass.students[0]: 27})
    preview = ask_for_grades(klass, target=target, out_of=out_of).text
    assert (f"set its maximum grade to {out_of}." in preview) == told
