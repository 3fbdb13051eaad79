from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from common.refusals import Invalid, NotOpen, Stale
from pattern_games.disks.deck import DECK
from pattern_games.engine import Roll
from pattern_games.engine.shapes import turns
from tests.pattern_games.disks.table import DISKS, claim, drop, position, send, view
from tests.pattern_games.engine.dice import Loaded

ROLL = {"roll": True}
ALMOST_FULL = """
    .YPYPY
    PYPYPY
    PYPYPY
    GGGGGG
    GGGGGG
    BBPGGG
"""


def test_the_deck_has_40_cards_with_even_colours_and_none_a_turn_of_another():
    marks = ["".join(card).replace(".", "") for card in DECK]
    assert Counter(map(len, marks)) == {3: 32, 4: 8}
    assert Counter("".join(marks)) == dict.fromkeys("BGPY", 32)
    assert len({min(turns(card)) for card in DECK}) == 40


def test_the_die_has_four_colours_and_two_splits():
    faces = [send(position(), 0, ROLL, dice=[n]).die for n in range(1, 7)]
    assert faces == ["B", "G", "P", "Y", "BG", "PY"]


def test_a_disk_falls_onto_the_one_below_and_the_turn_passes():
    state = send(position("..Y...", die="BG"), 0, drop("c", "G"))
    assert state.board[-2:] == ("..G...", "..Y...")
    assert (state.turn, state.die) == (1, None)
    assert view(state, 0)["supply"] == {"BG": 19, "PY": 19}


def test_the_second_seat_sees_and_plays_the_back():
    state = send(position("P.....", turn=1, die="B"), 1, drop("a", "B"))
    front, back = view(state, 0), view(state, 1)
    assert (front["board"][-1], back["board"][-1]) == ("P....G", "B....Y")
    assert [card["grid"] for card in back["cards"]] == [["YGG"], [".P", "BP"]]
    assert (front["last_drop"]["cell"], front["last_drop"]["colour"]) == ("f6", "G")
    assert (back["last_drop"]["cell"], back["last_drop"]["colour"]) == ("a6", "B")
    assert view(state, None)["board"] == front["board"]


def test_a_roll_for_a_kind_that_has_run_out_is_repeated_and_logged():
    step = DISKS.apply(position("BG.... " + "BGBGBG " * 3), 0, Roll(), 0, Loaded(1, 5, 2, 6))
    assert view(step.state, 1)["rolls"] == ["B", "BG", "G", "PY"]
    assert (step.state.die, step.events[0].dice) == ("PY", (1, 5, 2, 6))


@pytest.mark.parametrize(
    ("die", "seat", "move", "reason"),
    [
        (None, 1, ROLL, "not your turn"),
        (None, 0, drop("a", "P"), "Roll the die first"),
        ("P", 0, ROLL, "You have rolled"),
        ("P", 0, drop("a", "Y"), "does not show that colour"),
        ("P", 0, drop("b", "P"), "column is full"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(die, seat, move, reason):
    with pytest.raises(NotOpen, match=reason):
        send(position(ALMOST_FULL, die=die), seat, move)


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"roll": 1},
        {"roll": True, "drop": "a"},
        {"fill": "a1"},
        {"drop": "a"},
        drop("g", "B"),
        drop("ab", "B"),
        drop("a", "BG"),
        claim("left", ""),
        claim("left", "a1 a1 a2"),
        claim("left", "a7"),
        claim(1, "a1"),
    ],
)
def test_a_malformed_move_is_invalid(move):
    with pytest.raises(Invalid):
        DISKS.parse_move(move)


@pytest.mark.parametrize(
    ("drawing", "cells", "right"),
    [
        ("Y..... YG....", "a5 a6 b6", True),
        ("YB.... YG....", "b6 a6 a5", True),  # What the card leaves empty does not matter.
        ("YY.... GB....", "a5 b5 a6", True),  # A quarter turn.
        (".Y.... GY....", "b5 a6 b6", False),  # A mirror image.
        ("YB.... YG....", "a5 a6 b6 b5", False),
        ("Y..... YG....", "a5 a6", False),
        ("Y..... YG....", "c5 c6 d6", False),
    ],
)
def test_a_claim_is_right_when_its_cells_show_the_card_turned_any_way(drawing, cells, right):
    state = send(position(drawing), 0, claim("right", cells))
    assert state.last_claim.right is right
    assert state.scores == (int(right), 0)


def test_either_seat_may_claim_out_of_turn_and_the_card_is_replaced_at_once():
    before = position("BBP...", die="Y")
    state = send(before, 1, claim("left", "d6 e6 f6"))
    seen = view(state, 0)
    assert [card["id"] for card in seen["cards"]] == ["0", "right"]
    assert seen["won"] == [[], [seen["last_claim"]]]
    assert (seen["last_claim"]["cells"], seen["last_claim"]["grid"]) == (
        ["a6", "b6", "c6"],
        ["BBP"],
    )
    assert (state.board, state.turn, state.die) == (before.board, 0, "Y")


