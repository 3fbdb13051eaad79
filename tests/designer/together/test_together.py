from random import Random

import pytest

from classroom.models import Result
from classroom.sample import cast
from classroom.students import erasing
from designer import sample
from designer.models.rounds import Round
from designer.models.together import Vote
from designer.patterns.pattern import Design
from designer.together import starting
from tests.cast import BLANK, STRIPES, Class, settle, sweep


@pytest.fixture
def round(klass):
    return starting.start(klass.teacher.viewer, klass.id, Design(tuple(STRIPES), 4))


def at_wall(klass, path, status=200, **body):
    return klass.teacher.post(f"{path}?as=projector", status, **body)


def test_with_no_students_the_site_hides_a_pattern_that_no_screen_shows(db):
    klass = Class([])
    fields = {"difficulty": "easy", "given": "row", "key": "once"}
    for _ in range(2):
        wall = klass.teacher.browser.post(f"/classes/{klass.id}/together/new/", fields, follow=True)
    round = Round.objects.get()
    path = f"rounds/{round.id}"
    assert wall.context["view"]["sheet"]["revealed"] == (round.pattern[0], *BLANK[1:])
    for text in (wall.text, klass.teacher.browser.get(f"/{path}/").text):
        assert round.rule not in text
    assert klass.teacher.get(path)["solution"] is None
    at_wall(klass, f"{path}/ask", cells=["a2"])
    at_wall(klass, f"{path}/hand-in", grid=round.pattern)
    settle()
    sweep()
    view = klass.teacher.get(f"{path}?as=projector")
    assert (view["score"], view["results"], view["par"] <= 30) == (29, [], True)
    assert not Result.objects.exists()
    assert "0 students" in klass.teacher.browser.get(f"/classes/{klass.id}/students/").text


def test_students_vote_and_the_wall_shows_the_vote_before_the_cell(klass, round):
    ada, ben, cy = klass.students
    poll, path = f"polls/{round.id}", f"rounds/{round.id}"
    assert ada.get(f"classes/{klass.id}")["here"] == round.id
    ada.post(f"{poll}/vote", 409, cell="c1", mark="A")
    at_wall(klass, f"{poll}/pick", cell="c1")
    for student, mark in ((ada, "C"), (ada, "A"), (ben, "A"), (cy, "C")):
        view = student.post(f"{poll}/vote", cell="c1", mark=mark)
        assert (view["own"], view["tally"]) == (mark, None)
    for mark in ("E", "AB", ""):
        ada.post(f"{poll}/vote", 400, cell="c1", mark=mark)
    assert at_wall(klass, f"{poll}/show")["tally"] == {"A": 2, "C": 1}
    cy.post(f"{poll}/vote", 409, cell="c1", mark="A")
    at_wall(klass, f"{path}/ask", cells=["c1"])
    assert ben.get(path)["sheet"]["questions"][0]["predictions"] == {"c1": "A"}
    at_wall(klass, f"{poll}/pick", 400, cell="c1")
    assert at_wall(klass, f"{poll}/pick", cell="d1")["voters"] == 0


def test_a_tie_predicts_nothing_and_an_erased_students_vote_goes(klass, round):
    poll = f"polls/{round.id}"
    at_wall(klass, f"{poll}/pick", cell="a1")
    for student, mark in zip(klass.students, "AAB", strict=True):
        student.post(f"{poll}/vote", cell="a1", mark=mark)
    erasing.erase(klass.teacher.viewer, klass.id, ids=[klass.students[0].id])
    assert at_wall(klass, f"{poll}/show")["tally"] == {"A": 1, "B": 1}
    assert klass.teacher.get(f"rounds/{round.id}")["sheet"]["draft"] == BLANK


def test_only_its_teacher_plays_the_sheet_and_no_teacher_plays_another(klass, round, other_class):
    ada, ask = klass.students[0], f"rounds/{round.id}/ask"
    ada.post(ask, 403, cells=["a1"])
    ada.post(f"polls/{round.id}/pick", 403, cell="a1")
    other_class.teacher.post(ask, 404, cells=["a1"])
    klass.teacher.post(f"{klass.start_round(suspend_others=True)}/ask", 403, cells=["a1"])
    at_wall(klass, ask, 409, cells=["a1"])


def test_made_up_students_vote(klass, round):
    klass.row.students.admitted().update(bot_strength="3")
    bots = {each.id: cast.as_bot(each) for each in klass.row.students.admitted()}
    at_wall(klass, f"polls/{round.id}/pick", cell="a1")
    rng = Random(1)
    for _ in range(8):
        for move in sample.moves_due(round.activity, bots, rng):
            move()
    assert Vote.objects.count() == 3
