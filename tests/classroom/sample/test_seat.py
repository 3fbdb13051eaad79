"""The teacher in a student's seat, and nobody else in the teacher's."""

import pytest

from classroom.joining import passes
from classroom.models import Classroom
from classroom.students.editing import remove
from tests.cast import STRIPES, Person


def test_the_teacher_sits_down_in_what_is_being_played_and_goes_back(sample):
    round = sample.teacher.post(f"classes/{sample.id}/rounds", grid=STRIPES)["id"]
    page = sample.sit_down()
    assert page.redirect_chain[-1][0] == f"/rounds/{round}/"
    assert "Back to teacher" in page.text
    assert sample.who() == sample.seat.id
    assert sample.teacher.browser.get(f"/classes/{sample.id}/").status_code == 403
    assert sample.teacher.browser.post("/sample/back/").url == f"/rounds/{round}/"
    assert sample.who() == sample.teacher.id


def test_a_real_class_lends_no_seat(klass):
    assert klass.teacher.browser.post(f"/classes/{klass.id}/sample/seat/").status_code == 403


@pytest.mark.parametrize("way", ["real card", "same seat's card", "joining", "not you"])
def test_whoever_comes_next_on_that_browser_has_no_way_to_the_teacher(sample, klass, way):
    browser = sample.teacher.browser
    sample.sit_down()
    cookie_from_before = browser.cookies["sessionid"].value
    match way:
        case "real card":
            browser.get(passes.seat_path(klass.students[0].row))
        case "same seat's card":
            browser.get(passes.seat_path(sample.seat))
        case "joining":
            browser.post(passes.join_path(sample.row), {"name": "Ada"})
        case "not you":
            browser.post("/sign-out/")
    assert "Back to teacher" not in browser.get("/home/", follow=True).text
    browser.post("/sample/back/")
    assert sample.who() != sample.teacher.id
    browser.cookies["sessionid"] = cookie_from_before
    browser.post("/sample/back/")
    assert sample.who() is None


def test_the_seats_own_code_on_another_device_leads_to_no_teacher(sample):
    sample.sit_down()
    student = Person(sample.seat)
    student.browser.post("/sample/back/")
    assert student.browser.get("/api/v1/me").json()["role"] == "student"


def test_the_seat_ends_with_the_teachers_sign_in(sample):
    sample.sit_down()
    sample.teacher.row.sign_ins.all().delete()
    assert sample.who() is None


def test_a_teacher_whose_seat_or_class_goes_is_themselves_again(sample):
    sample.sit_down()
    remove(sample.teacher.viewer, sample.id, sample.seat.id)
    assert sample.who() == sample.teacher.id
    sample.sit_down()
    assert sample.who() not in (None, sample.teacher.id, sample.seat.id)
    Classroom.objects.update(sample=False)
    assert sample.who() == sample.teacher.id
