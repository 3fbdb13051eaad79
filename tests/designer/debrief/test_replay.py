import re

import pytest

from designer import solver
from designer.debrief import tasks
from designer.models.debrief import CoachNotes
from designer.models.rounds import Sheet
from tests.cast import STRIPES, settle, settle_counting_tasks
from tests.designer.debrief.rounds import page, three_sheets
from tests.designer.solver.test_coaching import VERSION_1


def coached(student, round_id):
    page(student, "replay", round_id, student.id)
    settle()
    return page(student, "replay", round_id, student.id).text


def before_more(html):
    main = html[html.index('id="replay"') :]
    return re.sub(r"<details.*?</details>|<[^>]*>", " ", main, flags=re.DOTALL)


def test_the_coach_is_asked_once_and_its_notes_are_kept(klass, monkeypatch):
    ada, round_id = klass.students[0], three_sheets(klass)
    klass.set(age=16)
    for _ in range(3):
        assert "is looking at this sheet" in page(ada, "replay", round_id, ada.id).text
    assert settle_counting_tasks() == 1
    sheet = solver.PlayedSheet(Sheet.objects.get(student=ada.id).play)
    expected = solver.coach(tuple(STRIPES), 4, sheet, 14)
    monkeypatch.setattr(solver, "coach", lambda *_: pytest.fail("Asked again."))
    response = page(klass.teacher, "replay", round_id, ada.id)
    settle()
    assert response.context["coaching"] == expected
    assert response.text.count("Try this next time") == 1
    assert response.context["tally"] == {"right": 33, "revealed": 3}


def test_a_team_is_praised_for_a_surprise_and_the_figures_are_behind_more(klass):
    ada, ben, _ = klass.students
    path = klass.start_round(teams=[[ada.id, ben.id]], given=["a1", "b1"])
    ada.post(f"{path}/ask", cells=["c1"], predictions={"c1": "A"})
    ben.post(f"{path}/ask", cells=["a2"], predictions={"a2": "A"})
    ben.post(f"{path}/draft", grid=STRIPES)
    klass.teacher.post(f"{path}/close")
    settle()
    for member in (ada, ben):
        html = coached(member, path.removeprefix("rounds/"))
        shown = before_more(html)
        assert "c1 surprised you" in shown
        assert "you changed your mind" in shown
        assert "Every guess was right" in shown
        assert not re.search(r"%|bits|still fit|\[[A-F]\]", shown)
        assert re.search(r"\d%", html)


def test_an_old_sheets_notes_open_in_its_language_until_it_is_coached_afresh(klass):
    ada, path = klass.students[0], klass.start_round()
    ada.post(f"{path}/ask", cells=["a1"])
    ada.post(f"{path}/hand-in", grid=STRIPES)
    klass.teacher.post(f"{path}/close")
    settle()
    round_id = path.removeprefix("rounds/")
    CoachNotes.objects.create(sheet=Sheet.objects.get(), coaching=VERSION_1)
    old = [VERSION_1["summary"]["message"], VERSION_1["steps"][0]["text"]["message"]]
    html = page(ada, "replay", round_id, ada.id).text
    assert all(each in html and each not in before_more(html) for each in old)
    klass.set(language="es")
    assert not any(each in page(ada, "replay", round_id, ada.id).text for each in old)
    klass.set(language="en")
    html = coached(ada, round_id)
    assert "Try this next time" in html
    assert not any(each in html for each in old)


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
