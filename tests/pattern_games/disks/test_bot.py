from random import Random

import pytest

from pattern_games.disks.bot import EASY, STRONG
from tests.pattern_games.disks.table import claim, drop, position, send, view


def plans(bot, state, seat, now=0.0):
    return [bot(view(state, seat), now, Random(seed)) for seed in range(8)]


def test_the_strong_bot_completes_a_card_from_its_own_side():
    state = position("BB....", turn=1, die="PY")
    assert all(plan.move == drop("d", "Y") for plan in plans(STRONG, state, 1))


def test_the_strong_bot_spoils_a_match_that_it_cannot_complete():
    state = position("BB....", die="G")
    assert all(plan.move == drop("c", "G") for plan in plans(STRONG, state, 0))


@pytest.mark.parametrize("bot", [EASY, STRONG])
def test_a_bot_takes_a_human_time_to_spot_its_match(bot):
    state = send(position("BB....", die="P"), 0, drop("c", "P"), at=10)
    for plan in plans(bot, state, 0, now=10):
        assert plan.move == claim("left", "a6 b6 c6")
        assert 2.5 <= plan.delay <= 13
    assert all(0 < plan.delay < 1 for plan in plans(bot, state, 0, now=30))


def test_a_bot_plays_on_during_the_opponents_head_start_and_claims_after_it():
    state = send(position("BB....", die="P"), 0, drop("c", "P"), at=10)
    assert all(plan.move == {"roll": True} for plan in plans(STRONG, state, 1, now=10))
    state = send(send(state, 1, {"roll": True}, dice=[1], at=11), 1, drop("a", "B"), at=12)
    for plan in plans(STRONG, state, 1, now=12):
        assert send(state, 1, plan.move, at=12 + plan.delay).scores == (0, 1)


def test_a_bot_that_takes_over_a_barred_seat_waits_out_the_bar():
    state = send(position("BBP..."), 1, claim("left", "a1"), at=50)
    assert all(plan.delay > 5 for plan in plans(STRONG, state, 1, now=50))


def test_a_bot_with_nothing_to_do_has_no_plan():
    assert plans(STRONG, position(), 1) == [None] * 8
