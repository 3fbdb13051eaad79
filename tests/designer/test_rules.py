from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import grids
from common.grids import Cell
from common.ranks import ranks
from designer.rules import sheet as rules
from designer.rules.disguise import Disguise
from designer.rules.scores import designer_score, sheet_score


def grids_of(marks):
    return st.tuples(*[st.text(marks, min_size=6, max_size=6)] * 6)


patterns, drafts = grids_of("ABCD"), grids_of("ABCD.")
cells = st.builds(Cell, st.integers(0, 5), st.integers(0, 5))
questions = st.lists(st.lists(cells, max_size=8), max_size=6)


def asked(questions, play=None):
    play = play or rules.Play()
    for question in questions:
        play = rules.ask(play, question)
    return play


@pytest.mark.parametrize(
    ("scores", "gave_up", "designer"),
    [
        ([18, 15, 14], 0, 8),
        ([18, 15, -2], 0, 40),
        ([12, 7, 0], 1, 19),
        ([12, 0, 0], 2, 9),
        ([0, 0, 0], 3, -25),
        ([30], 0, 0),
        ([], 0, 0),
    ],
)
def test_the_designer_scores_twice_the_gap_less_the_cost_of_giving_up(scores, gave_up, designer):
    assert designer_score(scores, gave_up=gave_up) == designer


def test_equal_totals_share_a_rank():
    assert ranks([5, 9, 1, 5]) == [2, 1, 4, 2]


@given(patterns, questions)
def test_a_perfect_sheet_scores_a_point_for_each_cell_not_asked(pattern, questions):
    play = rules.hand_in(asked(questions), pattern, blanks=False)
    distinct = {cell for question in questions for cell in question}
    assert sheet_score(play, pattern) == play.best_score_open == 36 - len(distinct)


@given(patterns, questions)
def test_a_wholly_wrong_sheet_loses_a_point_for_each_cell_not_asked(pattern, questions):
    play = rules.hand_in(asked(questions), ("EEEEEE",) * 6, blanks=False)
    assert sheet_score(play, pattern) == -play.best_score_open


@given(patterns, drafts, questions)
def test_no_cell_is_both_revealed_and_guessed_whichever_came_first(pattern, draft, questions):
    play = asked(questions, rules.guess(rules.Play(), draft))
    assert play == replace(rules.guess(asked(questions), draft), predictions=play.predictions)
    assert play.predictions == rules.revealed(play, draft)
    for cell, mark in grids.cells(rules.revealed(play, pattern)):
        assert (mark != ".") == (cell in play.asked)
        assert mark == "." or (mark, grids.at(play.guesses, cell)) == (grids.at(pattern, cell), ".")


@given(questions)
def test_asking_the_same_again_changes_nothing(questions):
    assert asked(questions + questions) == asked(questions)


@given(drafts, cells, st.integers())
def test_a_disguise_can_be_undone_for_grids_and_for_cells(grid, cell, seed):
    disguise = Disguise.drawn(Random(seed), symbols=4)
    assert disguise.undo(disguise.show(grid)) == grid
    assert set("".join(disguise.show(grid))) <= set("ABCD.")
    marked = grids.filled(grid, {disguise.undo_cell(cell): "F"})
    assert grids.at(disguise.show(marked), cell) == "F"
