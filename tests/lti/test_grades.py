"""Links that bring a column, and the grades that go into it."""

import json
import re
from datetime import timedelta

import jwt
import pytest
from django.test import Client
from django.utils import timezone

from classroom.models import Term
from classroom.records import terms, voiding
from classroom.students import editing, erasing
from designer.homework.running import set_homework
from designer.patterns.pattern import Design
from lti.grades import sending
from lti.models import Column, Course, Score
from tests.cast import STRIPES, Class, settle, sweep
from tests.designer.tables.table import CELLS
from tests.lti.platform import CLAIM, answers, drips, hangs
from tests.lti.visiting import Tied, Visit, begin, finish, who_is, words

TERM = "Designer: First term"
POLICY = {"basis": "average", "missed": "excused", "out_of": 100, "full_marks": 36, "floor": 0}


def play(tied, *scores):
    return tied.play_round(dict(zip(tied.students, scores, strict=False))).removeprefix("rounds/")


def send(tied, *rounds, **chosen):
    form = {"send": "", "title": TERM, "drop_lowest": 0, "rounds": rounds}
    return tied.press("grades/", **POLICY | form | chosen)


def send_again(tied):
    tied.press(f"grades/{Column.objects.exclude(asked_at=None).get().id}/")


def column_page(tied):
    return words(tied.page(f"grades/{Column.objects.exclude(asked_at=None).get().id}/"))


def homework(tied):
    closes = timezone.now() + timedelta(days=2)
    design = Design(tuple(STRIPES), 4)
    return set_homework(tied.teacher.viewer, tied.id, design, closes=closes, disguised=False).id


def do_and_close(tied, round_id, *scores):
    for student, score in zip(tied.students, scores, strict=False):
        student.post(f"rounds/{round_id}/ask", cells=CELLS[score:])
        student.post(f"rounds/{round_id}/hand-in", grid=STRIPES)
    tied.teacher.post(f"rounds/{round_id}/close")
    settle()
    sweep()


def void(tied, round_id, student=None, *, voided=True):
    if student:
        about = {"student_id": student.id, "role": "player"}
        voiding.void_result(tied.teacher.viewer, round_id, voided=voided, **about)
    else:
        voiding.void_activity(tied.teacher.viewer, round_id, voided=voided)
    sweep()


def choices(tied, **about):
    """The answers on the page for choosing, in a frame that has no cookies."""
    form = begin(tied.platform, tied.instructor, Client(), choosing=True, **about)
    page = finish(frame := Client(), form)
    assert who_is(frame) is None
    policy = page["Content-Security-Policy"]
    assert f"frame-ancestors {tied.platform.url}" in policy
    assert f"form-action {tied.platform.url}" in policy
    return re.findall(r'name="JWT" value="([^"]+)"', page.text)


def test_grades_go_only_when_the_teacher_says_and_by_the_gradebooks_settings(tied):
    first, second = play(tied, 36, 18), play(tied, 18)
    sweep()
    assert tied.platform.columns == {}
    send(tied, first, second, out_of=20, missed="missing", floor=10)
    assert tied.platform.grades(TERM) == {"Ada": 15, "Ben": 5, "Cy": 2}
    score = next(iter(tied.platform.scores.values()))
    assert (score["scoreMaximum"], score["gradingProgress"]) == (20, "FullyGraded")
    assert "Sent: 3" in words(tied.page())
    assert re.search(r"Ada 15 Sent .* Ben 5 Sent", column_page(tied))
    heard = len(tied.platform.heard)
    play(tied, 0, 0, 0)
    sweep()
    assert (len(tied.platform.heard), sending.owed().exists()) == (heard, False)


def test_the_same_name_is_the_same_column_also_on_a_later_page_of_them(tied):
    tied.platform.page_size = 1
    tied.platform.add_column({"label": "Something else"})
    first, second = play(tied, 36), play(tied, 0)
    send(tied, first)
    Column.objects.update(url="")
    send(tied, first, second)
    send(tied, second, title="October")
    assert (tied.platform.grades(TERM), tied.platform.grades("October")) == (
        {"Ada": 50},
        {"Ada": 0},
    )


