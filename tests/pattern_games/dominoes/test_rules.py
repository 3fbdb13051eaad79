from random import Random

import pytest

from common.grids import Cell
from common.refusals import Invalid, NotOpen
from tests.pattern_games.dominoes.table import DOMINOES, lift, position, send, view

ROLL, DONE, RESIGN = {"roll": True}, {"done": True}, {"resign": True}
A2 = Cell(1, 0)


def fills(row, columns="abcdefgh"):
    return [{"fill": f"{column}{row}"} for column in columns]


def moves(state):
    return view(state, state.turn)["moves"]


def test_the_first_turn_must_roll_and_is_bound_by_it():
    assert moves(position()) == [ROLL]
    assert moves(send(position(), 0, ROLL, dice=[3])) == fills(4)


def test_the_next_player_may_keep_the_die_or_roll_once():
    state = send(send(position(seats=3), 0, ROLL, dice=[3]), 0, {"fill": "a4"})
    assert (state.turn, view(state, 0)["in_hand"]) == (1, [18, 19, 19])
    assert moves(state) == [ROLL, *fills(4, "bcdefgh")]
    assert moves(send(state, 1, ROLL, dice=[6])) == fills(7)


def test_a_used_up_number_may_be_kept_for_a_blank_and_the_next_player_must_roll():
    state = position("........ 01010101", die=1, last_fill=A2)
    assert moves(state) == [ROLL, *fills(1)]
    assert moves(send(state, 0, {"fill": "c1"})) == [ROLL]


def test_without_the_number_or_a_blank_the_server_rolls_until_there_is_a_space():
    state = position("01010101 " * 3, die=1, last_fill=A2)
    assert moves(state) == [ROLL]
    assert view(send(state, 0, ROLL, dice=[2, 1, 5]), 1)["rolls"] == [2, 1, 5]


