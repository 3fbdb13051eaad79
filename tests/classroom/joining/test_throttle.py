import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache.backends.redis import RedisCache
from django.test import Client
from redis import RedisError

from classroom.joining import budgets, passes, throttle
from classroom.models import Student, Teacher
from live import presence
from tests.classroom.devices import Device, joined
from tests.services import Redis

WRONG = "AAAAAAAAA"
PASSWORD = "squared paper and ink"


class Clock:
    now = 2_000_000_000.0


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The cache's time stands still until a test moves it."""
    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def teacher(klass):
    teacher = Teacher.objects.get(id=klass.teacher.id)
    teacher.username = "rivera"
    teacher.set_password(PASSWORD)
    teacher.save()
    return teacher


def guess_codes_with_ever_new_cookies():
    """How many guesses are answered before the first refusal."""
    for answered in range(1000):
        if answered % 10 == 0:
            device = Device()
        if device.type_code(WRONG).status_code == 429:
            return answered
    raise AssertionError("Never throttled.")


def guess_passwords_with_ever_new_cookies(username):
    return sum(Device().sign_in(username, "a guess").status_code == 400 for _ in range(45))


def test_one_browser_gets_ten_tries_and_then_not_even_a_right_code_works(klass, clock):
    device, code = Device(), klass.students[0].row.code
    assert [device.type_code(WRONG).status_code for _ in range(11)] == [400] * 10 + [429]
    for path in (f"/seat/{code}/", f"/join/{klass.row.code}/", f"/seat/{code}/?pass=forged"):
        assert device.get(path).status_code == 429
    clock.now += 301
    assert device.type_code(code).status_code == 302


def test_one_browser_cannot_spend_what_its_classmates_share(klass, clock):
    device = Device()
    for _ in range(12):
        for _ in range(20):
            device.type_code(WRONG)
        assert Device().type_code(klass.students[0].row.code).status_code == 302
        clock.now += 300


def test_a_client_without_cookies_gets_twenty_tries(klass):
    answers = [Client().get(f"/join/{WRONG}/").status_code for _ in range(21)]
    assert answers == [400] * 20 + [429]
    assert joined(klass, "Dee").me


def test_ever_new_cookies_are_slowed_to_a_trickle(klass, clock):
    code = klass.students[0].row.code
    assert guess_codes_with_ever_new_cookies() == 203
    for right in (code, klass.row.code):
        assert Device().type_code(right).status_code == 429
    assert Device(REMOTE_ADDR="192.0.2.7").type_code(code).status_code == 302
    clock.now += 11
    assert Device().type_code(code).status_code == 302
    assert guess_codes_with_ever_new_cookies() == 3


def test_a_guesser_keeps_nobody_from_their_lesson(klass):
    ada, ben, _ = klass.students
    used_before = Device()
    used_before.type_code(ben.row.code)
    used_before.post("/sign-out/")
    guess_codes_with_ever_new_cookies()

    assert used_before.type_code(WRONG).status_code == 400
    used_before.type_code(ada.row.code)
    assert used_before.me == ada.id
    with_card = Device()
    with_card.get(passes.seat_path(ben.row))
    assert with_card.me == ben.id
    with_camera = Device()
    with_camera.post(passes.join_path(klass.row), {"name": "Dee"})
    assert Student.objects.admitted().filter(id=with_camera.me).exists()

    presence.saw(klass.teacher.viewer)
    typing = joined(klass, "Eve")
    assert Student.objects.waiting().get().id == typing.me
    assert Device().type_code(ada.row.code).status_code == 429


def test_signing_in_again_and_again_earns_no_further_tries(klass):
    guess_codes_with_ever_new_cookies()
    answers = []
    for _ in range(15):
        device = Device()
        device.get(passes.seat_path(klass.students[0].row))
        answers.append(device.type_code(WRONG).status_code)
    assert answers == [400] * 10 + [429] * 5


def test_300_students_behind_one_address_all_get_in_though_half_mistype(klass):
    for number in range(300):
        device = Device()
        if number % 2:
            assert device.type_code(WRONG).status_code == 400
        assert device.join(klass.row, f"Student {number}").status_code == 302
    assert klass.row.students.admitted().count() == 303


def test_a_password_gets_five_tries_from_one_browser(teacher):
    device = Device()
    assert [device.sign_in("rivera", "guess").status_code for _ in range(6)] == [400] * 5 + [429]
    assert device.sign_in("rivera", PASSWORD).status_code == 429
    assert Device().sign_in("Rivera", PASSWORD).status_code == 302


def test_right_passwords_cost_nothing(teacher):
    assert {Device().sign_in("rivera", PASSWORD).status_code for _ in range(45)} == {302}


def test_a_guesser_cannot_lock_the_teacher_out(teacher, clock):
    laptop = Device()
    laptop.sign_in("rivera", PASSWORD)
    laptop.post("/sign-out/")
    assert guess_passwords_with_ever_new_cookies("rivera") == 41
    assert Device(REMOTE_ADDR="192.0.2.7").sign_in("RIVERA", PASSWORD).status_code == 429
    assert laptop.sign_in("rivera", PASSWORD).status_code == 302
    assert Device().sign_in("rivera", PASSWORD, passes.sign_in_path(teacher)).status_code == 302
    clock.now += 31
    assert Device().sign_in("rivera", PASSWORD).status_code == 302


def test_the_limit_does_not_tell_which_usernames_exist(db):
    assert guess_passwords_with_ever_new_cookies("nobody") == 41


def test_tries_that_arrive_together_are_all_counted():
    budget = budgets.Limit("test", 50, 60).of("someone")
    with ThreadPoolExecutor(8) as threads:
        assert sum(map(bool, threads.map(lambda _: budget.take(), range(400)))) == 50


def test_redis_holds_the_counts_and_without_it_each_process_still_counts(klass, monkeypatch):
    monkeypatch.setattr(budgets, "_down_until", 0.0)
    with Redis() as redis:
        shared = RedisCache(redis.url, {})
        monkeypatch.setattr(budgets, "cache", shared)
        monkeypatch.setattr(budgets, "RedisError", RedisError)  # As in the shared mode.
        device = Device()
        assert [device.type_code(WRONG).status_code for _ in range(11)] == [400] * 10 + [429]
        shared.clear()
        assert device.type_code(WRONG).status_code == 400
    device = Device()
    assert [device.type_code(WRONG).status_code for _ in range(11)] == [400] * 10 + [429]
    assert joined(klass, "Dee").me


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_what_counts_as_one_address(rf, one, other, same):
    first, second = (throttle.address_of(rf.get("/", REMOTE_ADDR=each)) for each in (one, other))
    assert (first == second) is same
