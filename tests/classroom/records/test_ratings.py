import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.records.ratings import FIRST_RATING, ratings

PLAYERS = "ABCD"


def placed(scores):
    places = [1 + sum(other > score for other in scores) for score in scores]
    return tuple(zip(PLAYERS, places, strict=False))


SCORES = st.lists(st.integers(0, 3), min_size=2, max_size=4)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([1, 0], [1069, 963]),
        ([0, 0], [1016, 1016]),
        ([2, 2, 1, 0], [1155, 1155, 997, 892]),
    ],
)
def test_a_first_match(scores, expected):
    assert list(ratings((placed(scores),)).values()) == expected


@given(SCORES)
def test_among_new_players_the_ratings_are_in_the_order_of_the_places(scores):
    match = placed(scores)
    rated = ratings((match,))
    for player, place in match:
        assert place > 1 or rated[player] > FIRST_RATING
        for other, other_place in match:
            assert (rated[player] > rated[other]) == (place < other_place)


@given(st.lists(SCORES, max_size=8), SCORES)
def test_a_better_place_never_earns_less_whatever_went_before(before, scores):
    history = tuple(map(placed, before))
    earned = [ratings((*history, placed([own, *scores[1:]])))["A"] for own in range(-1, 5)]
    assert earned == sorted(earned)