def test_pay_it_forward_allows_a_roll_only_when_the_number_is_used_up_or_it_is_forced():
    def paying(drawing, last_fill=A2):
        return position(drawing, die=1, last_fill=last_fill, pay_it_forward=True)

    assert moves(paying("........ 1.......")) == fills(2, "bcdefgh")
    with pytest.raises(NotOpen, match="Pay It Forward"):
        send(paying("........ 1......."), 0, ROLL)
    assert moves(paying("........ 10101010")) == [ROLL, *fills(1)]
    assert send(paying("1.......", last_fill=Cell(0, 0)), 0, ROLL, dice=[4]).die == 4


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, ROLL, "not your turn"),
        (0, {"fill": "a2"}, "taken"),
        (0, {"fill": "a1"}, "space that shows 1"),
        (0, {"fill": "a3"}, "space that shows 1"),
        (0, DONE, "when the board is full"),
        (0, lift("a1 b1 c1 d1"), "when the board is full"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(seat, move, reason):
    with pytest.raises(NotOpen, match=reason):
        send(position("........ 1.......", die=1, last_fill=A2), seat, move)


@pytest.mark.parametrize(
    "move", [{"fill": "i1"}, {"fill": "a8"}, {"fill": 3}, lift("a1 a2 a3"), lift("a1 a1 a2 a3")]
)
def test_a_malformed_move_is_invalid(move):
    with pytest.raises(Invalid):
        DOMINOES.parse_move(move)


def test_a_full_board_shows_the_cards_and_whoever_placed_last_lifts_first():
    state = position("00001111 " * 6 + "0000111.", turn=1, die=6, rolled=True)
    assert view(state, 1)["cards"] == [None, ["###", ".#."]]
    assert view(state, None)["cards"] == [None, None]
    seen = view(send(state, 1, {"fill": "h7"}), None)
    assert (seen["phase"], seen["turn"]) == ("lifting", 1)
    assert seen["cards"] == [["###", "#.."], ["###", ".#."]]


def lifting(drawing="00001111 " * 4, **fields):
    return position(drawing, phase="lifting", **fields)


@pytest.mark.parametrize(
    ("table", "cells", "points"),
    [
        ({}, "a1 b1 c1 a2", 4),
        ({}, "a1 b1 b2 b3", 4),  # A quarter turn.
        ({}, "a1 b1 c1 d1", 5),
        ({}, "b1 b2 b3 b4", 5),
        ({}, "a1 b1 c1 b2", 6),
        ({"diagonal_lines": True}, "a1 b2 c3 d4", 5),
        ({"diagonal_lines": True}, "d1 c2 b3 a4", 5),
        ({"seats": 3}, "a1 b1 a2 c2", 6),
        ({"seats": 4}, "a1 c1 b2 b3", 6),
    ],
)
def test_own_card_scores_4_a_line_5_and_a_neighbours_card_6(table, cells, points):
    assert send(lifting(**table), 0, lift(cells)).scores[0] == points


@pytest.mark.parametrize(
    ("table", "cells", "reason"),
    [
        ({}, "a1 b1 c1 c2", "not a line"),  # A mirror image.
        ({}, "a1 b2 c3 d4", "not a line"),
        ({"seats": 4}, "a1 b1 a2 c2", "not a line"),  # The card across the table.
        ({}, "b1 c1 d1 e1", "your own tokens"),
    ],
)
def test_other_groups_cannot_be_lifted(table, cells, reason):
    with pytest.raises(NotOpen, match=reason):
        send(lifting(**table), 0, lift(cells))


def test_a_token_is_lifted_once_but_a_shape_may_score_again():
    state = send(send(lifting(), 0, lift("a1 b1 c1 d1")), 1, lift("e1 f1 g1 h1"))
    assert view(state, 0)["tokens"][:2] == ["........", "00001111"]
    with pytest.raises(NotOpen, match="still on the board"):
        send(state, 0, lift("a1 a2 a3 a4"))
    assert send(state, 0, lift("a2 b2 c2 d2")).scores == (10, 5)


def test_a_player_who_is_done_or_has_nothing_to_lift_is_passed_over():
    state = send(lifting("00002222 00002222 1.1.1.1.", seats=3), 0, DONE)
    assert (state.turn, state.done) == (2, (0, 1))
    state = send(state, 2, lift("e1 f1 g1 h1"))
    assert (state.turn, view(state, 0)["best"]) == (2, None)
    seen = view(send(state, 2, lift("e2 f2 g2 h2")), 0)
    assert (seen["scores"], seen["winners"]) == ([0, 0, 10], [2])
    assert [best["score"] for best in seen["best"]] == [10, 0, 12]  # Two of seat 0's card.


def test_equal_points_share_the_win():
    state = send(send(lifting("00001111"), 0, lift("a1 b1 c1 d1")), 1, lift("e1 f1 g1 h1"))
    assert (view(state, 0)["winners"], view(state, 0)["drawn"]) == ([0, 1], True)


def test_hints_are_the_viewers_own_and_only_where_the_match_offers_them():
    assert view(lifting("00001111"), 1)["hints"] is None
    assert view(position("00001111", hints=True), 1)["hints"] is None
    assert view(lifting("00001111", hints=True), None)["hints"] is None
    assert view(lifting("00001111", hints=True), 1)["hints"] == [
        {"seat": 1, "cells": ["e1", "f1", "g1", "h1"], "shape": "line", "points": 5}
    ]


def test_the_turn_clock_allows_longer_for_lifting():
    assert [DOMINOES.turn_seconds(state, 20) for state in (position(), lifting())] == [20, 60]


def test_the_last_player_who_has_not_resigned_wins():
    state = send(position(seats=3), 2, RESIGN)
    assert (state.finished, state.turn) == (False, 0)
    with pytest.raises(NotOpen, match="have resigned"):
        send(state, 2, RESIGN)
    assert DOMINOES.outcome(send(state, 0, RESIGN)).ranks == (2, 1, 3)


def test_a_roll_does_not_bind_the_player_after_one_who_resigns():
    state = send(send(position(seats=3), 0, ROLL, dice=[2]), 0, RESIGN)
    assert (state.turn, moves(state)) == (1, [ROLL])


@pytest.mark.parametrize(("seats", "tokens"), [(3, 19), (4, 14)])
def test_after_a_resignation_the_others_place_all_their_tokens_and_then_lift(seats, tokens):
    state, rng = send(position(seats=seats), 1, RESIGN), Random(0)
    while state.phase == "filling":
        state = DOMINOES.time_out(state, 0, rng).state
    assert view(state, 0)["in_hand"] == [tokens * (seat == 1) for seat in range(seats)]


def test_lifting_goes_on_without_a_player_who_resigns():
    state = lifting("00001111 2222....", seats=3)
    assert send(state, 0, RESIGN).turn == 1
    assert send(send(state, 1, RESIGN), 0, DONE).turn == 2
