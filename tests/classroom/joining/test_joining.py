from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom import codes
from classroom.joining import entering, passes, seats
from classroom.models import SignIn, Student
from tests.classroom.devices import Device, joined


def end_lesson(klass):
    klass.teacher.browser.post(f"/classes/{klass.id}/end-lesson/")


def test_two_students_with_one_name_stay_two(klass):
    ids = {*(joined(klass, "Ada", returning="yes").me for _ in range(2)), klass.students[0].id}
    assert len(ids - {None}) == 3


def test_a_personal_code_brings_a_student_back_however_it_is_typed(klass):
    first = joined(klass, "زهرة")
    seat = Student.objects.get(id=first.me)
    assert seat.spaced_code in first.get("/home/").text
    second = Device()
    second.type_code(f" {seat.spaced_code.lower().replace(' ', '-')} ")
    assert second.me == seat.id


@pytest.mark.parametrize(
    "typed",
    [
        "ｃｘ３\u3000ＭＰ７",  # noqa: RUF001
        "CX3\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}MP7",
        "\u200fCX٣\N{ARABIC TATWEEL}MP\N{ARABIC-INDIC DIGIT SEVEN}",
        "cx۳ mp\N{EXTENDED ARABIC-INDIC DIGIT SEVEN}",
        "CX३MP७",
        "\u0441\u04453 \u043c\u04407",
    ],
)
def test_a_code_may_be_typed_on_any_keyboard(klass, typed):
    assert codes.as_typed(typed) == "CX3MP7"
    klass.set(code="CX3MP7")
    assert Device().type_code(typed).url.startswith("/join/CX3MP7/")
    Student.objects.filter(name="Ada").update(code="CX3MP7CX3")
    (device := Device()).type_code(typed + "ＣＸ٣")
    assert device.me == klass.students[0].id


def test_ending_the_lesson_signs_out_all_but_own_devices(klass, other_class):
    shared, own = joined(klass, "Dee"), joined(klass, "Eve", own_device="on")
    said_later, taken_back = joined(klass, "Flo"), joined(klass, "Gus", own_device="on")
    said_later.post("/account/device/", {"own_device": "on"})
    taken_back.post("/account/device/")
    elsewhere = joined(other_class, "Pip")
    end_lesson(klass)
    assert (shared.me, taken_back.me) == (None, None)
    assert None not in (own.me, said_later.me, elsewhere.me)


def test_scanning_ones_card_again_keeps_an_own_device(klass):
    device = joined(klass, "Dee", own_device="on")
    device.get(passes.seat_path(Student.objects.get(id=device.me)))
    end_lesson(klass)
    assert device.me


def test_not_you_ends_the_sign_in_even_for_a_copy_of_the_cookie(klass):
    device, copy = joined(klass, "Dee"), Device()
    copy.cookies["sessionid"] = device.cookies["sessionid"].value
    assert "Not you?" in copy.get("/home/").text
    device.post("/sign-out/")
    assert (device.me, copy.me) == (None, None)


def test_a_shared_device_that_nobody_signed_out_runs_out(klass):
    device = joined(klass, "Dee")
    sign_in = SignIn.objects.filter(student=device.me)
    assert sign_in.get().expires_at < timezone.now() + timedelta(days=1)
    sign_in.update(expires_at=timezone.now())
    assert device.me is None


def test_joining_twice_over_takes_one_seat(klass):
    device = joined(klass, "Dee")
    device.join(klass.row, "Dee")
    assert klass.row.students.filter(name="Dee").count() == 1


@pytest.mark.parametrize("name", ["", " \u200b", "\0", "x" * 61])
def test_a_bad_name_is_refused_and_costs_nothing(klass, name):
    device = Device()
    for _ in range(entering.SEATS.tries):
        assert device.join(klass.row, name).status_code == 400
    device.join(klass.row, "Dee")
    assert Student.objects.admitted().filter(id=device.me).exists()


@pytest.mark.parametrize("code", ["", "\0", "ß" * 5000, "٣٣٣"])
def test_junk_is_just_a_wrong_code(klass, code):
    assert Device().type_code(code).status_code == 400


def test_one_device_takes_three_seats_then_waits_and_then_is_refused(klass):
    device, answers = Device(), []
    for number in range(11):
        answers.append(device.join(klass.row, f"Junk {number}").status_code)
        device.post("/sign-out/")
    assert answers == [302] * 10 + [429]
    assert klass.row.students.admitted().filter(name__startswith="Junk").count() == 3


def test_ever_new_cookies_cannot_fill_a_class(klass, monkeypatch):
    monkeypatch.setattr(seats, "MOST_UNASKED", 5)
    monkeypatch.setattr(seats, "MOST_WAITING", 2)
    answers = [Device().join(klass.row, f"Junk {n}").status_code for n in range(5)]
    assert answers == [302] * 4 + [409]
    assert (Student.objects.admitted().count(), Student.objects.waiting().count()) == (5, 2)
    assert klass.add("The teacher can still add").get("me")


def test_an_archived_class_takes_nobody_new(klass):
    klass.set(archived=True)
    assert Client().get(passes.join_path(klass.row)).status_code == 400
