import json

import pytest

from classroom.class_settings.forms import SettingsForm
from classroom.joining import seats
from classroom.lessons.running import make_class
from classroom.models import Classroom, Student
from classroom.rosters import Ids, Listed, Sections
from classroom.students import importing, splitting
from tests.cast import Class
from tests.classroom.students.test_import import bring_in, confirm, preview
from tests.everywhere.reading import Page

NAMES = ["Zoë Müller", "José Núñez", "Sam Lee", "Aoife Byrne", "Noël Kim", "Mia Chen", "Raj Rao"]
FIVE = [f"Period {number}" for number in (1, 2, 3, 4, 10)]


def list_of(*sections):
    rows = [
        f'{NAMES[at % len(NAMES)]},s{at}@school.example,"{section}"'
        for at, section in enumerate(sections)
    ]
    return "\n".join(["Name,Email,Section", *rows])


def named(names):
    return {f"class-for:{section}": name for section, name in names.items()}


def form_in(response):
    """What Import sends. The boxes for names stand outside the form, and name it."""
    rows = response.context["split"].rows if "split" in response.context else ()
    return Page(response.text).form_with("packet").fields | named({r.section: r.name for r in rows})


def split(klass, source, names=None, **fields):
    form = form_in(preview(klass, source, split="yes", **named(names or {}))) | fields
    assert confirm(klass, **form).url == "/classes/"
    return form


def sizes(klass):
    classes = klass.teacher.row.classes.all()
    return sorted((each.name, each.students.count()) for each in classes)


@pytest.fixture
def empty(db):
    return Class([])


@pytest.mark.parametrize(
    ("cells", "names", "of_the_last"),
    [
        (["7A", "7B", "7A and 7B"], ["7A", "7B"], ["7A", "7B"]),
        (["7A", "7B", "7C", "7A, 7B, and 7C"], ["7A", "7B", "7C"], ["7A", "7B", "7C"]),
        (["7A", "7B", "[7B][7A]"], ["7A", "7B"], ["7B", "7A"]),
        (["Art", "Art and Design"], ["Art", "Art and Design"], ["Art and Design"]),
        (["P10", "P2", "p2"], ["P2", "P10"], ["P2"]),
        (["7A", "", "n/a"], ["7A"], []),
    ],
)
def test_what_a_cell_names(cells, names, of_the_last):
    sections = Sections([Listed(1, "Sam", Ids(section=cell)) for cell in cells])
    assert (sections.names, sections.of(cells[-1])) == (names, of_the_last)


def test_it_is_offered_and_not_forced(empty):
    assert "sections" not in preview(empty, list_of("7A", "7A", "")).text
    shown = preview(empty, list_of(*FIVE * 3))
    assert "This list has 5 sections." in shown.text
    confirm(empty, **form_in(shown))
    assert sizes(empty) == [("7B", 15)]


def test_five_sections_become_five_classes_once_with_this_ones_settings(empty):
    settings = {"time_zone": "Europe/Madrid", "language": "es", "shown": "own", "aliases": True}
    settings["age"] = 12
    empty.set(**settings)
    form = split(empty, list_of(*FIVE * 30))
    confirm(empty, **form)
    assert sizes(empty) == sorted((name, 30) for name in FIVE)
    assert Classroom.objects.get(id=empty.id).name == "Period 1"
    assert list(Classroom.objects.values(*settings)) == [settings] * 5
    assert set(SettingsForm.base_fields) - set(splitting.INHERITED) == {"name"}


def test_next_weeks_list_finds_the_classes_whatever_they_are_called(empty):
    split(empty, list_of(*FIVE * 3), {"Period 1": "Biology", "Period 2": "biology"})
    Classroom.objects.filter(name="Period 3").update(name="Physics")
    shown = preview(empty, list_of(*FIVE * 3, "Period 3", "Period 11"))
    assert "New: 2. Matched: 15." in shown.text
    confirm(empty, **form_in(shown))
    assert sizes(empty) == [
        *[("Biology", 6), ("Period 10", 3), ("Period 11", 1), ("Period 4", 3), ("Physics", 4)]
    ]


def test_a_class_that_took_the_list_whole_stays_as_it_is(empty):
    bring_in(empty, source := list_of("8A", "8B", "8A"))
    assert "<bdi>7B</bdi> stays as it is." in preview(empty, source, split="yes").text
    split(empty, source)
    assert sizes(empty) == [("7B", 3), ("8A", 2), ("8B", 1)]
    assert "New: 0. Matched: 3." in (again := preview(empty, source)).text
    assert form_in(again)["split"] == ["yes"]


def test_only_the_teachers_own_classes_in_use_are_matched(klass, other_class):
    other_class.set(name="8A")
    own, old = (make_class(klass.teacher.viewer, name=name) for name in ("8b", "8C"))
    Classroom.objects.filter(id=old.id).update(archived=True)
    split(klass, list_of("8A", "8B", "8C"))
    assert sizes(klass) == [("7B", 3), ("8A", 1), ("8C", 0), ("8C", 1), ("8b", 1)]
    assert (own.students.count(), other_class.row.students.count()) == (1, 1)


def test_students_in_no_section_in_several_or_in_one_that_is_left_out(empty):
    source, names = list_of("8A", "8B", "8A and 8B", "", "8C", "8B"), {"8C": " "}
    shown = preview(empty, source, split="yes", **named(names)).text
    assert "1 student is in several sections" in shown
    assert "Their section is left out." in shown
    split(empty, source, names, edits=json.dumps({"7-1": {"taken": False}}))
    assert sorted(Student.objects.values_list("classroom__name", "name")) == [
        ("7B", "Aoife Byrne"),
        *[("8A", "Sam Lee"), ("8A", "Zoë Müller"), ("8B", "José Núñez"), ("8B", "Sam Lee")],
    ]


def test_long_sections_keep_the_end_that_tells_them_apart(empty):
    course = "Introduction to Inductive Reasoning and the Scientific Method, Fall: "
    split(empty, list_of(f"{course}01", f"{course}02"))
    assert [(len(name), name[-2:]) for name, _ in sizes(empty)] == [(60, "01"), (60, "02")]


def test_what_cannot_be_done_is_refused_before_anything_is_made(klass, monkeypatch):
    many = preview(klass, list_of(*(f"Group {n}" for n in range(21))), split="yes")
    assert "This list has 21 sections, and 20 at most" in many.text
    assert confirm(klass, **form_in(many), split="yes").status_code == 409

    source = list_of("6A", "7B", "7B")
    form = form_in(preview(klass, source, split="yes"))
    monkeypatch.setattr(seats, "LARGEST_CLASS", 4)
    for names, cause in [
        ({}, "A class holds 4 students at most."),
        ({"6A": "", "7B": ""}, "Every section is left out."),
        ({"7B": "x" * 61}, "use 60 characters at most"),
    ]:
        assert cause in preview(klass, source, split="yes", **named(names)).text
        assert cause in confirm(klass, **form | named(names)).text
    assert sizes(klass) == [("7B", 3)]


def test_two_tabs_that_planned_at_once_make_each_class_once(empty):
    teacher = empty.teacher.viewer
    roster = importing.unpack(form_in(preview(empty, list_of("8A", "8B", "8C")))["packet"][0])
    tabs = [splitting.plan(splitting.offer(teacher, empty.row, roster), roster, {}) for _ in "12"]
    for tab in tabs:
        splitting.import_sections(teacher, tab)
    assert sizes(empty) == [("8A", 1), ("8B", 1), ("8C", 1)]
