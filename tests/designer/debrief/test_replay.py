import pytest

from designer import solver
from designer.debrief import tasks
from designer.models.debrief import CoachNotes
from designer.models.rounds import Sheet
from tests.cast import STRIPES, settle, settle_counting_tasks
from tests.designer.debrief.rounds import page, played, three_sheets


def test_the_coach_is_asked_once_and_its_notes_are_kept(klass, monkeypatch):
    ada, round_id = klass.students[0], three_sheets(klass)
    for _ in range(3):
        assert "is looking at this sheet" in page(ada, "replay", round_id, ada.id).text
    assert settle_counting_tasks() == 1
    expected = solver.coach(tuple(STRIPES), 4, Sheet.objects.get(student=ada.id).questions)
    monkeypatch.setattr(solver, "coach", lambda *_: pytest.fail("Asked again."))
    response = page(klass.teacher, "replay", round_id, ada.id)
    settle()
    assert response.context["coaching"] == expected
    assert "Question 2 told the most" in response.text
    assert response.context["tally"] == {"right": 33, "revealed": 3}


def test_the_coach_names_the_question_that_told_nothing(klass):
    ada = klass.students[0]
    questions = ["a1 b1 c1 d1 e1 f1", "a2 b3 c4 d5 e6 f2 a6 c2 e3 b5", "d3"]
    round_id = played(klass, {ada: (questions, STRIPES, "")})
    page(ada, "replay", round_id, ada.id)
    settle()
    assert "Question 3 told nothing" in page(ada, "replay", round_id, ada.id).text


def test_a_student_replays_only_their_own_sheet(klass, other_class):
    ada, ben, _ = klass.students
    round_id = three_sheets(klass)
    assert f"/replay/{ada.id}/" in page(ada, "round", round_id).text
    assert f"/replay/{ada.id}/" in page(klass.teacher, "round", round_id).text
    for outsider in (ben, other_class.teacher, other_class.students[0]):
        page(outsider, "replay", round_id, ada.id, status=404)
    klass.teacher.post(f"rounds/{round_id}/hide", pattern=True)
    page(ada, "replay", round_id, ada.id, status=409)
    page(klass.teacher, "replay", round_id, ada.id)


def test_nothing_in_a_round_in_progress_reaches_the_solver(klass):
    ada, path = klass.students[0], klass.start_round()
    round_id = path.removeprefix("rounds/")
    ada.post(f"{path}/ask", cells=["a1"])
    ada.post(f"practice/{round_id}/hint", status=404)
    ada.post(f"{path}/hand-in", grid=STRIPES)
    page(ada, "replay", round_id, ada.id, status=409)
    page(klass.teacher, "replay", round_id, ada.id, status=409)
    tasks.coach_sheet(Sheet.objects.get().id)
    settle()
    assert not CoachNotes.objects.exists()
