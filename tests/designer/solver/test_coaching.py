import json
import re
from functools import cache

import pytest

from designer.rules import sheet as rules
from designer.rules.grid import BLANK, parse_cell
from designer.solver import Coaching, PlayedSheet, coach, name_ideas
from tests.designer.solver.boards import MIRRORED, NOISE, STRIPES, board

TOP, SECOND, THIRD, FOURTH, FIFTH, BOTTOM = (
    " ".join(f"{col}{row}" for col in "abcdef") for row in range(1, 7)
)
COLUMNS = (STRIPES[0],) * 6
SLIPPED = (*STRIPES[:5], "BCDABA")
TOP_HALF = (*STRIPES[:3], *BLANK[3:])
VERSION_1 = {
    "version": 1,
    "steps": [
        {
            "cells": ["a1"],
            "alive": 3,
            "explanations": [{"text": {"message": "Stripes", "values": {}}, "weight": 0.5}],
            "bits": 0.1,
            "told_nothing": True,
            "better": "c4",
            "score_if_stopped": 20,
            "text": {
                "message": "This told you nothing new: you could have worked it out.",
                "values": {},
            },
        }
    ],
    "told_most": 0,
    "stop_after": None,
    "summary": {"message": "You stopped at a good moment.", "values": {}},
}


@cache
def coached(questions, guesses, pattern=STRIPES, given="", age=9, **ending):
    """`questions` is such as “a1 b1; c3=A”, where A is predicted."""
    play = rules.Play(given=tuple(map(parse_cell, given.split())))
    for question in filter(None, questions.split(";")):
        marks = {parse_cell(each[:2]): each[3:] or "." for each in question.split()}
        play = rules.ask(play, marks, marks)
    return coach(pattern, 4, PlayedSheet(rules.guess(play, guesses), **ending), age)


def said(coaching):
    """All that is not behind More, less the ideas."""
    steps = [step.text for step in coaching.steps]
    texts = [*steps, *coaching.story, coaching.summary, coaching.lesson, coaching.advice]
    return " ".join(str(each) for each in texts if each)


