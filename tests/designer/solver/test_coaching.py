import json

import pytest

from common.grids import Cell
from designer.solver import Coaching, coach
from tests.designer.solver.boards import MIRRORED, STRIPES


def row(number):
    return [Cell(number, col) for col in range(6)]


@pytest.fixture(scope="module")
def thorough():
    return coach(STRIPES, 4, [row(0), row(1) + row(3), row(4), [Cell(5, 5)]])


def test_explanations_die_off_as_cells_are_revealed(thorough):
    alive = [step.alive for step in thorough.steps]
    assert alive == sorted(alive, reverse=True)
    assert alive[0] > alive[-1] >= 1
    assert "Diagonal stripes" in str(thorough.steps[-1].explanations[0].text)


def test_the_first_row_told_most_and_the_last_cell_nothing(thorough):
    assert thorough.told_most == 0
    assert not thorough.steps[0].told_nothing
    assert thorough.steps[-1].told_nothing


def test_it_would_have_paid_to_stop_once_the_rule_was_plain(thorough):
    assert thorough.stop_after == 2
    assert [step.score_if_stopped for step in thorough.steps[1:]] == [18, 12, 11]
    assert "after question 2" in str(thorough.summary)


def test_a_mirror_image_is_a_worse_question_than_a_new_row():
    step = coach(MIRRORED, 4, [row(0) + row(1) + row(2), [Cell(3, 0)], [Cell(3, 5)]]).steps[-1]
    assert step.told_nothing
    assert step.better.row >= 3
    assert str(step.better) in str(step.text)


def test_a_player_who_stopped_early_is_told_so():
    coaching = coach(STRIPES, 4, [[Cell(0, 0)]])
    assert coaching.stop_after is None
    assert "stopped early" in str(coaching.summary)


def test_asking_nothing_has_no_steps():
    coaching = coach(STRIPES, 4, [])
    assert (coaching.steps, coaching.told_most, coaching.stop_after) == ((), None, None)


def test_a_cell_asked_again_tells_nothing():
    again = coach(STRIPES, 4, [[Cell(0, 0)], [Cell(0, 0)]]).steps[1]
    assert (again.bits, again.told_nothing) == (0, True)


def test_coaching_is_stored_whole(thorough):
    stored = json.loads(json.dumps(thorough.to_json()))
    assert Coaching.from_json(stored) == thorough
    with pytest.raises(ValueError, match="version 2"):
        Coaching.from_json({**stored, "version": 2})


def test_one_large_ask_is_not_praised_as_a_good_stop():
    coaching = coach(STRIPES, 4, [row(0) + row(1) + row(4) + row(3)])
    assert "fewer cells at a time" in str(coaching.summary)
