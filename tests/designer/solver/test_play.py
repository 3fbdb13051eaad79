from dataclasses import replace
from functools import partial
from random import Random

import pytest

from common.grids import at, filled
from common.refusals import Invalid
from designer.rules.grid import BLANK
from designer.solver import Ask, HandIn, Playthrough, bot_decide, decide, difficulty, hint, play
from tests.designer.solver.boards import MIRRORED, NOISE, STRIPES, TIMES_TABLE, referee


@pytest.fixture(scope="module")
def played():
    return play(STRIPES, 4)


def test_stripes_are_found_in_a_few_questions(played):
    assert played.grid == STRIPES
    assert played.score == 36 - len(played.steps) >= 26
    assert all(step.answer == at(STRIPES, step.cell) for step in played.steps)
    assert played.steps[-1].guess == played.grid


def test_par_is_what_the_solver_scores_against_any_referee(played):
    assert referee(partial(decide, symbols=4), STRIPES) == played.score


def test_a_playthrough_is_stored_whole(played):
    for each in (played, play(NOISE, 4), replace(played, steps=())):
        assert Playthrough.unpack(each.pack()) == each
    with pytest.raises(ValueError, match="version 3"):
        Playthrough.unpack(b"\3" + played.pack()[1:])


def test_recalled_moves_change_no_verdict(played):
    recalled = difficulty(STRIPES, 4).moves
    repainted = filled(
        STRIPES, {played.steps[2].cell: "A" if played.steps[2].answer != "A" else "B"}
    )
    for pattern in (STRIPES, repainted, MIRRORED):
        assert difficulty(pattern, 4, recalled) == difficulty(pattern, 4)
        assert difficulty(pattern, 4, recalled).par == play(pattern, 4).score


def test_only_a_whole_pattern_can_be_played():
    with pytest.raises(Invalid, match="36 are still empty"):
        play(BLANK, 4)


def test_a_sheet_with_nothing_hidden_is_handed_in():
    assert decide(NOISE, 4).grid == NOISE


def test_stripes_are_easier_than_a_freehand_mirror_and_noise_is_unguessable():
    stripes, mirrored, noise = (difficulty(each, 4) for each in (STRIPES, MIRRORED, NOISE))
    assert stripes.level < mirrored.level < noise.level == 5
    assert [stripes.guessable, mirrored.guessable, noise.guessable] == [True, True, False]


def test_a_hint_names_the_solvers_own_question():
    nudge = hint(BLANK, 4)
    assert decide(BLANK, 4) == Ask((nudge.cell,))
    assert str(nudge.cell) in str(nudge.text)


def test_the_hint_is_to_stop_once_the_rule_is_plain():
    known = (*STRIPES[:5], "......")
    assert hint(known, 4).cell is None
    assert isinstance(decide(known, 4), HandIn)


def test_stronger_bots_score_more():
    totals = []
    for strength in (1, 2, 3):
        bot = partial(bot_decide, symbols=4, strength=strength, rng=Random(0))
        # Several times each, since a pupil is now and then taken in by a coincidence.
        totals.append(sum(referee(bot, each) for each in (STRIPES, TIMES_TABLE, MIRRORED) * 4))
    assert totals[0] < totals[1] < totals[2]


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_a_bot_hands_in_a_sheet_with_nothing_hidden(strength):
    assert bot_decide(NOISE, 4, strength, Random(0)).grid == NOISE


def test_there_is_no_fourth_strength():
    with pytest.raises(Invalid, match="1, 2 or 3"):
        bot_decide(BLANK, 4, 4, Random(0))
