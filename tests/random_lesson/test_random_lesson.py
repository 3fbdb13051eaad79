"""Seeded lessons. To try others: `LESSON_SEEDS=100-200 pytest tests/random_lesson -k further`."""

import os
from collections import Counter

import pytest
from django.db import transaction

from live.feeds import FEEDS
from tests.random_lesson import class_moves, match_moves, round_moves, table_moves
from tests.random_lesson.lesson import Lesson

FEWEST_SEEDS, MOST_SEEDS = 7, 24
STEPS = 90
GAMES = [round_moves.MOVES, table_moves.MOVES, match_moves.MOVES]


def moves_for(seed):
    """Three lessons in four dwell on one way of playing, so as to get far into it."""
    moves = class_moves.MOVES | round_moves.SHEET_MOVES
    for number, weights in enumerate(GAMES):
        share = 1 if seed % 4 in (number, 3) else 0.12
        moves |= {move: weight * share for move, weight in weights.items()}
    return moves


def play(seed, steps=STEPS, owed=()):
    with pytest.MonkeyPatch.context() as patch, transaction.atomic():
        lesson = Lesson(seed, moves_for(seed), patch, owed)
        lesson.run(steps)
        transaction.set_rollback(True)
    return lesson


def never_done(accepted):
    """The actions of every feed, and the forms that were sent, that never succeeded."""
    actions = [f"{kind}/{action.name}" for kind, feed in FEEDS.items() for action in feed.actions]
    return sorted({name for name in [*actions, *accepted] if not accepted[name]})


@pytest.mark.one_database
def test_lessons_with_every_action_keep_the_invariants(db):
    """Any change to a game sends the lessons another way, so they go on until all has been done."""
    accepted, owed = Counter(), set(moves_for(0))
    for seed in range(MOST_SEEDS):
        lesson = play(seed, owed=owed if seed > len(GAMES) else ())
        accepted.update(lesson.accepted)
        owed -= lesson.made
        if seed + 1 >= FEWEST_SEEDS and not never_done(accepted):
            break
    assert never_done(accepted) == []


def test_a_seed_gives_the_same_lesson_again(db):
    assert play(3, steps=25).steps == play(3, steps=25).steps


if further := os.environ.get("LESSON_SEEDS"):
    first, _, last = further.partition("-")

    @pytest.mark.parametrize("seed", range(int(first), int(last or first) + 1))
    def test_a_further_lesson(db, seed):
        play(seed, 2 * STEPS)