# Each sheet, and the start of the one thing to try next.
SHEETS = {
    "no questions, wrong": (("", NOISE), {}, "Ask for a few cells"),
    "no questions, right": (("", STRIPES), {"given": TOP}, "Say your rule"),
    "given cells, wrong": (("", COLUMNS), {"given": TOP}, "Test your idea"),
    "no predictions, wrong": ((TOP, COLUMNS), {}, "Test your idea"),
    "no predictions, right": (("a1 b1", STRIPES), {}, "Put your guess in a cell"),
    "many at once": ((f"{TOP} {SECOND} {THIRD}", STRIPES), {}, "Ask for fewer"),
    "everything": (
        (f"{TOP} {SECOND} {THIRD};{FOURTH} {FIFTH} {BOTTOM}", BLANK),
        {},
        "When your idea has passed a test",
    ),
    "blanks": ((TOP, TOP_HALF), {}, "See what your idea says"),
    "all blank": ((TOP, BLANK), {}, "Guess the cells"),
    "never handed in": ((TOP, TOP_HALF), {"handed_in": False}, "Fill in your guesses"),
    "gave up": ((TOP, COLUMNS), {"gave_up": True}, "When you are stuck"),
    "a safe test": ((f"{TOP}; a5=A", COLUMNS), {}, "Try a braver test"),
    "a surprise ignored": ((f"{TOP}; c3=C", COLUMNS), {}, "When a cell surprises you"),
    "a clue ignored": ((f"{TOP}; c3", COLUMNS), {}, "Check that your idea fits"),
    "a surprise, then lost": ((f"{TOP}; c3=C", NOISE), {}, "After a surprise"),
    "a changed mind": ((f"{TOP}; a2=A; c4=B", STRIPES), {}, "Say your rule"),
    "a slip": ((f"{TOP}; a2=B", SLIPPED), {}, "Check each row"),
    "tests without end": (
        (f"{TOP};{SECOND};{THIRD}; a4=D b4=A c4=B; d4=C e4=D f4=A; a5=A b5=B c5=C", STRIPES),
        {},
        "When your idea has passed a few",
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_every_sheet_gets_one_thing_to_try_in_short_whole_sentences(name):
    sheet, options, advice = SHEETS[name]
    coaching = coached(*sheet, **options)
    assert str(coaching.advice).startswith(advice)
    words = said(coaching)
    assert not re.search(r"%|\bbits?\b|\brules\b|nothing|\bearly|better question", words)
    assert max(len(sentence.split()) for sentence in re.split("[.!?]", words)) <= 16
    assert Coaching.from_json(json.loads(json.dumps(coaching.to_json()))) == coaching


@pytest.mark.parametrize("predicted", "ABCD")
def test_a_prediction_is_a_real_test_even_of_a_cell_that_the_coach_was_sure_of(predicted):
    before = f"{TOP};{SECOND};{THIRD};{FOURTH};{FIFTH}"
    assert coached(f"{before}; c6", STRIPES).steps[-1].told_nothing
    coaching = coached(f"{before}; c6={predicted}", STRIPES)
    step = coaching.steps[-1]
    assert str(step.text).startswith(f"A real test! You thought that c6 was [{predicted}]")
    assert ("surprise" in str(step.text)) == (predicted != "D")
    assert (step.told_nothing, step.better, coaching.stop_after) == (False, None, None)
    assert coaching.best_test == 5


def test_a_guess_before_any_clue_is_no_test_unless_cells_were_given():
    assert coached("a2=A", STRIPES).best_test is None
    assert coached("a2=A", STRIPES, given=TOP).best_test == 0


@pytest.mark.parametrize("questions", ["", "a1", "a1; b1=B", TOP])
def test_a_sheet_without_a_mistake_is_not_told_to_ask_more(questions):
    coaching = coached(questions, STRIPES)
    assert str(coaching.summary) == "You found the pattern. Every guess was right!"
    assert not re.search("stop|more|another|few cells", said(coaching), re.IGNORECASE)
    assert (coaching.idea, coaching.lesson) == (None, None)


@pytest.mark.parametrize(
    ("questions", "guesses", "by_the_award", "changed"),
    [
        ("a2=A; c4=B", STRIPES, False, True),
        ("a2=A", STRIPES, True, True),
        ("a2=A", NOISE, False, False),
        ("a2=A; a5=A", COLUMNS, True, False),
        ("a2=B", STRIPES, False, False),
    ],
)
def test_it_says_who_changed_their_mind(questions, guesses, by_the_award, changed):
    coaching = coached(questions, guesses, given=TOP, changed_mind=by_the_award)
    assert ("changed your mind" in said(coaching)) == changed


def test_it_says_which_idea_a_prediction_came_from_only_if_one_gives_it():
    before = f"{TOP};{SECOND};{THIRD}; a4 b4 c4"
    assert "mirror" in str(coached(f"{before}; f4=D", BLANK, MIRRORED).steps[-1].idea)
    assert coached(f"{before}; f4=C", BLANK, MIRRORED).steps[-1].idea is None
    assert coached(f"{before}; f4", BLANK, MIRRORED).steps[-1].idea is None


def test_a_wrong_sheet_is_told_its_idea_and_a_cell_that_would_have_tested_it():
    coaching = coached(TOP, COLUMNS)
    assert "Stripes from top to bottom" in str(coaching.idea)
    cell = coaching.telling_cell
    assert COLUMNS[cell.row][cell.col] != STRIPES[cell.row][cell.col]
    assert str(coaching.lesson) == f"Asking for {cell} would have given you a useful surprise."


def test_an_idea_is_still_seen_when_a_revealed_cell_breaks_it():
    coaching = coached(f"{TOP}; c3=C", COLUMNS)
    assert "Stripes from top to bottom" in str(coaching.idea)
    assert str(coaching.lesson) == "But your surprise at c3 does not fit that idea."
    assert [step.idea for step in coaching.steps] == [None, coaching.idea]


def test_an_idea_that_leaves_symbols_out_is_named_in_its_own_symbols():
    (name,) = name_ideas([("BBDDBB",) * 6])
    assert str(name).startswith("Stripes from top to bottom")
    assert set(re.findall(r"\[(.)\]", str(name))) == {"B", "D"}


def test_the_right_idea_with_too_few_clues_is_called_right():
    guesses = (*MIRRORED[:4], "BDAADB", "CADDAC")
    coaching = coached(f"{TOP};{SECOND};{THIRD}", guesses, MIRRORED)
    assert "mirrors the left" in str(coaching.idea)
    assert "The pattern fits that idea too" in str(coaching.lesson)


def test_a_slip_is_given_no_far_fetched_idea_and_an_exception_is_no_slip():
    slip, exception = coached(TOP, SLIPPED), coached(TOP, STRIPES, SLIPPED)
    assert (slip.idea, str(slip.lesson)) == (None, "Look at f6 again. Was it just a slip?")
    assert "Diagonal stripes" in str(exception.idea)
    assert str(exception.lesson).startswith("Asking for f6")


def test_only_a_grid_that_follows_a_rule_is_named():
    blobs = board("AAAABB AAABBB ACCCBB CCCCCB CDDCAA DDDAAA")
    few = ("AB....", *BLANK[1:])
    plain = board("AAAAAA AAAAAA AAAAAA AADDAA AAAAAA AAAAAA")
    assert name_ideas([NOISE, blobs, few, BLANK, plain]) == [None] * 5
    broken = ("ABCDAB", "BCAABC", *STRIPES[2:])
    whole, half, excepted = map(str, name_ideas([STRIPES, TOP_HALF, broken]))
    assert whole == half != "None"
    assert excepted == f"{whole} The rule is broken at c2."


def test_the_figures_behind_more_follow_the_questions():
    coaching = coached(f"{TOP};{SECOND} {FOURTH};{FIFTH}; f6", STRIPES, age=14)
    alive = [step.alive for step in coaching.steps]
    assert alive == sorted(alive, reverse=True)
    assert alive[0] > alive[-1] >= 1
    assert (coaching.told_most, coaching.stop_after) == (0, 2)
    assert [step.score_if_stopped for step in coaching.steps[1:]] == [18, 12, 11]


def test_a_mirror_image_is_a_worse_question_than_a_new_row():
    step = coached(f"{TOP} {SECOND} {THIRD}; a4; f4", BLANK, MIRRORED).steps[-1]
    assert step.told_nothing
    assert step.better.row >= 3
    assert str(step.text) == "This cell fits with what you had seen before."


def test_version_1_opens_whole_and_a_later_one_is_refused():
    old = Coaching.from_json(VERSION_1)
    stored = old.to_json()
    assert not old.is_current
    assert stored["steps"][0].pop("idea") is None
    assert VERSION_1.items() <= stored.items()
    with pytest.raises(ValueError, match="version 3"):
        Coaching.from_json(VERSION_1 | {"version": 3})
