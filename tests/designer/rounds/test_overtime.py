"""Time that is added, stopped or waited for, alike in a round and at a table."""

from datetime import datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.models import Result, Student
from designer.homework import running as homework
from designer.models.rounds import Round
from designer.patterns.pattern import Design
from designer.rounds.starting import start_class_round
from live import presence
from tests.cast import STRIPES, sweep
from tests.designer.tables.table import Table

DESIGN = Design(tuple(STRIPES), 4)


def seconds_left(view):
    return (datetime.fromisoformat(view["deadline"]) - timezone.now()).total_seconds()


def warnings(klass, path):
    return " ".join(klass.teacher.get(f"{path}/closing")["warnings"])


@pytest.fixture
def ada(klass):
    Student.objects.filter(name="Ada").update(extra_time=200)
    return klass.students[0]


@pytest.mark.parametrize("kind", ["round", "table"])
def test_a_minute_added_past_the_deadline_is_a_whole_minute(klass, ada, wait, kind):
    path = (
        klass.start_round(seconds=300) if kind == "round" else Table(klass, design_seconds=300).path
    )
    wait(420)
    sweep()
    assert seconds_left(klass.teacher.post(f"{path}/add-time", seconds=60)) == 60


def test_so_is_one_for_a_student_whose_time_ran_out_long_ago(klass, ada, wait):
    path, ben = klass.start_round(seconds=300), klass.students[1]
    wait(420)
    klass.teacher.post(f"{path}/add-time", seconds=60, student=ben.id)
    assert seconds_left(ben.post(f"{path}/ask", cells=["a1"])) == 60


def test_extra_time_applies_to_a_timer_that_a_table_gets_later(klass, ada, wait):
    table = Table(klass)
    table.control("add-time", seconds=60)
    assert [seconds_left(each.get(table.path)) for each in klass.students] == [180, 60, 60]


@pytest.mark.parametrize("paused_meanwhile", [False, True])
def test_the_clock_stands_still_while_the_pattern_is_hidden(klass, wait, paused_meanwhile):
    ada, ben, _ = klass.students
    round = start_class_round(klass.teacher.viewer, klass.id, DESIGN, designer=ada.row, seconds=60)
    path = f"rounds/{round.id}"
    ben.post(f"{path}/ask", cells=["a1"])
    wait(20)
    assert klass.teacher.post(f"{path}/hide", pattern=True)["seconds_left"] == 40
    for action in ("pause", "resume") if paused_meanwhile else ():
        klass.teacher.post(f"{path}/{action}")
    wait(600)
    sweep()
    assert not Result.objects.exists()
    assert "The pattern is hidden" in warnings(klass, path)
    view = klass.teacher.post(f"{path}/hide", pattern=False)
    assert (view["status"], seconds_left(view)) == ("open", 40)


@pytest.mark.parametrize("kind", ["round", "table"])
def test_the_teacher_is_told_who_is_waited_for_and_the_wall_only_that_it_waits(klass, wait, kind):
    Student.objects.filter(name="Ben").update(extra_time=100)
    if kind == "round":
        path = klass.start_round(seconds=60)
        page, wall = f"/{path}/", f"/{path}/projector/"
    else:
        path = Table(klass, round_seconds=60).design().round
        page, wall = (reverse(name, args=[klass.id]) for name in ("tables", "tables-projector"))
    until = f"Ben (until {timezone.now() + timedelta(seconds=120):%H:%M:%S})"
    browser = klass.teacher.browser
    assert until not in browser.get(page).text
    wait(61)
    sweep()
    assert until in browser.get(page).text
    assert f"Closing ends the extra time of {until}" in warnings(klass, path)
    assert klass.teacher.get(f"{path}?as=projector")["overtime"] == 1
    shown = browser.get(wall).text
    assert "until" not in shown
    assert kind == "round" or "Waiting for the last sheets" in shown
    assert klass.teacher.post(f"{path}/add-time", seconds=60)["overtime"] == 0
    wait(121)
    sweep()
    assert klass.teacher.get(path)["status"] == "scored"


def test_closing_overdue_homework_warns_of_an_extension(klass, wait):
    teacher, now = klass.teacher, timezone.now()
    round = homework.set_homework(teacher.viewer, klass.id, DESIGN, closes=now + timedelta(days=1))
    later = now + timedelta(days=3)
    homework.give_longer(teacher.viewer, round.id, student_id=klass.students[2].id, until=later)
    wait(2 * 24 * 3600)
    sweep()
    assert Round.objects.get().is_running
    until = f"Cy (until {later:%a} {later.day} {later:%b, %H:%M})"
    assert until in warnings(klass, f"rounds/{round.id}")
    assert until in teacher.browser.get(reverse("class", args=[klass.id])).text


def test_before_closing_the_teacher_is_told_who_is_offline_with_a_sheet_still_out(klass):
    ada, ben, cy = klass.students
    dee, _absent = klass.add("Dee"), klass.add("Never came")
    Student.objects.exclude(name="Never came").update(arrived=True)
    path = klass.start_round()
    ben.post(f"{path}/ask", cells=["a1"])
    cy.post(f"{path}/hand-in", grid=STRIPES)
    presence.cache.clear()
    presence.saw(dee.viewer)
    assert klass.teacher.get(f"{path}/closing")["warnings"] == [
        "1 sheet is unfinished. It will be scored as it stands.",
        f"{ada.name}, Ben are offline. Work that has not arrived will not be scored.",
    ]
