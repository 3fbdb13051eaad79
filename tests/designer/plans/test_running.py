from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.lessons.running import end_lesson
from designer.models.rounds import Round
from designer.models.tables import TableGame
from designer.patterns.fingerprint import fingerprint
from designer.plans import course, library
from designer.plans.plan import Kind, Plan, Step
from designer.templatetags.patterns import pattern
from pattern_games.models import Match
from tests.cast import Class, settle, sweep
from tests.designer.plans.teaching import EVERY_KIND, STAIRS, Teaching, connect


@pytest.fixture
def lesson(klass):
    connect(klass.students)
    return Teaching(klass)


def here(student):
    view = student.get(f"classes/{student.row.classroom_id}")
    return next((each["kind"] for each in view["activities"] if each["id"] == view["here"]), None)


def hand_in(lesson, student):
    student.post(f"{lesson.round}/hand-in", grid=lesson.row.activity.round.pattern, rule="Steps")


def test_next_alone_takes_a_class_through_every_kind_of_step(lesson, klass):
    ada = klass.students[0]
    assert (lesson.next(), here(ada)) == ("Together", "round")
    assert ada.get(lesson.round)["sheet"]["revealed"][0] == "BAAAAA"
    assert lesson.next() == "Close the round"
    assert lesson.next() == "Round"
    assert ada.get(lesson.round)["deadline"]
    hand_in(lesson, ada)
    assert "1 has handed in." in lesson.page
    assert lesson.next() == "Close the round"
    assert ada.get(lesson.round)["solution"] is None
    assert [lesson.next() for _ in range(4)] == [
        f"Reveal: {slide}" for slide in ("Our rules", "Pattern", "Marks", "Podium")
    ]
    assert ada.get(lesson.round)["score"] == 36
    assert (lesson.next(), here(ada)) == ("Question to discuss", None)
    assert "How many cells are enough?" in lesson.wall
    assert (lesson.next(), here(ada)) == ("Tables", "game")
    assert (lesson.next(), here(ada)) == ("Match", "match")
    assert TableGame.objects.get().is_suspended
    assert set(Match.objects.values_list("game", flat=True)) == {"dominoes"}
    assert (lesson.next(), here(ada)) == ("Exit question", "question")
    assert "What surprised you?" in lesson.wall
    assert (lesson.next(), here(ada)) == ("Homework", None)
    homework = Round.objects.get(mode="homework")
    assert (homework.status, homework.needs_rule, homework.disguised) == ("open", True, True)
    assert (homework.deadline.date() - timezone.now().date(), homework.deadline.hour) == (
        timedelta(days=3),
        18,
    )
    assert lesson.next() == "Finish the lesson"
    assert lesson.row.finished_at
    assert lesson.row.classroom.wall == ""
    assert not course.to_come(klass.id)


def test_a_second_press_or_an_old_tab_does_nothing(lesson):
    for _ in range(5):
        seen = lesson.seen
        assert lesson.press(seen=seen) == ""
        after = lesson.seen
        assert "already moved on" in lesson.press(seen=seen)
        assert lesson.seen == after


def test_a_button_that_said_close_does_not_reveal_what_the_timer_has_closed(lesson, wait):
    lesson.go_to(Kind.ROUND)
    seen = lesson.seen
    wait(301)
    sweep()
    assert "already moved on" in lesson.press(seen=seen)
    assert Round.objects.get().shown == Round.Shown.THEORIES


def test_another_tab_is_sent_to_follow_the_new_round(lesson):
    old = lesson.row.get_absolute_url()
    assert lesson.browser.get(old, HTTP_X_REGIONS="1").status_code == 200
    lesson.next()
    assert lesson.browser.get(old, HTTP_X_REGIONS="1").url == lesson.row.get_absolute_url()


def test_asking_who_is_busy_names_them_and_changes_nothing(lesson):
    lesson.go_to(Kind.TABLES)
    seen = lesson.seen
    answer = lesson.browser.post(f"{lesson.path}go/", {"seen": seen, "ask_who_is_busy": "yes"})
    assert "Ada, Ben, Cy are playing Table 1" in answer.json()["message"]
    assert lesson.seen == seen
    assert not Match.objects.exists()


@pytest.mark.parametrize("kind", [Kind.TABLES, Kind.MATCH])
def test_a_step_that_cannot_start_says_why_and_can_be_skipped(klass, kind):
    lesson = Teaching(klass)
    assert "No student is connected" in lesson.go_to(kind)
    assert lesson.row.step is None
    assert lesson.go_to(Kind.EXIT_QUESTION) == ""


def test_a_match_of_a_game_that_is_switched_off_says_so(lesson, settings):
    settings.GAMES_OFF = ["dominoes"]
    assert "no matches of “dominoes”" in lesson.go_to(Kind.MATCH)


