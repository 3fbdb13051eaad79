from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.rounding import average


@pytest.mark.parametrize(
    ("scores", "places", "expected"),
    [
        ([13, 13, 13, 14], 1, "13.3"),
        ([29, 30, 30, 30], 1, "29.8"),
        ([-13, -13, -13, -14], 1, "-13.3"),
        ([12, 13], 0, "13.0"),
        ([1, *[0] * 7], 2, "0.13"),
        ([23, *[0] * 19], 1, "1.2"),  # As a float, 1.15 is just under the half.
        ([-1, *[0] * 29], 1, "0.0"),
    ],
)
def test_a_half_goes_away_from_zero(scores, places, expected):
    assert str(average(scores, places)) == expected


@given(st.lists(st.integers(-36, 144), min_size=1), st.integers(0, 2))
def test_it_agrees_with_decimal_arithmetic(scores, places):
    exact = Decimal(sum(scores)) / len(scores)
    assert average(scores, places) == float(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP))
