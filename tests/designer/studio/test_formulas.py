"""A pattern's formula stays with it, and with its Designer."""

import json

import pytest

from designer.models.studio import SavedPattern
from designer.patterns import files
from designer.patterns.formula import formula_grid
from designer.patterns.pattern import Design
from designer.studio import library, student_data, submissions
from designer.tables import student_data as table_data
from tests.cast import STRIPES, settle
from tests.designer.studio.forms import editor_fields
from tests.designer.studio.test_library import designs, upload
from tests.designer.tables.table import Table

FORMULA = "(col - 1) % 4 + 0 * 7919"
FENCE = Design(tuple(STRIPES), 4, title="Fence", rule="Posts", formula=FORMULA)
FIELDS = editor_fields(title=FENCE.title, rule=FENCE.rule, formula=FORMULA)


@pytest.fixture
def ada(klass):
    return klass.students[0]


def opened(person, address):
    return person.browser.get(address).context["editor"]["data"]["design"]


def test_it_is_saved_copied_sent_exported_and_imported(klass, ada):
    ada.browser.post("/patterns/new/", FIELDS | {"play": ""})
    address = SavedPattern.objects.get().get_absolute_url()
    assert opened(ada, address)["formula"] == FORMULA
    ada.browser.post(address + "copy/")
    upload(klass.teacher, ada.browser.get("/patterns/export/").content)
    assert [each.formula for each in designs(klass.teacher)] == [FORMULA] * 2
    exported = student_data.export(ada.row)
    kept = [*exported["patterns"], exported["sent_to_teacher"]]
    assert [each["formula"] for each in kept] == [FORMULA] * 3


def test_a_refused_form_keeps_it(klass):
    page = klass.teacher.browser.post(f"/classes/{klass.id}/rounds/new/", FIELDS | {"seconds": "x"})
    assert page.context["editor"]["data"]["design"]["formula"] == FORMULA


def test_one_that_is_too_long_is_refused_by_name(ada):
    page = ada.browser.post("/patterns/new/", editor_fields(formula="1" * 201))
    assert "A formula can have up to 200" in page.text


@pytest.mark.parametrize(
    ("rule", "formula", "in_the_box"),
    [
        ("col - 1 - 4 * (col > 4)", "", "col - 1 - 4 * (col > 4)"),
        ("row", "", ""),  # It draws another grid.
        ("Posts", "", ""),
        ("", "", ""),
        ("Posts", "row", "row"),  # It was painted over.
        ("Posts", "row +", "row +"),
    ],
)
def test_the_box_opens_with_the_formula_or_a_rule_that_is_one(ada, rule, formula, in_the_box):
    saved = library.add(ada.viewer, Design(tuple(STRIPES), 4, rule=rule, formula=formula))
    design = opened(ada, saved.get_absolute_url())
    assert (design["rule"], design["formula"]) == (rule, in_the_box)


def test_a_file_with_formulas_is_still_version_1():
    data = files.write_patterns([FENCE])
    assert json.loads(data)["version"] == 1
    assert files.read_patterns(data) == [FENCE]


@pytest.mark.parametrize(
    "other", [None, 5, ["row"], "x" * 201], ids=lambda other: type(other).__name__
)
def test_a_file_with_something_else_under_that_name_still_opens(other):
    document = json.loads(files.write_patterns([FENCE]))
    document["patterns"][0]["formula"] = other
    (read,) = files.read_patterns(json.dumps(document).encode())
    assert (read.title, read.formula) == ("Fence", "")


def test_an_export_from_before_the_formula_was_kept_adds_no_twin(ada):
    library.add(ada.viewer, FENCE)
    upload(ada, files.write_patterns([Design(FENCE.grid, 4, title="Fence", rule="Posts")]))
    assert designs(ada) == [FENCE]


def seen_by(player, *paths):
    pages = [player.browser.get(f"/{path}/", follow=True).text for path in paths]
    return json.dumps([player.get(path) for path in paths]) + "".join(pages)


def test_the_class_never_gets_it(klass, ada):
    assert formula_grid(FORMULA, symbols=4) == FENCE.grid
    ben = klass.students[1]
    submissions.send(ada.viewer, library.add(ada.viewer, FENCE).id)
    sent = submissions.waiting(klass.id).get()
    round = f"rounds/{submissions.play(klass.teacher.viewer, klass.id, sent.id).id}"
    ben.post(f"{round}/hand-in", grid=STRIPES)
    assert "* 7919" not in seen_by(ben, round)
    klass.teacher.post(f"{round}/close")
    settle()
    assert "Posts" in seen_by(ben, round)
    assert "* 7919" not in seen_by(ben, round)


def test_at_a_table_only_its_designer_gets_it_back(klass, ada):
    table, (_, ben, cy) = Table(klass), klass.students
    page = f"/{table.path}/design/"
    ada.browser.post(page, FIELDS)
    assert opened(ada, page)["formula"] == FORMULA
    assert table_data.export(ada.row)["tables"][0]["formula"] == FORMULA
    assert "* 7919" not in seen_by(ben, table.path)
    round = table.design(ben, cy).play({ben: 1, cy: 2})
    assert "Posts" in seen_by(ben, round)
    assert "* 7919" not in seen_by(ben, table.path, round)