def test_one_drop_can_win_both_cards():
    state = send(position("BB.YY.", right="PYY", die="P"), 0, drop("c", "P"))
    state = send(send(state, 0, claim("left", "a6 b6 c6")), 0, claim("right", "c6 d6 e6"))
    assert state.scores == (2, 0)


def test_for_8_seconds_only_the_dropper_may_claim_with_a_disk():
    state = send(position("BB....", die="P"), 0, drop("c", "P"), at=10)
    for cells in ("d6 e6 f6", "d6 a1 a2"):
        with pytest.raises(NotOpen, match="first chance"):
            send(state, 1, claim("left", cells), at=17.9)
    assert send(state, 0, claim("left", "a6 b6 c6"), at=10).scores == (1, 0)
    assert send(state, 1, claim("left", "d6 e6 f6"), at=18).scores == (0, 1)


def test_a_quick_drop_elsewhere_does_not_end_the_head_start():
    state = send(position("BB....", die="P"), 0, drop("c", "P"), at=10)
    state = send(send(state, 1, ROLL, dice=[1], at=11), 1, drop("a", "B"), at=12)
    with pytest.raises(NotOpen, match="first chance"):
        send(state, 1, claim("left", "d6 e6 f6"), at=13)


def test_the_head_start_goes_to_whoever_completed_the_match():
    state = send(position("B.....", die="B"), 0, drop("b", "B"), at=10)
    state = send(send(state, 1, ROLL, dice=[4], at=11), 1, drop("d", "Y"), at=12)
    assert send(state, 1, claim("left", "d6 e6 f6"), at=13).scores == (0, 1)
    with pytest.raises(NotOpen, match="first chance"):
        send(state, 0, claim("left", "a6 b6 c6"), at=13)


def test_a_card_dealt_after_the_drop_is_open_to_both_at_once():
    state = send(position("BB.Y..", pile="BPY", die="P"), 0, drop("c", "P"))
    state = send(state, 0, claim("left", "a6 b6 c6"))
    assert send(state, 1, claim("0", "c6 d6 e6")).scores == (1, 1)


def test_a_wrong_claim_bars_only_that_players_claims_for_5_seconds():
    state = send(position("BBP..."), 0, claim("left", "a1 b1 c1"), at=10)
    assert [view(state, seat)["barred_until"] for seat in (0, 1, None)] == [15, None, None]
    with pytest.raises(NotOpen, match="must wait"):
        send(state, 0, claim("left", "a6 b6 c6"), at=14.9)
    assert send(state, 0, ROLL, dice=[1], at=11).barred_until == (15, None)
    assert send(state, 1, claim("left", "d6 e6 f6"), at=11).scores == (0, 1)
    later = send(state, 0, claim("left", "a6 b6 c6"), at=15)
    assert (later.scores, later.barred_until) == ((1, 0), (None, None))


@pytest.mark.parametrize("card", ["left", "1", "no such card"])
def test_a_card_that_is_not_on_show_is_stale_rather_than_wrong(card):
    state = send(position("BBP..."), 0, claim("left", "a6 b6 c6"))
    with pytest.raises(Stale):
        send(state, 1, claim(card, "d6 e6 f6"))


def test_the_fifth_card_wins_even_at_four_all():
    state = position("BBP...", pile="BBP")
    for turn in range(9):
        assert not state.finished
        cells = "d6 e6 f6" if turn % 2 else "a6 b6 c6"
        state = send(state, turn % 2, claim(state.stands[0].card.id, cells))
    assert (view(state, 1)["scores"], view(state, 1)["winners"]) == ([5, 4], [0])
    assert len(DISKS.start(DISKS.new_setup(seats=2, rng=Random(0))).pile) >= 9


@pytest.fixture
def full():
    return send(position(ALMOST_FULL, die="P"), 0, drop("a", "P"), at=100)


def test_a_full_board_leaves_15_seconds_and_equal_cards_are_a_draw(full):
    assert (DISKS.next_change(full), DISKS.to_move(full)) == (115, None)
    with pytest.raises(NotOpen, match="board is full"):
        send(full, 1, ROLL, at=101)
    assert DISKS.advance(full, 114.9).events == ()
    seen = view(DISKS.advance(full, 115).state, 0)
    assert (seen["phase"], seen["drawn"], seen["winners"]) == ("last_claims", True, [])


def test_a_card_taken_renews_last_claims_and_a_wrong_claim_does_not(full):
    assert DISKS.next_change(send(full, 1, claim("left", "a6"), at=110)) == 115
    state = send(full, 1, claim("left", "d6 e6 f6"), at=110)
    assert DISKS.next_change(state) == 125
    assert DISKS.outcome(DISKS.advance(state, 125).state).winners == (1,)


def test_a_late_claim_is_refused_even_before_the_match_is_advanced(full):
    with pytest.raises(NotOpen, match="over"):
        send(full, 1, claim("left", "d6 e6 f6"), at=115)


def test_resigning_loses_whatever_the_score():
    ahead = send(position("BBP..."), 0, claim("left", "a6 b6 c6"))
    state = send(replace(ahead, turn=1), 0, {"resign": True})
    assert (state.scores, DISKS.outcome(state).winners) == ((1, 0), (1,))
