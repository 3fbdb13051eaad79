import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from common.grids import turned
from designer.models.rounds import Round
from designer.models.studio import SavedPattern
from designer.patterns import files
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import Design
from designer.studio import library, student_data, submissions
from designer.studio.editor import editor_context
from live.ids import new_id
from tests.cast import BLANK, STRIPES, Class
from tests.designer.studio.forms import editor_fields

RINGS = ("AAAAAA", "ABBBBA", "ABCCBA", "ABCCBA", "ABBBBA", "AAAAAA")
POND = Design(RINGS, 3, "pictures", "Zoë’s <b>pond</b>", "[C] is in the middle.")


def designs(person):
    return [pattern.design for pattern in library.patterns_of(person.viewer)]


def numbered(count):
    return [Design(RINGS, 3, title=str(number)) for number in range(count)]


def upload(person, data):
    file = {"file": SimpleUploadedFile("mine.json", data)}
    return person.browser.post("/patterns/import/", file, follow=True, HTTP_REFERER="/patterns/")


@pytest.fixture(params=["teacher", "student"])
def owner(klass, request):
    return klass.teacher if request.param == "teacher" else klass.students[0]


def test_a_pattern_is_saved_once_then_changed_copied_and_deleted(owner):
    form = editor_fields(RINGS, 3, "pictures", POND.title, POND.rule) | {"key": new_id()}
    owner.browser.post("/patterns/new/", form)
    page = owner.browser.post("/patterns/new/", form, follow=True)
    assert designs(owner) == [POND]
    assert "Zoë’s &lt;b&gt;pond" in page.text

    address = SavedPattern.objects.get().get_absolute_url()
    assert owner.browser.get(address).context["editor"]["design"] == POND
    owner.browser.post(address, editor_fields(title="x" * 60))
    owner.browser.post(address + "copy/")
    owner.browser.post(address + "delete/")
    assert designs(owner) == [Design(tuple(STRIPES), 4, title="Copy of " + "x" * 52)]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        (editor_fields(BLANK), "36 are still empty"),
        ({}, "36 are still empty"),
        (editor_fields(["AB"]), "6 rows of 6"),
        (editor_fields(symbols=2), "only A to B"),
        (editor_fields(symbols="²"), "2 to 6 symbols"),
        (editor_fields(symbols="9" * 5000), "2 to 6 symbols"),
        (editor_fields(symbol_set="\0"), "no symbol set"),
        (editor_fields(title="x" * 61), "A title can have up to 60"),
        (editor_fields(rule="x" * 301), "A rule can have up to 300"),
    ],
)
def test_a_faulty_pattern_is_refused_with_the_cause(klass, fields, problem):
    response = klass.students[0].browser.post("/patterns/new/", fields)
    assert response.status_code == 400
    assert problem in response.text
    assert not SavedPattern.objects.exists()


def test_nobody_reaches_anothers_pattern(klass):
    ada, ben, _ = klass.students
    saved = library.add(ada.viewer, POND)
    for other in (ben, klass.teacher):
        for action in ("", "copy/", "delete/"):
            assert other.browser.post(f"/patterns/{saved.id}/{action}").status_code == 404
        for page in ("/patterns/new/", "/patterns/export/", "/paper/key/"):
            for junk in (saved.id, "\0"):
                assert other.browser.get(page, {"pattern": junk}).status_code == 404
    assert ben.browser.post(f"/patterns/{saved.id}/send/").status_code == 404
    assert SavedPattern.objects.get().design == POND


def test_only_teachers_see_starters(klass):
    teacher, student = klass.teacher.browser, klass.students[0].browser
    for page in ("/patterns/new/", "/patterns/export/", "/paper/key/"):
        assert "Chessboard" in teacher.get(page, {"starter": "chessboard"}).text
        assert student.get(page, {"starter": "chessboard"}).status_code == 404
    for page in ("/patterns/new/", "/patterns/starters/1/", "/paper/"):
        assert "Chessboard" in teacher.get(page).text
        assert "Chessboard" not in student.get(page).text


def test_a_locked_editor_offers_only_patterns_that_fit(klass):
    ada = klass.students[0].viewer
    library.add_new(ada, [POND, Design(tuple(STRIPES), 4)])
    editor = editor_context(ada, symbols=3, symbol_set="letters")
    assert [each["grid"] for each in editor["data"]["shelves"][0]["designs"]] == [RINGS]
    assert (editor["design"].symbols, editor["design"].symbol_set) == (3, "letters")
    assert not editor["set_sizes"]


