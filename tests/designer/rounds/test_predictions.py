from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.teams import grouping
from designer.homework.running import set_homework
from designer.models.rounds import Round, Sheet
from designer.patterns.pattern import Design
from tests.cast import BLANK, STRIPES, settle, sweep
from tests.designer.debrief.rounds import page


def test_the_guess_in_a_cell_that_is_asked_for_is_its_prediction(klass, wait):
    ada, path = klass.students[0], klass.start_round()
    ada.post(f"{path}/draft", cells={"a1": "A", "b1": "A", "c1": "A", "f6": "B"})
    first = timezone.now()
    ada.post(f"{path}/ask", cells=["b1", "a1", "e1"])
    wait(75)
    unsaved = {"c1": ".", "d1": "D", "a1": "C", "f5": "A"}
    sheet = ada.post(f"{path}/ask", cells=["a1", "c1", "d1"], predictions=unsaved)["sheet"]
    times = [question.pop("at") for question in sheet["questions"]]
    assert sheet["questions"] == [
        {"cells": ["a1", "b1", "e1"], "predictions": {"a1": "A", "b1": "A"}},
        {"cells": ["c1", "d1"], "predictions": {"d1": "D"}},
    ]
    assert [at[:19] for at in times] == [at.isoformat()[:19] for at in (first, timezone.now())]
    klass.teacher.post(f"{path}/close")
    settle()
    assert ada.get(path)["score"] == 1
    replay = page(ada, "replay", path.removeprefix("rounds/"), ada.id).text
    for words in ("As predicted: a1", "A surprise: b1", "1:15 after the first question"):
        assert words in replay


@pytest.mark.parametrize("predictions", [{"a1": "E"}, {"z9": "A"}, {"a1": "AB"}, ["a1"]])
def test_a_bad_prediction_reveals_nothing(klass, predictions):
    ada, path = klass.students[0], klass.start_round()
    ada.post(f"{path}/ask", 400, cells=["a1"], predictions=predictions)
    assert ada.get(path)["sheet"]["revealed"] == BLANK


def test_questions_from_before_times_were_kept_have_none(klass):
    ada, path = klass.students[0], klass.start_round()
    ada.post(f"{path}/ask", cells=["a1"])
    Sheet.objects.update(asked_at=())
    old, new = ada.post(f"{path}/ask", cells=["b1"])["sheet"]["questions"]
    assert (old["at"], bool(new["at"])) == (None, True)


def test_on_a_turned_copy_they_are_as_the_student_made_them(klass):
    closes, ada = timezone.now() + timedelta(days=1), klass.students[0]
    round = set_homework(klass.teacher.viewer, klass.id, Design(tuple(STRIPES), 4), closes=closes)
    ada.post(f"rounds/{round.id}/draft", cells={})
    Sheet.objects.update(quarters=1, shuffle="BCDAEF")
    view = ada.post(f"rounds/{round.id}/ask", cells=["b1", "a3"], predictions={"a3": "D"})
    (question,) = view["sheet"]["questions"]
    assert (question["cells"], question["predictions"]) == (["b1", "a3"], {"a3": "D"})
    assert view["sheet"]["revealed"][2][0] == "D"


def test_given_cells_are_on_every_sheet_score_nothing_and_make_nobody_present(klass):
    ada, ben, _ = klass.students
    path = klass.start_round(given=["a1", "b1", "a1"])
    assert ben.get(path)["sheet"]["revealed"] == ["AB....", *BLANK[1:]]
    assert ben.post(f"{path}/ask", cells=["a1"])["sheet"]["questions"] == []
    ada.post(f"{path}/ask", cells=["b1", "c1"])
    ada.post(f"{path}/hand-in", grid=["...DAB", *STRIPES[1:]])
    klass.teacher.post(f"{path}/close")
    settle()
    sweep()
    (result,) = klass.teacher.get(path)["results"]
    assert (result["student"], result["score"], result["asked"]) == (ada.id, 33, 1)


def test_the_machine_gets_the_same_head_start(klass):
    all_but_one = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"][1:]
    path = klass.start_round(given=all_but_one)
    klass.teacher.post(f"{path}/close")
    settle()
    sweep()
    assert klass.teacher.get(path)["par"] == 1
    for given in ([*all_but_one, "a1"], ["g7"]):
        klass.teacher.post(f"classes/{klass.id}/rounds", 400, grid=STRIPES, given=given)


def test_the_form_gives_cells_takes_the_teams_and_paces_the_reveal(klass):
    def start(**fields):
        fields["design-grid"] = " ".join(STRIPES)
        klass.teacher.browser.post(f"/classes/{klass.id}/rounds/new/", fields)
        round = Round.objects.latest("created_at")
        return len(round.given), round.sheets.exclude(team="").count(), round.shown

    grouping.move(klass.teacher.viewer, klass.id, ids=[s.id for s in klass.students], to="new")
    assert start(given="2", in_teams="on") == (12, 3, Round.Shown.THEORIES)
    klass.set(paces_reveals=False)
    assert start(given="row") == (6, 0, Round.Shown.ALL)


def test_the_teacher_sees_who_is_stuck_or_surprised_only_on_request(klass, wait):
    ada, ben, cy = klass.students
    path = klass.start_round()
    wait(80)
    ada.post(f"{path}/ask", cells=["a1", "b1"], predictions={"a1": "A", "b1": "A"})
    ben.get(path)
    wait(15)

    def marked(mark):
        sheets = klass.teacher.get(f"{path}/sheets")["sheets"]
        assert sheets[ada.id]["tests"] == {"a1": True, "b1": False}
        return {student for student in sheets if sheets[student][mark]}

    assert (marked("stuck"), marked("surprised")) == ({ben.id}, {ada.id})  # Cy is not here.
    wait(10)
    assert marked("surprised") == set()
    klass.teacher.post(f"{path}/pause")
    assert marked("stuck") == set()
    assert "revealed" not in str(klass.teacher.get(path))
    cy.get(f"{path}/sheets", 403)
    klass.teacher.get(f"{path}/sheets?as=projector", 403)
    evidence = klass.teacher.get(f"{path}?as=projector")["evidence"]
    assert evidence == {"given": BLANK, "asked": {"a1": 1, "b1": 1}} | {
        "predictions": 2,
        "surprises": 1,
    }


def test_a_message_reaches_everyone_or_one_sheet_and_makes_nobody_present(klass, wait):
    ada, ben, cy = klass.students
    path = klass.start_round(teams=[[ada.id, ben.id]])

    def told():
        return [(each.get(path)["note"] or {}).get("text") for each in klass.students]

    klass.teacher.post(f"{path}/tell", text="Try a corner", student=ada.id)
    assert told() == ["Try a corner", "Try a corner", None]
    wait(1)
    klass.teacher.post(f"{path}/tell", text="Two <b>minutes")
    wait(1)
    klass.teacher.post(f"{path}/tell", text="Begin", student=cy.id)
    assert told() == ["Two <b>minutes", "Two <b>minutes", "Begin"]
    for text in (" ", "x" * 141):
        klass.teacher.post(f"{path}/tell", 400, text=text)
    klass.teacher.post(f"{path}/close")
    settle()
    assert klass.teacher.get(path)["results"] == []
