"""What must hold in every game, checked on seeded matches full of sensible and silly moves."""

import json
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import get_type_hints

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from common.refusals import Forbidden, Invalid, NotOpen, Stale
from pattern_games.catalogue import GAMES
from pattern_games.dominoes.deck import DECK
from pattern_games.engine import AnyRules, Resign, Setup

TABLES = [("disks", 2), ("dominoes", 2), ("dominoes", 3), ("dominoes", 4)]
SEEDS = range(6)


@dataclass
class Match:
    game: AnyRules
    setup: Setup
    log: list
    moments: list  # Each a time and the state from then on.

    @property
    def last(self):
        return self.moments[-1][1]

    def some_moments(self, every=9):
        return [*self.moments[::every], *self.moments[-3:]]

    @property
    def viewers(self):
        return [None, *range(self.setup.seats)]


def wild_move(view, rng):
    """Well formed, and most likely illegal."""
    cells = rng.sample([f"{col}{row}" for col in "abcdef" for row in range(1, 7)], 4)
    if view["game"] == "disks":
        drop = {"drop": rng.choice("abcdef"), "colour": rng.choice("BGPY")}
        claim = {"claim": rng.choice(view["cards"])["id"], "cells": cells[:3]}
        return rng.choice([{"roll": True}, drop, claim])
    return rng.choice([{"roll": True}, {"fill": cells[0]}, {"lift": cells}, {"done": True}])


def next_step(game, state, now, rng, *, resigning):
    if (step := game.advance(state, now)).events:
        return step
    if rng.random() < 0.1:
        return game.time_out(state, now, rng)
    seat = rng.choice([state.turn, rng.randrange(state.seats)])
    view = game.view(state, seat)
    if resigning and rng.random() < 0.02 and seat not in state.resigned:
        return game.apply(state, seat, Resign(), now, rng)
    plan = game.bots["easy"](view, now, rng) if rng.random() < 0.8 else None
    move = plan.move if plan else wild_move(view, rng)
    try:
        return game.apply(state, seat, game.parse_move(move), now, rng)
    except NotOpen:
        assert move not in view["moves"]
        return step


@pytest.fixture(scope="module", params=[(*t, seed) for t in TABLES for seed in SEEDS], ids=str)
def match(request):
    name, seats, seed = request.param
    game, rng = GAMES[name], Random(str(request.param))
    options = {option: rng.random() < 0.5 for option in game.options}
    setup = game.new_setup(seats=seats, options=options, hints=seed % 2 == 0, rng=rng)
    match, now = Match(game, setup, [], [(0.0, game.start(setup))]), 0.0
    for _ in range(2000):
        now += rng.uniform(0, 3)
        step = next_step(game, match.last, now, rng, resigning=seed % 3 == 2)
        if step.events:
            match.log += step.events
            match.moments.append((now, step.state))
        if match.last.finished:
            break
    return match


def stored(record):
    return type(record).from_json(json.loads(json.dumps(record.to_json())))


def test_every_match_ends_and_only_then_has_an_outcome(match):
    game = match.game
    assert game.outcome(match.last).scores == match.last.scores
    assert game.to_move(match.last) is None
    assert game.next_change(match.last) is None
    assert all(game.outcome(state) is None for _, state in match.moments[:-1])
    assert not set(game.outcome(match.last).winners) & set(match.last.resigned)


def test_nothing_is_accepted_after_the_end(match):
    for seat in range(match.setup.seats):
        assert match.game.view(match.last, seat)["moves"] == []
        with pytest.raises(NotOpen, match="over"):
            match.game.apply(match.last, seat, Resign(), 1e6, Random(0))


def test_a_running_match_always_waits_for_a_move_or_a_moment(match):
    for _, state in match.moments[:-1]:
        seat = match.game.to_move(state)
        if seat is None:
            assert match.game.next_change(state) is not None
        else:
            assert seat not in state.resigned
            assert match.game.view(state, seat)["moves"]


def test_scores_never_fall(match):
    for (_, before), (_, after) in pairwise(match.moments):
        assert all(a <= b for a, b in zip(before.scores, after.scores, strict=True))


def test_every_move_on_offer_is_accepted(match):
    game = match.game
    for now, state in match.some_moments():
        for seat in range(state.seats):
            for move in game.view(state, seat)["moves"]:
                step = game.apply(state, seat, game.parse_move(move), now, Random(0))
                assert step.state != state
                assert [event.move for event in step.events] == [move]
                assert not {"claim", "lift"} & set(move)