def test_an_export_imports_elsewhere_in_order_and_only_once(klass, owner):
    wanted = [POND, *numbered(30)]
    library.add_new(owner.viewer, wanted)
    data = owner.browser.get("/patterns/export/").content
    ben = klass.students[1]
    assert "31 patterns added" in upload(ben, data).text
    assert "31 patterns were there already" in upload(ben, data).text
    assert designs(ben) == wanted
    assert len(ben.browser.get("/patterns/?page=2").context["page"]) == 7
    assert ben.browser.get("/patterns/?page=%00").status_code == 200


def test_one_pattern_exports_under_its_title(owner):
    saved = library.add(owner.viewer, Design(RINGS, 3, title='Пруд "1"/..'))
    response = owner.browser.get("/patterns/export/", {"pattern": saved.id})
    assert files.read_patterns(response.content) == [saved.design]
    assert response["Content-Disposition"].endswith("%D0%BF%D1%80%D1%83%D0%B4-1.json")


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"name,score", "not a pattern file"),
        (b"", "empty"),
        (b" " * (files.LARGEST_FILE + 1), "up to 2 MB"),
        (files.write_patterns(numbered(201)), "Room left: 200. Needed: 201."),
    ],
    ids=["foreign", "empty", "huge", "too many"],
)
def test_a_faulty_import_adds_nothing(klass, data, problem):
    assert problem in upload(klass.teacher, data).text
    assert not designs(klass.teacher)


def test_a_full_library_keeps_the_new_pattern_on_the_page(owner):
    library.add_new(owner.viewer, numbered(library.LARGEST_LIBRARY))
    response = owner.browser.post("/patterns/new/", editor_fields(title="One more"))
    assert "You can keep up to 200 patterns" in response.text
    assert response.context["editor"]["design"].title == "One more"
    assert len(designs(owner)) == library.LARGEST_LIBRARY


def test_changing_or_deleting_a_pattern_leaves_its_round_alone(klass):
    teacher, saved = klass.teacher, library.add(klass.teacher.viewer, POND)
    page = teacher.browser.get("/patterns/play/", {"pattern": saved.id}, follow=True)
    assert page.context["editor"]["design"] == POND
    teacher.browser.post(page.redirect_chain[-1][0], editor_fields(RINGS, 3, title="Pond"))
    teacher.browser.post(saved.get_absolute_url(), editor_fields())
    teacher.browser.post(saved.get_absolute_url() + "delete/")
    assert Round.objects.values_list("pattern", "title").get() == (RINGS, "Pond")


def test_a_teacher_of_two_classes_is_asked_which(klass):
    second = Class([], teacher=klass.teacher)
    page = klass.teacher.browser.get("/patterns/play/?starter=chessboard")
    for each in (klass, second):
        assert f"/classes/{each.id}/rounds/new/?starter=chessboard" in page.text


def test_fingerprints_cover_the_class_and_no_other(klass, other_class):
    ada, ben, _ = klass.students
    grids = [("A" * n + "B" * (6 - n), *RINGS[1:]) for n in range(4)]
    for person, grid in zip((klass.teacher, ada, other_class.teacher, ben), grids, strict=True):
        saved = library.add(person.viewer, Design(grid, 3))
    submissions.send(ben.viewer, saved.id)
    library.delete(ben.viewer, saved.id)
    assert library.fingerprints_in_use(klass.row) == {
        fingerprint(turned(grids[n])) for n in (0, 1, 3)
    }


def test_merging_keeps_both_libraries_and_the_later_submission(klass):
    ada, ben, _ = klass.students
    for student, design in zip((ada, ben), numbered(2), strict=True):
        submissions.send(student.viewer, library.add(student.viewer, design).id)
    student_data.merge(ada.row, ben.row)
    exported = json.loads(json.dumps(student_data.export(ada.row)))
    assert [each["title"] for each in exported["patterns"]] == ["1", "0"]
    assert exported["sent_to_teacher"]["title"] == "1"
    assert student_data.export(ben.row) == {"patterns": [], "sent_to_teacher": None}