@pytest.mark.parametrize("place", ["8", "-1", "x", "²", "9" * 5000])
def test_there_is_no_going_to_a_step_that_is_not_there(lesson, place):
    assert "no such step" in lesson.press(step=place)


def test_skipping_out_of_a_round_scores_it_and_shows_its_results(lesson, klass):
    lesson.go_to(Kind.ROUND)
    round = lesson.round
    hand_in(lesson, klass.students[0])
    lesson.go_to(Kind.DISCUSSION)
    assert klass.students[0].get(round)["results"][0]["score"] == 36
    assert "How many cells" in lesson.wall


def test_a_repeat_counts_only_if_nobody_had_begun(lesson, klass):
    lesson.go_to(Kind.ROUND)
    lesson.go_to(Kind.ROUND)
    assert lesson.row.activity.counts
    hand_in(lesson, klass.students[0])
    lesson.go_to(Kind.ROUND)
    assert not lesson.row.activity.counts


@pytest.mark.parametrize("by", ["leaving", "the bell"])
def test_a_class_keeps_its_place_and_its_sheets(lesson, klass, by):
    lesson.go_to(Kind.ROUND)
    klass.students[0].post(f"{lesson.round}/ask", cells=["a1"])
    if by == "leaving":
        lesson.browser.post(f"{lesson.path}leave/")
    else:
        end_lesson(klass.teacher.viewer, klass.id)
    assert klass.teacher.get(lesson.round)["status"] == "paused"
    for page in ("/classes/", f"/classes/{klass.id}/"):
        assert "Step 2 of 7" in klass.teacher.browser.get(page).text
    assert lesson.next() == "Resume the round"
    assert klass.students[0].get(lesson.round)["sheet"]["revealed"][0] == "B....."


def test_each_class_has_its_own_place_and_its_own_copy(klass):
    source = library.add(klass.teacher.viewer, EVERY_KIND).id
    classes = [klass, *(Class(["Oz"], klass.teacher) for _ in range(4))]
    lessons = [Teaching(each, source=source) for each in classes]
    for each in lessons:
        assert each.row.step is None
        each.go_to(Kind.ROUND)
    grids = [each.row.activity.round.pattern for each in lessons]
    assert len(set(grids)) == 5
    for each, grid in zip(lessons, grids, strict=True):
        assert pattern(grid) in each.browser.get(f"{each.path}plan/").text
    assert {fingerprint(grid) for grid in grids} == {fingerprint(STAIRS.grid)}


def test_an_edit_reaches_only_classes_that_have_not_begun(lesson, klass):
    later = Teaching(Class(["Oz"], klass.teacher), source=lesson.source)
    lesson.next()
    library.remove_step(klass.teacher.viewer, lesson.source, 0, seen=1)
    library.delete(klass.teacher.viewer, lesson.source)
    assert "Step 1 of 7" in lesson.page
    assert later.next() == "Round"


def test_without_paced_reveals_next_goes_straight_on(lesson, klass):
    klass.set(paces_reveals=False)
    lesson.go_to(Kind.ROUND)
    assert [lesson.next(), lesson.next()] == ["Close the round", "Question to discuss"]


def test_the_wall_never_shows_notes_or_patterns_and_text_stays_text(klass):
    asked = Step(Kind.DISCUSSION, 1, "<i>Secret</i>", question="<b>Why?</b>")
    lesson = Teaching(klass, Plan("Plan", steps=(asked, EVERY_KIND.steps[1])))
    lesson.next()
    assert "&lt;b&gt;Why?" in lesson.wall
    assert "Secret" not in lesson.wall
    assert "Stairs" not in lesson.wall
    assert "&lt;i&gt;Secret" in lesson.browser.get(lesson.path).text


def test_giving_a_plan_to_several_classes_twice_gives_it_once(klass, other_class):
    second = Class(["Oz"], klass.teacher)
    path = library.add(klass.teacher.viewer, EVERY_KIND).get_absolute_url()
    for _ in range(2):
        klass.teacher.browser.post(path, {"classes": [klass.id, second.id]})
    assert klass.teacher.browser.post(path, {"classes": [other_class.id]}).status_code == 400
    assert [len(course.to_come(each.id)) for each in (klass, second, other_class)] == [1, 1, 0]


def test_the_next_lesson_is_the_one_under_way_or_else_the_first_given(klass):
    first, second = (Teaching(klass, replace(EVERY_KIND, title=title)) for title in "AB")
    assert course.NEXT.first(klass.id).id == first.id
    second.next()
    assert course.NEXT.first(klass.id).id == second.id
    for each in (second, first):
        each.browser.post(f"{each.path}take-off/")
        settle()
    assert list(klass.row.lessons.exclude(finished_at=None)) == [second.row]
    assert course.NEXT.first(klass.id) is None