@pytest.mark.parametrize(("everything", "grade"), [(True, 50), (False, 100)])
def test_sending_again_takes_in_later_rounds_if_all_were_picked(tied, everything, grade):
    rounds = [play(tied, 36), play(tied, 36)]
    send(tied, *(rounds if everything else rounds[:1]))
    play(tied, 0), play(tied, 0)
    send_again(tied)
    assert tied.platform.grades(TERM) == {"Ada": grade}


def test_a_preview_and_a_refused_form_send_nothing(tied):
    assert tied.page("grades/").status_code == 200
    tied.add("Dee")
    round_id = play(tied, 36, 18)
    shown = "Ada 100 Ben 50 Cy No grade to send Dee Not on the course’s list"
    assert shown in words(tied.page("grades/"))
    form = POLICY | {"title": "Week 1", "drop_lowest": 0, "rounds": round_id, "out_of": 10}
    assert "Ada 10 Ben 5 " in words(tied.press("grades/", **form))
    refused = send(tied, round_id, title="Week 1", out_of=0)
    assert (refused.status_code, 'value="Week 1"' in refused.text) == (400, True)
    assert not Column.objects.exists()


def test_voiding_sends_the_correction_at_once_and_only_that(tied):
    first, second = play(tied, 36, 18, 9), play(tied, 0)
    send(tied, first, second)
    sent = tied.platform.asked("scores")
    void(tied, second)
    assert tied.platform.grades(TERM) == {"Ada": 100, "Ben": 50, "Cy": 25}
    assert tied.platform.asked("scores") == sent + 1
    void(tied, first, tied.students[1])
    assert tied.platform.grades(TERM) == {"Ada": 100, "Ben": None, "Cy": 25}
    assert "Ben Cleared" in column_page(tied)
    void(tied, first)
    assert set(tied.platform.grades(TERM).values()) == {None}
    void(tied, first, voided=False)
    assert tied.platform.grades(TERM) == {"Ada": 100, "Ben": None, "Cy": 25}


def test_homework_is_sent_as_it_closes_only_once_the_teacher_chooses_that(tied):
    do_and_close(tied, before := homework(tied), 36)
    tied.press("homework/", sends="on", **POLICY | {"out_of": 10, "missed": "missing"})
    later = homework(tied)
    play(tied, 36)
    sweep()
    assert tied.platform.columns == {}
    do_and_close(tied, later, 36, 18)
    assert tied.platform.grades("Homework 2") == {"Ada": 10, "Ben": 5, "Cy": 0}
    assert (len(tied.platform.columns), "Homework 1 Not sent" in words(tied.page())) == (1, True)
    tied.press("homework/send/", homework=before)
    assert tied.platform.grades("Homework 1") == {"Ada": 10, "Ben": 0, "Cy": 0}


def test_homework_follows_the_gradebooks_last_settings_until_it_has_its_own(tied):
    tied.press("homework/", sends="on", **POLICY)  # As the form showed them.
    send(tied, play(tied, 36), out_of=20, full_marks=18)
    do_and_close(tied, homework(tied), 9)
    assert tied.platform.grades("Homework 1") == {"Ada": 10}
    tied.press("homework/", sends="on", **POLICY)
    do_and_close(tied, homework(tied), 9)
    assert tied.platform.grades("Homework 2") == {"Ada": 25}


def test_a_link_to_a_homework_opens_it_and_its_column_gets_the_grades(tied):
    round_id = homework(tied)
    answer = choices(tied)[-1]
    claims = jwt.decode(answer, options={"verify_signature": False})
    assert claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] == "opaque"
    assert claims[f"{CLAIM}deployment_id"] == "1"
    link = tied.platform.take_choice(answer)
    assert (link["title"], link["window"]) == ("Homework 1", {"targetName": "_blank"})
    visit = Visit(tied.platform, tied.learners[0], custom=link["custom"])
    assert visit.landing == f"/rounds/{round_id}/"
    do_and_close(tied, round_id, 18)
    tied.press("homework/send/", homework=round_id)
    assert (tied.platform.grades("Homework 1"), len(tied.platform.columns)) == ({"Ada": 50}, 1)
    assert not tied.platform.take_choice(choices(tied)[-1])["column"]


