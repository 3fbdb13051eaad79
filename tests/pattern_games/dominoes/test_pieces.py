"""The board, the deck, the best score and the bots."""

from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from common.grids import Cell, at, cells
from pattern_games.dominoes.board import lay_out
from pattern_games.dominoes.bot import STRONG
from pattern_games.dominoes.deck import DECK
from pattern_games.dominoes.groups import (
    DIAGONAL,
    LINE,
    best_lifts,
    mask_of,
    scoring,
    total,
    within,
)
from pattern_games.engine.shapes import turns
from tests.pattern_games.dominoes.table import position, send, view


def test_the_board_is_a_double_six_set_in_a_random_tiling():
    boards = [lay_out(Random(seed)) for seed in range(10)]
    for numbers, tiling in boards:
        assert (len(numbers), len(numbers[0])) == (7, 8)
        assert sorted(c for domino in tiling for c in domino) == [c for c, _ in cells(numbers)]
        assert {(b.row - a.row, b.col - a.col) for a, b in tiling} == {(0, 1), (1, 0)}
        bones = sorted(tuple(sorted(at(numbers, cell) for cell in domino)) for domino in tiling)
        assert bones == list(combinations_with_replacement("0123456", 2))
    assert len({tiling for _, tiling in boards}) == 10


def test_no_card_is_a_line_or_a_turn_of_another():
    assert len(DECK) >= 12
    assert len({min(turns(card)) for card in (*DECK, LINE, DIAGONAL)}) == len(DECK) + 2


@pytest.mark.parametrize("card", DECK, ids="/".join)
def test_a_card_is_four_joined_cells_with_four_turns_and_no_margin(card):
    shape = [cell for cell, mark in cells(card) if mark == "#"]
    joined = {shape[0]}
    for _ in shape:
        joined |= {a for a in shape for b in joined if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1}
    assert len(shape) == len(joined) == len(turns(card)) == 4
    assert all("#" in way[0] for way in turns(card))


def brute_force(groups, tokens):
    """Every choice of groups, with no cleverness."""
    shapes = [(set(group.cells), group.points) for group in groups]
    return max(
        sum(points for _, points in chosen)
        for count in range(tokens // 4 + 1)
        for chosen in combinations(shapes, count)
        if len(set().union(*(shape for shape, _ in chosen))) == 4 * count
    )


@pytest.mark.parametrize("seed", range(60))
def test_the_best_score_equals_brute_force(seed):
    rng = Random(seed)
    spaces = [Cell(row, col) for row in range(4) for col in range(5)]
    tokens = rng.sample(spaces, rng.randint(11, 16))
    wanted = scoring(rng.sample(DECK, rng.randint(2, 4)), 0, diagonals=seed % 2 == 0)
    groups = within(mask_of(tokens), wanted)
    best = best_lifts(groups)
    assert total(best) == brute_force(groups, len(tokens))
    assert set(best) <= set(groups)
    assert len({cell for group in best for cell in group.cells}) == 4 * len(best)


def test_the_strong_bot_passes_up_a_6_that_would_spoil_two_lines():
    state = position("0000.... 0000....", phase="lifting")
    while not state.finished:
        state = send(state, 0, STRONG(view(state, 0), 0, Random(0)).move)
    assert state.scores == (10, 0)


def test_the_strong_bot_keeps_the_die_to_finish_its_line():
    state = position("........ 000.....", die=1, last_fill=Cell(1, 0))
    assert STRONG(view(state, 0), 0, Random(0)).move == {"fill": "d2"}


def test_the_strong_bot_blocks_a_rivals_line():
    state = position("........ 111.....", die=1, rolled=True)
    assert STRONG(view(state, 0), 0, Random(0)).move == {"fill": "d2"}


def test_the_strong_bot_rolls_when_the_die_offers_little():
    state = position(
        "........ 000..... ........ ........ ........ ........ 1.......",
        die=6,
        last_fill=Cell(6, 0),
    )
    assert STRONG(view(state, 0), 0, Random(0)).move == {"roll": True}
