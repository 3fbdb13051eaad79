"""Levels are for a class's age, and its teachers see real scores beside them."""

from random import Random

import pytest

from classroom.models import Classroom
from designer import solver
from designer.patterns.starters import STARTERS_BY_SLUG
from designer.solver.ages import YOUNGEST
from designer.studio.starters import easiest_first
from designer.together import starting as together
from tests.cast import STRIPES, Class, new_teacher, settle
from tests.everywhere.reading import Page

RABBITS = STARTERS_BY_SLUG["fibonaccis-rabbits"]
SETTINGS = {"name": "7B", "time_zone": "UTC", "language": "en", "shown": "top"}


@pytest.fixture
def older(klass):
    older = Class(["Dee"], teacher=klass.teacher)
    older.set(name="11A", age=16)
    return older


def verdict(person, grid=RABBITS.grid, symbols=RABBITS.symbols, **body):
    person.post("patterns/difficulty", grid=grid, symbols=symbols, **body)
    settle()
    return person.post("patterns/difficulty", grid=grid, symbols=symbols, **body)["verdict"]


def test_the_teacher_sets_the_age_when_making_a_class_or_later(klass):
    browser, address = klass.teacher.browser, f"/classes/{klass.id}/settings/"
    assert f"Not set: taken to be {YOUNGEST}" in browser.get(address).text
    for typed, status, age in [("12", 302, 12), ("8", 400, 12), ("x", 400, 12), ("", 302, None)]:
        assert browser.post(address, SETTINGS | {"age": typed}).status_code == status
        assert Classroom.objects.get().age == age
    assert browser.post("/classes/", {"name": "9C", "age": "99"}).status_code == 400
    browser.post("/classes/", {"name": "9C", "age": "14"})
    assert Classroom.objects.get(name="9C").age == 14


@pytest.mark.parametrize("address", ["/patterns/new/", "/paper/", "/patterns/starters/"])
def test_a_page_outside_a_class_is_for_the_last_one_and_says_so(klass, older, address):
    for each, stage, words in [
        (older, 14, "for <bdi>11A</bdi>, at age 16."),
        (klass, 9, "for age 9, until you"),
    ]:
        klass.teacher.browser.get(f"/classes/{each.id}/")
        response = klass.teacher.browser.get(address)
        assert f"Levels are estimates {words}" in response.text
        if editor := Page(response.text).data.get("editor-data"):
            assert editor["class_id"] == each.id
            shown = editor["shelves"][0]["designs"]
        else:
            shown = [starter for starter, _ in response.context["starters"]]
        expected = [(starter.slug, starter.level(stage)) for starter in easiest_first(stage)]
        assert [(starter["slug"], starter["level"]) for starter in shown][:24] == expected[:24]


def test_a_teacher_without_a_class_is_told_the_age_too(db):
    teacher = new_teacher()
    assert "Levels are estimates for age 9." in teacher.browser.get("/patterns/starters/").text
    assert verdict(teacher)["age"] == 9


def test_a_verdict_is_for_the_age_of_the_class_and_par_is_not(klass, older, other_class):
    young, old = (verdict(klass.teacher, class_id=each.id) for each in (klass, older))
    assert (young["age"], young["estimate"]) == (9, RABBITS.estimate(9))
    assert (old["age"], old["estimate"]) == (16, RABBITS.estimate(14))
    assert young["level"] > old["level"]
    assert young["par"] == old["par"] == solver.play(RABBITS.grid, RABBITS.symbols).score
    assert verdict(older.students[0], class_id=klass.id) == old
    klass.teacher.post("patterns/difficulty", 404, grid=STRIPES, class_id=other_class.id)
    klass.set(age=16)
    assert verdict(klass.teacher, class_id=klass.id) == old


def test_real_scores_stand_beside_the_estimate_for_the_teacher_alone(klass, older):
    ada, ben, _ = klass.students
    path = klass.play_round({ada: 20, ben: 10})
    played = verdict(klass.teacher, STRIPES, 4, class_id=klass.id)["played"]
    assert played["outcome"].startswith("2 students averaged +15.")
    assert verdict(klass.teacher, STRIPES, 4, class_id=older.id)["played"] is None
    klass.teacher.post(f"{path}/hide", pattern=True)
    assert verdict(ada, STRIPES, 4, class_id=klass.id)["played"] is None
    assert "averaged" not in ada.browser.get("/patterns/new/").text


def test_a_verdict_does_not_confirm_a_guess_at_a_pattern_hidden_from_the_teacher(klass):
    design = together.secret_design(Random(1), "easy")
    together.start(klass.teacher.viewer, klass.id, design)
    assert verdict(klass.teacher, design.grid, design.symbols)["played"] is None
