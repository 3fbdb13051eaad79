from datetime import datetime

from django.utils import timezone

from classroom.lessons.running import end_lesson
from classroom.models import Result, Student
from classroom.students.merging import merge
from designer.rounds.tasks import score_round
from tests.cast import STRIPES, sweep


def seconds_left(view):
    return (datetime.fromisoformat(view["deadline"]) - timezone.now()).total_seconds()


def test_the_deadline_refuses_actions_before_any_sweep_has_seen_it(klass, wait):
    round = klass.start_round(seconds=60)
    klass.students[0].post(f"{round}/draft", grid=STRIPES)
    wait(60)
    klass.students[0].post(f"{round}/ask", 409, cells=["a1"])
    sweep()
    assert klass.students[0].get(round)["score"] == 36


def test_a_pause_stops_the_clock(klass, wait):
    round = klass.start_round(seconds=60)
    wait(20)
    assert klass.teacher.post(f"{round}/pause")["seconds_left"] == 40
    wait(600)
    sweep()
    assert seconds_left(klass.teacher.post(f"{round}/resume")) == 40
    assert seconds_left(klass.teacher.post(f"{round}/add-time", seconds=60)) == 100


def test_the_solution_waits_for_a_student_with_extra_time(klass, wait):
    ada, ben, cy = klass.students
    Student.objects.filter(id=ada.id).update(extra_time=50)
    round = klass.start_round(seconds=60)
    klass.teacher.post(f"{round}/add-time", seconds=60, student=ben.id)
    assert [seconds_left(student.get(round)) for student in (ada, ben, cy)] == [90, 120, 60]
    wait(100)
    sweep()
    assert cy.get(round)["solution"] is None
    ada.post(f"{round}/hand-in", 409, grid=STRIPES)
    ben.post(f"{round}/hand-in", grid=STRIPES)
    sweep()
    assert cy.get(round)["solution"] == STRIPES


def test_ending_the_lesson_pauses_an_open_round(klass):
    round = klass.start_round(seconds=60)
    end_lesson(klass.teacher.viewer, klass.id)
    assert klass.teacher.get(round)["status"] == "paused"


def test_scoring_twice_scores_once(klass):
    round = klass.play_round({klass.students[0]: 30})
    view = klass.teacher.get(round)
    score_round(view["id"])
    assert klass.teacher.get(round) == view
    assert list(Result.objects.values_list("score", flat=True)) == [30]


def test_extra_time_applies_to_a_timer_that_starts_late(klass, wait):
    ada, ben, _ = klass.students
    Student.objects.filter(id__in=[ada.id, ben.id]).update(extra_time=50)
    round = klass.start_round()
    ada.post(f"{round}/ask", cells=["a1"])
    klass.teacher.post(f"{round}/add-time", seconds=60)
    assert [seconds_left(student.get(round)) for student in klass.students] == [90, 90, 60]


def test_a_minute_added_after_the_deadline_is_a_whole_minute(klass, wait):
    round = klass.start_round(seconds=60)
    klass.teacher.post(f"{round}/add-time", seconds=600, student=klass.students[0].id)
    wait(300)
    assert seconds_left(klass.teacher.post(f"{round}/add-time", seconds=60)) == 60


def test_nobody_waits_for_the_extra_time_of_a_student_who_was_removed(klass, wait):
    ada, round = klass.students[0], klass.start_round(seconds=60)
    klass.teacher.post(f"{round}/add-time", seconds=600, student=ada.id)
    Student.objects.filter(id=ada.id).update(status=Student.Status.REMOVED)
    wait(60)
    sweep()
    assert klass.teacher.get(round)["status"] == "scored"


def test_a_merge_keeps_the_longer_time(klass, wait):
    ada, ben, _ = klass.students
    round = klass.start_round(seconds=60)
    ada.post(f"{round}/ask", cells=["a1"])
    klass.teacher.post(f"{round}/add-time", seconds=60, student=ben.id)
    merge(klass.teacher.viewer, klass.id, keep_id=ada.id, drop_id=ben.id, picked={})
    assert seconds_left(ada.get(round)) == 120
