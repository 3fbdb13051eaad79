from dataclasses import replace

import pytest

from classroom.gradebook import Basis, Missed, Policy, Round, Score, grade
from common.refusals import Invalid
from tests.classroom.gradebook.term import TERM

AVERAGE = {"basis": Basis.AVERAGE}
TAKING_PART = {"basis": Basis.PARTICIPATION}
MISSING = {"missed": Missed.MISSING}


def points(term=TERM, **policy):
    return [each.points for each in grade(term, Policy(**policy))]


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        ({}, [13.89, 75, None]),
        (TAKING_PART, [100, 100, None]),
        (TAKING_PART | MISSING, [100, 66.67, 0]),
        (TAKING_PART | MISSING | {"drop_lowest": 1}, [100, 100, 0]),
        (TAKING_PART | MISSING | {"floor": 50, "out_of": 10}, [10, 6.67, 5]),
        (AVERAGE, [13.89, 75, None]),
        (AVERAGE | MISSING, [13.89, 37.5, 0]),
        (AVERAGE | {"designer_points": True}, [13.89, 50, None]),
        (AVERAGE | {"drop_lowest": 1}, [25, 75, None]),
        (AVERAGE | {"drop_lowest": 9}, [50, 75, None]),
        (AVERAGE | {"floor": 40}, [40, 75, None]),
        (AVERAGE | {"full_marks": 20}, [25, 100, None]),
    ],
)
def test_grades_follow_the_policy(policy, expected):
    assert points(**policy) == expected


@pytest.mark.parametrize(
    ("policy", "expected"),
    [({}, [75, 50, None]), (MISSING, [75, 16.67, 0]), ({"drop_lowest": 1}, [87.5, 50, None])],
)
def test_matches_are_graded_by_how_they_ended_and_not_by_their_scores(policy, expected):
    ended = [("zoe", 1, "won"), ("zoe", 2, "drawn"), ("zoe", 3, "lost"), ("jose", 1, "lost")]
    scores = [Score(student, match, 9, outcome=outcome) for student, match, outcome in ended]
    assert points(replace(TERM, scores=scores), basis=Basis.OUTCOMES, **policy) == expected


def test_only_picked_rounds_count_and_no_grade_is_negative():
    assert points(replace(TERM, rounds=TERM.rounds[1:2]), **AVERAGE, **MISSING) == [0, None, 0]


def test_a_round_at_another_table_is_not_missed():
    rounds = [TERM.rounds[0], Round(3, "Table 1", open_to=frozenset({"zoe"}))]
    assert points(replace(TERM, rounds=rounds), **TAKING_PART, **MISSING) == [100, 100, 0]


@pytest.mark.parametrize(
    "policy",
    [{"drop_lowest": -1}, {"floor": 101}, {"out_of": 0}, {"full_marks": float("nan")}],
)
def test_an_impossible_policy_is_refused(policy):
    with pytest.raises(Invalid):
        Policy(**policy)


def test_a_grade_needs_a_round():
    with pytest.raises(Invalid, match="at least one round"):
        points(replace(TERM, rounds=[]))
