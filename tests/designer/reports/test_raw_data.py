import csv
import json
import random
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.models import Student
from classroom.records import terms, voiding
from classroom.students.erasing import erase
from designer.models.rounds import Round, Sheet
from designer.patterns.pattern import Design
from designer.reports import package, raw_data
from designer.rounds.starting import make_round
from tests.cast import STRIPES, Class, settle
from tests.designer.reports.played import Did, play


def pieces(klass, query=""):
    response = klass.teacher.program.get(f"/api/v1/classes/{klass.id}/data?{query}")
    assert (response.status_code, response["Content-Type"]) == (200, "application/zip")
    return response.streaming_content


def unpack(content):
    """Each table's rows, having checked them against its schema's columns and keys."""
    archive, tables = ZipFile(BytesIO(content)), {}
    resources = json.loads(archive.read("datapackage.json"))["resources"]
    assert {each["path"] for each in resources} == set(archive.namelist()) - {"datapackage.json"}
    for resource in resources:
        text, schema = (
            archive.read(resource["path"]).decode(resource["encoding"]),
            resource["schema"],
        )
        heading, *rows = csv.reader(StringIO(text, newline=""))
        assert heading == [field["name"] for field in schema["fields"]]
        tables[resource["name"]] = rows = [dict(zip(heading, row, strict=True)) for row in rows]
        assert len(set(columns(rows, *schema["primaryKey"]))) == len(rows)
        for key in schema.get("foreignKeys", ()):
            parents = columns(tables[key["reference"]["resource"]], *key["fields"])
            assert set(columns(rows, *key["fields"])) <= set(parents)
    return tables


def download(klass, query=""):
    return unpack(b"".join(pieces(klass, query)))


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_it_holds_what_was_played_and_nothing_of_a_round_in_play(klass):
    ada, ben, _ = klass.students
    path = klass.start_round(given=["f6"], blanks=True)
    ada.post(f"{path}/ask", cells=["a1", "b1"], predictions={"b1": "C"})
    asked = ada.post(f"{path}/ask", cells=["c2"])["sheet"]["questions"]
    ada.post(f"{path}/hand-in", grid=["..CDAA", *["......"] * 5])
    ben.get(path)
    klass.teacher.post(f"{path}/close")
    settle()
    Round.objects.update(par=20)
    ada.post(f"{klass.start_round()}/ask", cells=["a1"])

    tables = download(klass)
    assert set(tables) == {"rounds", "sheets", "questions"}
    assert columns(tables["rounds"], "round", "mode", "symbols", "pattern", "par", "given") == [
        (path.removeprefix("rounds/"), "class", "4", "ABCDAB" * 6, "20", "f6")
    ]
    assert columns(tables["sheets"], "asked", "right", "wrong", "score", "guesses") == [
        ("3", "3", "1", "2", "..CDAA" + "." * 30)
    ]
    assert columns(tables["questions"], "question", "at", "cell", "prediction", "answer") == [
        ("1", asked[0]["at"], "a1", "", "A"),
        ("1", asked[0]["at"], "b1", "C", "B"),
        ("2", asked[1]["at"], "c2", "", "C"),
    ]
    Sheet.objects.update(asked_at=(1_000,))
    times = [row["at"] for row in download(klass)["questions"]]
    assert times == ["", "", "1970-01-01T00:00:01+00:00"]


def test_pseudonyms_last_and_follow_from_nothing_that_a_reader_has(db, settings):
    klass = Class([f"Pupil {letter}" for letter in "ABCDEFGH"])
    deeds = {each: Did(asked) for asked, each in enumerate(klass.students, 1)}

    def names():
        return columns(download(klass)["sheets"], "student", "asked")

    play(klass, deeds)
    before = names()
    assert before == sorted(before)
    written = str(download(klass, "text=true"))
    for student in klass.students:
        assert not any(each in written for each in (student.id, student.name, student.row.alias))
    terms.start_next(klass.teacher.viewer, klass.id, klass.row.current_term().id, name="Spring")
    klass.add("Aaron")
    Student.objects.update(name="Sam")
    play(klass, deeds)
    assert names() == before
    settings.SECRET_KEY = "another site's"
    assert not dict(names()).keys() & dict(before).keys()