def test_a_link_to_the_class_brings_the_terms_column(platform):
    tied = Tied(platform, names=["Ada"])
    plain, graded = map(platform.take_choice, choices(tied))
    assert (plain["column"], bool(graded["column"])) == (None, True)
    send(tied, play(tied, 9))
    assert (platform.grades(TERM), len(platform.columns)) == ({"Ada": 25}, 1)


def test_a_link_that_was_copied_to_another_course_opens_nothing_of_the_first(tied):
    about = {"custom": {"homework": homework(tied)}, "course": "course-2"}
    Visit(tied.platform, tied.instructor, **about)
    visit = Visit(tied.platform, tied.learners[0], column=f"{tied.platform.url}/columns/9", **about)
    assert "not set for your class" in words(visit.browser.get(visit.landing))
    assert not Column.objects.exists()


def test_a_learner_cannot_choose(tied):
    visit = Visit(tied.platform, tied.learners[0], choosing=True)
    assert (visit.response.status_code, "JWT" in visit.response.text) == (403, False)


def test_where_no_column_may_be_made_a_links_own_is_used(platform):
    platform.makes_columns = False
    tied = Tied(platform, names=["Ada"])
    send(tied, play(tied, 36))
    assert "does not let the site add a column" in words(tied.page())
    Visit(platform, tied.instructor, column=platform.add_column({"label": "By hand"})["id"])
    send_again(tied)
    assert platform.grades("By hand") == {"Ada": 100}


def test_a_bare_links_column_takes_one_grade_and_no_homework(tied):
    bare = {"column": tied.platform.add_column({"label": "By hand"})["id"]}
    Visit(tied.platform, tied.instructor, **bare)
    do_and_close(tied, round_id := homework(tied), 9)
    tied.press("homework/send/", homework=round_id)
    send(tied, round_id, out_of=4)
    Visit(tied.platform, tied.learners[0], **bare)
    send(tied, round_id, out_of=8, title="Another")
    grades = [tied.platform.grades(label) for label in ("Homework 1", "By hand", "Another")]
    assert grades == [{"Ada": 25}, {"Ada": 1}, {"Ada": 2}]


def test_a_column_goes_by_its_name_through_a_new_class_and_a_new_term(platform):
    tied = Tied(platform, names=["Ada"])
    link = platform.take_choice(choices(tied)[1])
    clicked = {"custom": link["custom"], "column": link["column"]}
    Visit(platform, tied.instructor, **clicked)
    tied.swap_for(Class(["Ada"]))
    tied.import_list()
    send(tied, play(tied, 36))
    terms.start_next(tied.teacher.viewer, tied.id, tied.row.current_term().id, name="Spring")
    Visit(platform, tied.learners[0], **clicked)
    send(tied, spring := play(tied, 9), title="Designer: Spring")
    Term.objects.filter(name="Spring").update(name="Summer")
    send(tied, spring, title="Designer: Summer", out_of=4)
    sent = {each["label"]: platform.grades(each["label"]) for each in platform.columns.values()}
    assert sent == {
        TERM: {"Ada": 100},
        "Designer: Spring": {"Ada": 25},
        "Designer: Summer": {"Ada": 1},
    }


def test_a_swap_warns_that_sent_grades_are_left_as_they_are(tied, other_class):
    other_class.row.teachers.add(tied.teacher.row)
    warning = "stay in the course, and are no longer corrected"
    assert warning not in words(tied.page())
    send(tied, play(tied, 36))
    assert warning in words(tied.page())