def test_a_move_not_on_offer_is_refused_with_a_reason_and_changes_nothing(match):
    game, rng = match.game, Random(0)
    for now, state in match.some_moments():
        before = state.to_json()
        for seat in range(state.seats):
            view = game.view(state, seat)
            for move in (wild_move(view, rng) for _ in range(6)):
                if move not in view["moves"] and not {"claim", "lift"} & set(move):
                    with pytest.raises(NotOpen, match=r"^[A-Z].*\.$"):
                        game.apply(state, seat, game.parse_move(move), now, rng)
        assert state.to_json() == before


def test_replaying_the_stored_log_gives_the_stored_state(match):
    log = [stored(event) for event in match.log]
    history = list(match.game.history(stored(match.setup), log))
    assert len(history) == len(log) + 1
    assert history[-1] == stored(match.last) == match.game.replay(match.setup, log)
    assert {state for _, state in match.moments} <= set(history)


def test_states_survive_storage(match):
    for _, state in match.some_moments():
        assert stored(state) == state


def test_views_are_plain_json_of_their_declared_type(match):
    declared = TypeAdapter(get_type_hints(match.game.view)["return"])
    for _, state in match.some_moments(every=30):
        for seat in match.viewers:
            view = match.game.view(state, seat)
            assert declared.validate_json(json.dumps(view), strict=True) == view


def with_other_secrets(state, viewer):
    if hasattr(state, "pile"):
        return replace(state, pile=tuple(replace(c, id="x", grid=("BBB",)) for c in state.pile[1:]))
    if state.phase == "lifting" or state.finished:
        return state
    spare = iter(card for card in DECK if card not in state.cards)
    cards = (card if seat == viewer else next(spare) for seat, card in enumerate(state.cards))
    return replace(state, cards=tuple(cards))


def test_views_keep_secrets(match):
    assert with_other_secrets(match.moments[0][1], 0) != match.moments[0][1]
    for _, state in match.some_moments():
        for seat in match.viewers:
            other = with_other_secrets(state, seat)
            assert match.game.view(other, seat) == match.game.view(state, seat)


def test_the_turn_clock_finishes_the_turn_and_scores_nothing(match):
    game = match.game
    for now, state in match.some_moments():
        step = game.time_out(state, now, Random(0))
        if (seat := game.to_move(state)) is None:
            assert step.events == ()
        else:
            assert {(event.seat, event.timed_out) for event in step.events} == {(seat, True)}
            assert step.events[-1].kind in {"drop", "fill", "done"}
        assert step.state.scores == state.scores


@pytest.mark.parametrize("seat", [-1, 4])
def test_only_those_seated_can_move(match, seat):
    with pytest.raises(Forbidden):
        match.game.apply(match.moments[0][1], seat, Resign(), 0, Random(0))


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["a", "B", "b3", "h7", "z9", ""]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.just("a"), inner),
    max_leaves=5,
)
fields = st.sampled_from(["roll", "drop", "colour", "claim", "cells", "fill", "lift", "done"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(sent=junk | st.dictionaries(fields, junk, max_size=2))
def test_any_json_is_read_as_a_move_or_refused_as_invalid(game, sent):
    try:
        move = game.parse_move(sent)
    except Invalid:
        return
    assert game.parse_move(move.to_json()) == move


@pytest.mark.parametrize(
    ("name", "move", "stale"),
    [
        ("disks", {"roll": True}, True),
        ("disks", {"drop": "a", "colour": "B"}, True),
        ("disks", {"claim": "x", "cells": ["a1"]}, False),
        ("disks", {"resign": True}, False),
        ("dominoes", {"fill": "a1"}, True),
        ("dominoes", {"lift": ["a1", "a2", "a3", "a4"]}, True),
        ("dominoes", {"done": True}, True),
    ],
)
def test_all_but_claims_and_resigning_can_be_stale(name, move, stale):
    game = GAMES[name]
    game.refuse_if_stale(game.parse_move(move), version=5, outdated_at=5)
    if stale:
        with pytest.raises(Stale):
            game.refuse_if_stale(game.parse_move(move), version=4, outdated_at=5)
    else:
        game.refuse_if_stale(game.parse_move(move), version=4, outdated_at=5)


def test_rolls_drops_fills_and_lifts_outdate_earlier_views():
    kinds = [*(kind for game in GAMES.values() for kind in game.move_kinds), Resign]
    assert {move.kind for move in kinds if move.outdates} == {"roll", "drop", "fill", "lift"}