def test_teams_and_voids_are_marked_and_bots_are_left_out(klass):
    ada, ben, cy = klass.students
    bot = klass.add("Bot")
    deeds = {ada: Did(4), cy: Did(6), bot: Did(9)}
    round = play(klass, deeds, teams=[[ada.id, ben.id]]).get()
    Student.objects.filter(id=bot.id).update(status="bot")
    voiding.void_result(
        klass.teacher.viewer, round.id, student_id=cy.id, role="player", voided=True
    )
    one, other, alone = sorted(columns(download(klass)["sheets"], "asked", "team", "voided"))
    assert one == other == ("4", one[1], "false")
    assert one[1] not in ("", round.sheets.get(student=ada.id).team)
    assert alone == ("6", "", "true")
    voiding.void_activity(klass.teacher.viewer, round.id, voided=True)
    assert {row["voided"] for row in download(klass)["sheets"]} == {"true"}


def test_a_term_has_its_own_rounds_and_its_own_practice(klass, other_class):
    def practise():
        design = Design(tuple(STRIPES), 4)
        return make_round(klass.row, design, activity=None, mode="practice", status="scored").id

    first = klass.row.current_term()
    earlier = [play(klass, {klass.students[0]: Did(3)}).get().id, practise()]
    terms.start_next(klass.teacher.viewer, klass.id, first.id, name="Spring")
    later = practise()
    assert columns(download(klass)["rounds"], "round", "counts") == [(later, "false")]
    assert [row["round"] for row in download(klass, f"term={first.id}")["rounds"]] == earlier
    klass.teacher.get(f"classes/{klass.id}/data?term={other_class.row.current_term().id}", 404)


@pytest.mark.parametrize("hidden", [None, "words_hidden", "pattern_hidden"])
def test_free_text_comes_only_when_asked_for_and_stays_text(klass, hidden):
    round = play(klass, {klass.students[0]: Did(3, rule='=1+1;@Ñu, "[B]"')})
    round.update(title="-Secret", rule="+[A]", **({hidden: True} if hidden else {}))
    Sheet.objects.update(quarters=1, shuffle="BACDEF")
    assert not any(word in str(download(klass)) for word in ("Ñu", "Secret"))
    tables = download(klass, "text=true")
    assert columns(tables["rules"], "rule", "turned") == [("'=1+1;'@Ñu, \"[A]\"", "1")]
    assert columns(tables["titles"], "title", "rule") == ([] if hidden else [("'-Secret", "'+[A]")])


def test_it_is_read_as_it_is_sent_and_stays_whole_if_someone_is_erased_meanwhile(
    klass, monkeypatch
):
    monkeypatch.setattr(raw_data, "SHEETS_READ_AT_ONCE", 1)
    ada, ben, _ = klass.students
    for _ in range(3):
        play(klass, {ada: Did(3), ben: Did(5)})
    coming = pieces(klass)
    with CaptureQueriesContext(connection) as queries:
        first = next(coming)
    assert len(queries) == 2
    erase(klass.teacher.viewer, klass.id, ids=[ada.id])
    tables = unpack(first + b"".join(coming))
    assert sorted(row["asked"] for row in tables["sheets"]) == ["3", "5", "5", "5"]
    assert len(tables["questions"]) == 18


def test_no_piece_grows_with_the_package():
    rng = random.Random(1)
    tables = [
        package.Table(name, "", [package.Column("x", "string", "")], key=["x"]) for name in "ab"
    ]
    batches = (
        {table: [[rng.randbytes(50).hex()] for _ in range(200)] for table in tables}
        for _ in range(100)
    )
    made = list(package.zipped({}, tables, batches))
    assert max(map(len, made)) < package.PIECE < len(b"".join(made)) / 5
    assert [len(rows) for rows in unpack(b"".join(made)).values()] == [20_000, 20_000]