def test_the_wrong_person_loses_the_grade_and_the_next_list_gives_the_seat_to_the_right_one(
    platform,
):
    tied = Tied(platform, names=[])
    tied.students = [seat := tied.add("Sam Lee")]
    platform.enrol("Sam Lee", listed={"lis_person_sourcedid": "111"})
    round_id = play(tied, 36)
    tied.import_list()
    send(tied, round_id)
    wrong = seat.row.learners.get()
    for _ in range(2):
        tied.press(f"untie/{seat.id}/", learner=wrong.id)
    editing.change(tied.teacher.viewer, tied.id, seat.id, {"name": "Samuel Lee"})
    platform.enrol("Samuel Lee", listed={"lis_person_sourcedid": "222"})
    tied.import_list()
    sweep()
    assert platform.grades(TERM) == {"Sam Lee": None, "Samuel Lee": 100}
    assert tied.row.students.count() == 2


def test_the_wrong_person_also_loses_a_finished_terms_grade(tied):
    ada = tied.students[0]
    send(tied, play(tied, 36, 18))
    terms.start_next(tied.teacher.viewer, tied.id, tied.row.current_term().id, name="Spring")
    tied.press(f"untie/{ada.id}/", learner=ada.row.learners.get().id)
    sweep()
    assert tied.platform.grades(TERM) == {"Ada": None, "Ben": 50}


def test_nothing_is_sent_for_a_removed_student_until_they_are_back(tied):
    ben = tied.students[1]
    send(tied, round_id := play(tied, 36, 18))
    editing.remove(tied.teacher.viewer, tied.id, ben.id)
    void(tied, round_id)
    sent = tied.platform.asked("scores")
    send_again(tied)
    assert tied.platform.asked("scores") == sent
    editing.bring_back(tied.teacher.viewer, tied.id, ben.id)
    sweep()
    assert tied.platform.grades(TERM) == {"Ada": None, "Ben": None}


def test_canvas_is_told_that_a_grade_is_no_new_attempt(tied):
    claims = {f"{CLAIM}tool_platform": {"product_family_code": "canvas"}}
    Course.objects.update(deployment="")
    Visit(tied.platform, tied.instructor, claims=claims)
    send(tied, play(tied, 36))
    (score,) = tied.platform.scores.values()
    assert score["https://canvas.instructure.com/lti/submission"] == {"new_submission": False}


def test_one_refusal_stops_nobody_else_and_is_not_tried_again_unasked(tied, wait):
    tied.platform.people.remove(ben := tied.learners[1])
    send(tied, play(tied, 36, 18, 9))
    assert tied.platform.grades(TERM) == {"Ada": 100, "Cy": 25}
    assert "Ben 50 Failed The platform answered 403: notapplied" in column_page(tied)
    assert "Course: grades failed" in words(tied.teacher.browser.get(f"/classes/{tied.id}/"))
    wait(3600)
    sweep()
    assert tied.platform.asked("scores") == 3
    tied.platform.people.append(ben)
    send_again(tied)
    assert tied.platform.grades(TERM)["Ben"] == 50
    assert "grades failed" not in words(tied.page())


def test_nothing_is_sent_for_a_leaver_and_a_late_tie_gets_its_grade(tied):
    tied.students.append(tied.add("Di"))
    tied.platform.people.remove(tied.learners[1])
    tied.import_list()
    send(tied, play(tied, 36, 18, 9, 0))
    assert tied.platform.grades(TERM) == {"Ada": 100, "Cy": 25}
    assert column_page(tied).count("Not on the course’s list") == 2
    tied.platform.enrol("Di").subject = "late"
    tied.import_list()
    sweep()
    assert tied.platform.grades(TERM)["Di"] == 0


@pytest.mark.parametrize(
    ("part", "fault", "saying"),
    [
        ("scores", answers(500, "<h1>Oops</h1>"), "answered 500: Internal Server Error"),
        ("scores", answers(403, "403 Forbidden (Rate Limit Exceeded)"), "slow down"),
        ("scores", answers(429), "slow down"),
        ("scores", answers(409, []), "answered 409"),
        ("token", answers(400, {"error": "invalid_client"}), "invalid_client"),
        ("columns", answers(200, "not JSON"), "cannot be read"),
        ("scores", hangs, "did not answer in time"),
        ("columns", drips, "did not answer in time"),
    ],
)
def test_a_fault_that_may_pass_is_shown_and_outwaited(
    platform, wait, impatient, part, fault, saying
):
    tied = Tied(platform, names=["Ada", "Ben"])
    platform.faults[part] = fault
    with impatient(fault in (hangs, drips)):
        send(tied, play(tied, 36, 18))
    said = words(tied.page())
    assert (saying in said, "tries again at" in said, "Waiting: 2" in said) == (True,) * 3, said
    platform.faults.clear()
    wait(sending.FIRST_WAIT)
    sweep()
    assert platform.grades(TERM) == {"Ada": 100, "Ben": 50}
    assert "tries again" not in words(tied.page())


