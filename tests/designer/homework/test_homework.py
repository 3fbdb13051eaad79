from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.models import Activity, Result
from classroom.records.voiding import void_activity, void_result
from designer.homework.times import moment
from designer.models.rounds import Round, Sheet
from tests.cast import STRIPES, sweep
from tests.designer.studio.forms import editor_fields


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Call it with a day and an hour of June 2030, in UTC."""

    def set_to(day, hour):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 6, day, hour, tzinfo=UTC))

    set_to(1, 9)
    return set_to


def post(klass, **fields):
    times = {"opens": "2030-06-01T12:00", "closes": "2030-06-01T16:00"}
    address = reverse("new-homework", args=[klass.id])
    return klass.teacher.browser.post(address, editor_fields(title="Fence") | times | fields)


def set_homework(klass, **fields):
    response = post(klass, **fields)
    assert response.status_code == 302, response.context["form"].errors
    return Round.objects.get(id=response.url.split("/")[2])


def status(round):
    sweep()
    return Round.objects.get(id=round.id).status


def give_longer(klass, round, student, until):
    address = reverse("homework", args=[round.id])
    return klass.teacher.browser.post(address, {"student": student.id, "until": until})


def home(student):
    return student.browser.get(reverse("home")).text


def test_it_opens_and_closes_by_the_classs_clock_with_nobody_online(klass, clock):
    klass.set(time_zone="Europe/London")
    ada, round = klass.students[0], set_homework(klass)
    assert status(round) == "scheduled"
    assert "Opens on Saturday 1 June, 12:00" in home(ada)
    assert ada.get(f"classes/{klass.id}")["activities"] == []
    ada.post(f"rounds/{round.id}/ask", status=409, cells=["a1"])
    clock(1, 11)
    assert status(round) == "open"
    assert "Hand in by Saturday 1 June, 16:00" in home(ada)
    assert [each["summons"] for each in ada.get(f"classes/{klass.id}")["activities"]] == [False]
    ada.post(f"rounds/{round.id}/hand-in", grid=STRIPES)
    assert "1 handed in" in klass.teacher.browser.get(klass.row.get_absolute_url()).text
    clock(1, 15)
    assert status(round) == "scored"
    assert Result.objects.get().score == 36
    assert "You scored +36" in home(ada)


@pytest.mark.parametrize("whole", [True, False])
def test_home_marks_a_voided_score(klass, clock, whole):
    ada, round = klass.students[0], set_homework(klass)
    clock(1, 13)
    assert status(round) == "open"
    ada.post(f"rounds/{round.id}/hand-in", grid=STRIPES)
    clock(1, 17)
    assert status(round) == "scored"
    assert "Voided" not in home(ada)
    news = ada.get(f"classes/{klass.id}")["news"]
    if whole:
        void_activity(klass.teacher.viewer, round.id, voided=True)
    else:
        void_result(klass.teacher.viewer, round.id, student_id=ada.id, role="player", voided=True)
    assert "Voided" in home(ada)
    assert ada.get(f"classes/{klass.id}")["news"] > news


def test_a_server_that_was_off_past_both_times_catches_up(klass, clock):
    round = set_homework(klass)
    clock(3, 9)
    assert status(round) == "scored"
    assert Activity.objects.get().state == "over"


def test_it_belongs_to_the_term_in_which_it_opens(klass, clock):
    round = set_homework(klass)
    klass.row.terms.update(ended_at=timezone.now())
    term = klass.row.terms.create(name="Summer")
    clock(1, 13)
    assert status(round) == "open"
    assert Activity.objects.get().term == term


@pytest.mark.parametrize(
    ("local", "late", "utc"),
    [
        ("2030-03-31T01:30", False, "01:30"),  # Skipped: the clock shows 02:30 then.
        ("2030-03-31T01:30", True, "01:30"),
        ("2030-10-27T01:30", False, "00:30"),  # Repeated.
        ("2030-10-27T01:30", True, "01:30"),
        ("2030-06-01T16:00", True, "15:00"),
    ],
)
def test_a_time_when_the_clocks_change(local, late, utc):
    found = moment(datetime.fromisoformat(local), ZoneInfo("Europe/London"), late=late)
    assert f"{found:%H:%M}" == utc


def test_the_form_takes_a_repeated_hour(klass):
    klass.set(time_zone="Europe/London")
    round = set_homework(klass, opens="2030-10-27T01:30", closes="2030-10-27T01:30")
    assert round.deadline - round.opens_at == timedelta(hours=1)


def test_copies_differ_and_are_stored_and_scored_as_drawn(klass, clock):
    round = set_homework(klass, opens="", disguised="on")
    students = [*klass.students, *(klass.add(f"Pupil {n}") for n in range(5))]
    copies = set()
    for student in students:
        student.post(f"rounds/{round.id}/ask", cells=["a1"])
        copies.add(copy := Sheet.objects.get(student=student.id).disguise.show(round.pattern))
        student.post(f"rounds/{round.id}/hand-in", grid=copy)
    clock(1, 16)
    assert status(round) == "scored"
    assert len(copies) > 1
    assert {sheet.score for sheet in Sheet.objects.all()} == {35}
    klass.teacher.post(f"debriefs/{round.id}/show", slide="wrong")
    assert "not one guess" in klass.teacher.browser.get(reverse("debrief", args=[round.id])).text


def test_the_solution_waits_for_a_student_who_was_given_longer(klass, clock):
    ada, ben, _ = klass.students
    round = set_homework(klass)
    assert give_longer(klass, round, ben, "2030-06-01T18:00").status_code == 302
    assert give_longer(klass, round, ben, "2030-06-01T20:00").status_code == 302
    assert "Pick a time later" in give_longer(klass, round, ben, "2030-06-01T19:00").text
    assert "60 days" in give_longer(klass, round, ben, "2030-09-01T19:00").text
    clock(1, 19)
    assert status(round) == "open"
    assert "Time is up" in home(ada)
    assert "Hand in by Saturday 1 June, 20:00" in home(ben)
    ada.post(f"rounds/{round.id}/ask", status=409, cells=["a1"])
    assert ada.get(f"rounds/{round.id}")["solution"] is None
    ben.post(f"rounds/{round.id}/hand-in", grid=STRIPES)
    assert status(round) == "scored"
    assert "This round is closed" in give_longer(klass, round, ada, "2030-06-02T20:00").text


def test_home_hears_of_each_deadline_and_says_when_scores_come(klass, clock):
    ada, ben, cy = klass.students
    done, round = klass.add("Di"), set_homework(klass, opens="")
    done.post(f"rounds/{round.id}/hand-in", grid=STRIPES)
    assert "Your score comes when it closes" in home(done)
    give_longer(klass, round, ben, "2030-06-04T18:00")
    give_longer(klass, round, cy, "2030-06-02T18:00")
    assert "Handed in. Your score comes by Tuesday 4 June, 18:00." in home(done)
    for student, day in ((ada, 1), (cy, 2)):
        assert ">Start</a>" in home(student)
        news = student.get(f"classes/{klass.id}")["news"]
        clock(day, 19)
        sweep()
        sweep()
        assert student.get(f"classes/{klass.id}")["news"] == news + 1
        assert ">Start</a>" not in home(student)
        assert "Time is up. Scores come by Tuesday 4 June, 18:00." in home(student)
    clock(4, 19)
    assert "Scores are on their way" in home(ada)


def test_it_can_be_cancelled_only_before_it_opens(klass, other_class, clock):
    first, second = set_homework(klass), set_homework(klass)

    def cancel(teacher, round):
        return teacher.browser.post(reverse("cancel-homework", args=[round.id])).status_code

    assert cancel(other_class.teacher, first) == 404
    assert cancel(klass.students[0], first) == 403
    assert cancel(klass.teacher, first) == 302
    set_homework(klass)
    assert sorted(each.title for each in Activity.objects.all()) == ["Homework 2", "Homework 3"]
    clock(1, 13)
    assert status(second) == "open"
    assert cancel(klass.teacher, second) == 409


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"closes": "2030-06-01T08:00", "opens": ""}, "already passed"),
        ({"closes": "2030-06-01T11:00"}, "close after it opens"),
        ({"closes": "2035-06-01T11:00"}, "within a year"),
        ({"closes": ""}, "required"),
        ({"closes": "9999-12-31T23:59"}, "Give a date and a time"),
        ({"opens": "soon\x00"}, "Give a date and a time"),
    ],
)
def test_a_refused_form_says_why_and_keeps_the_pattern(klass, fields, problem):
    response = post(klass, **fields)
    assert response.status_code == 400
    assert problem in response.text
    assert 'value="Fence"' in response.text
    assert not Activity.objects.exists()


def test_a_form_sent_twice_sets_it_once(klass):
    assert set_homework(klass, key="once") == set_homework(klass, key="once")


@pytest.mark.parametrize("address", ["", "https://patterns.example"])
def test_a_site_with_no_public_address_warns(klass, settings, address):
    settings.PUBLIC_URL = address
    text = klass.teacher.browser.get(reverse("new-homework", args=[klass.id])).text
    assert ("cannot reach it from home" in text) == (not address)


def change_times(klass, round, **times):
    return klass.teacher.browser.post(reverse("homework", args=[round.id]), times)


def test_its_times_can_be_changed(klass, clock):
    klass.set(time_zone="Europe/London")
    ada, round = klass.students[0], set_homework(klass)
    page = klass.teacher.browser.get(reverse("homework", args=[round.id]))
    assert 'value="2030-06-01T16:00"' in page.text
    before = ada.get(f"rounds/{round.id}")["version"]
    change_times(klass, round, opens="2030-06-02T12:00", closes="2030-06-03T16:00")
    assert "Opens on Sunday 2 June, 12:00" in home(ada)
    assert ada.get(f"rounds/{round.id}")["version"] > before
    change_times(klass, round, opens="", closes="2030-06-04T16:00")
    assert "Hand in by Tuesday 4 June, 16:00" in home(ada)
    change_times(klass, round, opens="2030-06-02T12:00", closes="2030-06-05T16:00")
    assert "Hand in by Wednesday 5 June, 16:00" in home(ada)
    assert "already passed" in change_times(klass, round, closes="2030-05-01T16:00").text
    clock(6, 9)
    assert status(round) == "scored"
    assert "round is closed" in change_times(klass, round, closes="2030-06-09T16:00").text


@pytest.mark.parametrize(
    ("closes", "own"), [("14:00", "18:00"), ("17:00", "18:00"), ("20:00",) * 2]
)
def test_whoever_was_given_longer_keeps_their_time_when_the_classs_changes(klass, closes, own):
    ada, round = klass.students[0], set_homework(klass, opens="")
    give_longer(klass, round, ada, "2030-06-01T18:00")
    change_times(klass, round, closes=f"2030-06-01T{closes}")
    assert f"Hand in by Saturday 1 June, {own}" in home(ada)


def test_paused_homework_still_closes_on_time(klass, clock):
    round = set_homework(klass, opens="")
    assert klass.teacher.post(f"rounds/{round.id}/pause")["seconds_left"] is None
    clock(1, 16)
    assert status(round) == "scored"
