from random import Random
from unittest.mock import Mock, patch

import pytest
from celery import Task
from django.core.cache import cache

from common import grids
from config.celery import app
from designer import solver
from designer.patterns.generator import is_for_practice
from designer.solver import levels
from designer.studio import judging
from designer.studio.tasks import judge_pattern
from live import thinking
from tests.cast import BLANK, STRIPES, settle

CHESSBOARD = ["ABABAB", "BABABA"] * 3


@pytest.fixture
def judged(monkeypatch):
    """The grids that reach the solver."""
    grids, real = [], solver.difficulty
    monkeypatch.setattr(
        solver, "difficulty", lambda grid, *rest: grids.append(list(grid)) or real(grid, *rest)
    )
    return grids


def verdict(person, grid):
    return person.post("patterns/difficulty", grid=grid, symbols=4)["verdict"]


def test_a_formula_answers_with_its_grid(klass):
    answer = klass.students[0].post("patterns/formula", formula="(row + col) % 2", symbols=4)
    assert answer == {"grid": CHESSBOARD}


@pytest.mark.parametrize(
    "formula", ["1 / 0", "9**9**9", "(" * 90 + "1" + ")" * 90, "", "\0", "1+" * 200 + "1"]
)
def test_a_faulty_formula_is_refused_with_a_place(klass, formula):
    refusal = klass.teacher.post("patterns/formula", 400, formula=formula, symbols=4)
    assert refusal["error"] == "invalid"
    assert 0 <= refusal["start"] <= refusal["end"] <= len(formula)


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("formula", {"formula": "row", "symbols": 7}),
        ("formula", {"formula": 3}),
        ("surprise", {"family": "tartan"}),
        ("surprise", {"symbols": 0}),
        ("difficulty", {"grid": BLANK}),
        ("difficulty", {"grid": [".BCDAB", *STRIPES[1:]]}),
    ],
)
def test_bad_input_is_refused(klass, client, route, body):
    assert klass.students[0].post(f"patterns/{route}", 400, **body)["error"] == "invalid"
    assert client.post(f"/api/v1/patterns/{route}", body, "application/json").status_code == 401


def test_a_surprise_has_words_and_never_comes_up_in_practice(klass):
    design = klass.students[0].post("patterns/surprise", symbols=3, family="rings")
    assert set("".join(design["grid"])) <= set("ABC")
    assert design["title"]
    assert design["rule"]
    assert not is_for_practice(tuple(design["grid"]))


def test_the_solver_tells_a_rule_from_noise(klass):
    ada, ben, _ = klass.students
    rng = Random(1)
    noise = ["".join(rng.choices("ABCD", k=6)) for _ in range(6)]
    assert verdict(ada, CHESSBOARD) is verdict(ben, noise) is None
    settle()
    assert verdict(ada, CHESSBOARD)["par"] == solver.play(tuple(CHESSBOARD), 4).score
    assert verdict(ada, CHESSBOARD)["guessable"]
    assert (verdict(ben, noise)["guessable"], verdict(ben, noise)["level"]) == (False, 5)


def test_polls_and_replaced_requests_cost_no_thinking(klass, judged):
    for grid in (STRIPES, CHESSBOARD, STRIPES, CHESSBOARD, CHESSBOARD):
        verdict(klass.students[0], grid)
    settle()
    assert judged == [CHESSBOARD]
    route = app.amqp.router.route({}, judge_pattern.name, task_type=judge_pattern)
    assert route["queue"].name == thinking.QUEUE


def test_a_verdict_lines_up_among_the_moves_only_while_verdicts_are_passed_over(klass):
    def priorities_of_asking(person):
        sent = []
        with patch.object(Task, "apply_async", lambda task, *_, **__: sent.append(task.priority)):
            verdict(person, STRIPES)
            settle()
        return sent

    ada, ben, cy = klass.students
    assert priorities_of_asking(ada) == priorities_of_asking(ben) == [thinking.Thought.priority]
    assert priorities_of_asking(ada) == [thinking.UrgentThought.priority]
    assert priorities_of_asking(ada) == []

    with patch.object(judging, "PASSED_OVER_SECONDS", 3600):
        verdict(cy, CHESSBOARD)
        settle()
    assert priorities_of_asking(ben) == []
    cache.delete(judging.HAD_A_TURN)
    verdict(ben, STRIPES)
    settle()
    assert verdict(ben, STRIPES)["guessable"]


def test_a_quick_answer_does_not_give_away_the_teachers_grid(klass):
    verdict(klass.teacher, CHESSBOARD)
    settle()
    assert verdict(klass.teacher, CHESSBOARD)
    assert verdict(klass.students[0], CHESSBOARD) is None


def test_a_repainted_cell_saves_thinking_for_its_own_designer_alone(klass, monkeypatch):
    ada, ben, _ = klass.students
    asked = {step.cell for step in solver.play(tuple(CHESSBOARD), 4).steps}
    unasked = next(cell for cell, _ in grids.cells(tuple(CHESSBOARD)) if cell not in asked)
    repainted = list(grids.filled(tuple(CHESSBOARD), {unasked: "C"}))
    verdict(ada, CHESSBOARD)
    settle()
    monkeypatch.setattr(levels, "decide", decide := Mock(wraps=levels.decide))
    for person, decisions in ((ada, 0), (ben, len(asked) + 1 - levels.OPENING_MOVES)):
        verdict(person, repainted)
        settle()
        assert decide.call_count == decisions
    assert verdict(ada, repainted) == verdict(ben, repainted) != verdict(ada, CHESSBOARD)


@pytest.mark.parametrize("way_out", ["hand-in", "close"])
def test_a_guess_at_a_round_that_counts_gets_no_verdict(klass, judged, way_out):
    ada, round = klass.students[0], klass.start_round()
    ada.post(f"{round}/ask", cells=["a1"])
    assert ada.post("patterns/difficulty", 409, grid=STRIPES)["error"] == "not_open"
    settle()
    assert judged == []
    (ada if way_out == "hand-in" else klass.teacher).post(f"{round}/{way_out}", grid=STRIPES)
    verdict(ada, STRIPES)
    settle()
    assert judged == [STRIPES]


def test_a_warm_up_or_an_untouched_sheet_does_not_hold_verdicts_back(klass):
    ada = klass.students[0]
    ada.post(f"{klass.start_round(counts=False)}/ask", cells=["a1"])
    ada.post(f"{klass.start_round()}/draft", grid=BLANK)
    verdict(ada, STRIPES)
    settle()
    assert verdict(ada, STRIPES)
