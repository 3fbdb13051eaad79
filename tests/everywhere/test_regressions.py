"""Privacy that outlasts a merge or an old page, and joining under a name that is taken."""

from copy import deepcopy

import pytest
from django.test import Client
from django.urls import reverse

from classroom.joining import passes
from classroom.models import Student
from tests.cast import Class
from tests.classroom.devices import Device, joined
from tests.classroom.students.test_import import bring_in
from tests.designer.debrief.rounds import page
from tests.everywhere.reading import Page

THAT_IS_ME = "That is me"


def fields_of(browser, address, having):
    return Page(browser.get(address).text).form_with(having).fields


def save(browser, address, fields):
    assert browser.post(address, fields).status_code == 302


@pytest.mark.parametrize("hidden", [0, 1], ids=["kept seat", "dropped seat"])
def test_merging_keeps_a_hidden_name_hidden(klass, hidden):
    keep, drop, _ = klass.students
    Student.objects.filter(id=klass.students[hidden].id).update(hidden=True)
    address = reverse("merge-students", args=[klass.id, keep.id], query={"other": drop.id})
    save(klass.teacher.browser, address, {})
    assert list(klass.row.students.values_list("name", "hidden")) == [("Ada", True), ("Cy", False)]


def test_a_settings_page_that_was_opened_earlier_saves_only_what_was_changed(klass):
    browser, address = klass.teacher.browser, reverse("class-settings", args=[klass.id])
    earlier = fields_of(browser, address, "shown")
    stricter = {"shown": "own", "aliases": "on", "language": "es", "time_zone": "Europe/Madrid"}
    later = earlier | stricter
    del later["designer_points_count"]
    save(browser, address, later)
    save(browser, address, earlier | {"name": "8C"})
    row = klass.row
    row.refresh_from_db()
    assert (row.name, row.shown, row.aliases, row.language) == ("8C", "own", True, "es")
    assert (row.time_zone, row.designer_points_count) == ("Europe/Madrid", False)

    now = fields_of(browser, address, "shown")
    del now["aliases"]
    save(browser, address, now | {"shown": "top"})
    row.refresh_from_db()
    assert (row.shown, row.aliases) == ("top", False)


def test_so_does_a_students_page(klass):
    ada = klass.students[0].row
    browser, address = klass.teacher.browser, reverse("student", args=[klass.id, ada.id])
    earlier = fields_of(browser, address, "extra_time")
    save(browser, address, earlier | {"hidden": "on", "name": "Ada L"})
    save(browser, address, earlier | {"extra_time": "25"})
    ada.refresh_from_db()
    assert (ada.name, ada.hidden, ada.extra_time) == ("Ada L", True, 25)


def test_after_an_import_the_projector_counts_those_who_have_arrived(db):
    klass = Class([])
    bring_in(klass, "Ada Byron\nBen Okri\nCy Young")
    wall = page(klass.teacher, "projector", klass.id).text
    assert "Nobody has joined yet." in wall
    assert "Ben Okri" not in wall
    Device().type_code(klass.row.students.get(name="Ben Okri").code)
    wall = page(klass.teacher, "projector", klass.id).text
    assert "1 student has joined" in wall
    assert ("Ben Okri" in wall, "Ada Byron" in wall) == (True, False)


def test_the_wall_shortens_long_names_and_still_tells_namesakes_apart(db):
    klass = Class(["Maximiliano Fernández de la Cruz Ortega"] * 2)
    klass.set(shown="everyone")
    first, second = klass.students
    round_id = klass.play_round({first: 20, second: 30}).removeprefix("rounds/")
    for slide in ("scores", "replay"):
        klass.teacher.post(f"debriefs/{round_id}/show", slide=slide)
        texts = Page(page(klass.teacher, "debrief", round_id).text).texts
        best = next(text for text in texts if text.startswith("Maximiliano"))
        assert "…" in best
        assert best.endswith("(2)")


@pytest.mark.parametrize("name", ["Sam", "sam", " SAM. "])
def test_the_second_sam_is_asked_for_an_initial(klass, name):
    joined(klass, "Sam")
    second = Device()
    asked = second.join(klass.row, name)
    assert asked.status_code == 400
    assert "Add the first letter of your surname" in asked.text
    assert (second.me, klass.row.students.count()) == (None, 4)
    second.join(klass.row, "Sam B")
    assert klass.row.students.admitted().get(id=second.me).display_name == "Sam B"


def test_a_sam_who_returns_waits_with_no_code_and_is_then_shown_the_seats(klass):
    seat = Student.objects.get(id=joined(klass, "Sam").me)
    device = Device()
    asked = device.join(klass.row, "Sam")
    assert THAT_IS_ME in asked.text
    form = Page(asked.text).form_with("name")
    _, that_is_me = form.buttons[-1]
    home = device.post(passes.join_path(klass.row), form.fields | that_is_me, follow=True).text
    newcomer = klass.row.students.waiting().get(id=device.me)
    assert "Your teacher will let you in" in home
    for shown in (home, device.get(reverse("account")).text):
        assert newcomer.spaced_code not in shown
        assert seat.spaced_code not in shown

    answer = {"answer": "seat", "newcomers": newcomer.id, "seat": seat.id}
    save(klass.teacher.browser, f"/classes/{klass.id}/students/newcomers/", answer)
    assert seat.spaced_code in device.get(reverse("home")).text


def test_a_listed_seat_is_in_use_only_once_someone_has_arrived_in_it(klass):
    bring_in(klass, "Sam Lee\nZoe Park")
    assert Device().join(klass.row, "Sam Lee").status_code == 302
    Device().type_code(klass.row.students.get(name="Zoe Park").code)
    assert THAT_IS_ME in Device().join(klass.row, "Zoe Park").text


@pytest.mark.parametrize("waits", [False, True], ids=["let in", "waiting"])
@pytest.mark.parametrize("first_answer", ["arrived", "lost"])
def test_a_second_tap_on_join_makes_no_second_student(klass, first_answer, waits):
    klass.set(approves_newcomers=waits)
    browser, address = Client(enforce_csrf_checks=True), passes.join_path(klass.row)
    fields = fields_of(browser, address, "name") | {"name": "Sam"}
    before = deepcopy(browser.cookies)
    save(browser, address, fields)
    if first_answer == "lost":
        browser.cookies = before
    assert browser.post(address, fields).url.startswith(reverse("home"))
    (sam,) = klass.row.students.filter(name="Sam")
    assert browser.get("/api/v1/me").json()["id"] == sam.id