def test_waits_double_up_to_an_hour_and_after_a_day_the_site_gives_up(tied, wait):
    tied.platform.faults["scores"] = answers(503)
    send(tied, play(tied, 36))
    waits = []
    while retry_at := Course.objects.get().retry_at:
        waits.append(seconds := (retry_at - timezone.now()).total_seconds())
        wait(seconds - 1)
        assert not sending.owed().exists()
        wait(1)
        sending.work_on(sending.owed().get().id)
    assert (waits[:3], waits[-1], round(sum(waits) / 3600)) == ([5, 10, 20], 3600, 24)
    assert "tried for a day, and gave up" in column_page(tied)


def test_the_platform_may_ask_for_a_longer_wait(tied, wait):
    tied.platform.faults["scores"] = answers(429, Retry_After="120")
    send(tied, play(tied, 36))
    assert Course.objects.get().retry_at == timezone.now() + timedelta(seconds=120)


def test_a_void_during_an_outage_replaces_what_waits(tied, wait):
    send(tied, round_id := play(tied, 36, 18))
    tied.platform.faults["scores"] = answers(503)
    void(tied, round_id, tied.students[0])
    assert "Ada Waiting The course still has 100." in column_page(tied)
    void(tied, round_id, tied.students[0], voided=False)
    void(tied, round_id, tied.students[1])
    tied.platform.faults.clear()
    wait(60)
    sweep()
    assert tied.platform.grades(TERM) == {"Ada": 100, "Ben": None}


def test_a_score_that_breaks_the_platform_goes_behind_the_others(tied, wait):
    def for_ada(handler):
        return json.loads(handler.body)["userId"] == tied.learners[0].subject and (500, "")

    tied.platform.faults["scores"] = for_ada
    send(tied, play(tied, 36, 18, 9))
    wait(60)
    sweep()
    assert tied.platform.grades(TERM) == {"Ben": 50, "Cy": 25}


def test_a_revoked_token_is_replaced(tied):
    send(tied, play(tied, 36))
    once = iter([(401, "")])
    tied.platform.faults["scores"] = lambda handler: next(once, None)
    send_again(tied)
    assert (tied.platform.asked("token"), Score.objects.get().state) == (2, "sent")


def test_a_deleted_column_comes_back_only_when_the_teacher_sends_again(tied):
    first, second = play(tied, 36, 18), play(tied, 0, 0)
    send(tied, first, second)
    tied.platform.columns.clear()
    void(tied, second)
    assert (tied.platform.columns, "may have been deleted" in words(tied.page())) == ({}, True)
    void(tied, second, voided=False)
    assert tied.platform.columns == {}
    send_again(tied)
    assert tied.platform.grades(TERM) == {"Ada": 50, "Ben": 25}


def test_a_course_is_worked_on_once_at_a_time_and_taken_up_after_a_crash(tied, wait):
    round_id = play(tied, 36)
    Course.objects.update(busy_until=timezone.now() + sending.CLAIM_LASTS)
    send(tied, round_id)
    sweep()
    assert tied.platform.columns == {}
    wait(sending.CLAIM_LASTS.total_seconds())
    sweep()
    assert tied.platform.grades(TERM) == {"Ada": 100}


def test_erasing_a_student_forgets_their_grades(tied):
    send(tied, play(tied, 36, 18))
    erasing.erase(tied.teacher.viewer, tied.id, ids=[tied.students[0].id])
    sweep()
    assert [score.points for score in Score.objects.all()] == [50]
