import json
from pathlib import Path
from random import Random

import pytest

from common.refusals import Invalid
from pattern_games.catalogue import GAMES
from pattern_games.engine import Event, Outcome, Setup, Unreadable


@pytest.mark.parametrize(
    ("name", "wishes", "reason"),
    [
        ("disks", {"seats": 3}, "Disks cannot be played by 3"),
        ("dominoes", {"seats": 1}, "cannot be played by 1"),
        ("dominoes", {"seats": 5}, "cannot be played by 5"),
        ("dominoes", {"seats": 2, "first": 2}, "from 0 to 1"),
        ("disks", {"seats": 2, "options": {"diagonal_lines": True}}, "no option"),
        ("dominoes", {"seats": 2, "options": {"diagonal_lines": "no"}}, "true or false"),
    ],
)
def test_an_impossible_setup_is_refused(name, wishes, reason):
    with pytest.raises(Invalid, match=reason):
        GAMES[name].new_setup(rng=Random(0), **wishes)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_who_starts_is_picked_or_drawn(game):
    def starters(**wishes):
        return {game.start(game.new_setup(seats=2, rng=Random(n), **wishes)).turn for n in range(9)}

    assert starters() == {0, 1}
    assert starters(first=0) == {0}
    assert starters(first=1) == {1}


def test_equals_share_a_rank_and_those_who_resigned_come_last():
    assert Outcome.of([9, 5, 5, 4], []).ranks == (1, 2, 2, 4)
    assert Outcome.of([9, 9, 0, 4], [1, 0]) == Outcome((9, 9, 0, 4), (3, 4, 2, 1), (3,))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_stored_in_format_1_still_opens_and_replays(game):
    stored = json.loads(Path(__file__).with_name(f"{game.name}_format_1.json").read_text())
    log = [Event.from_json(event) for event in stored["log"]]
    state = game.state_type.from_json(stored["state"])
    assert state.finished
    assert game.replay(Setup.from_json(stored["setup"]), log) == state


@pytest.mark.parametrize(
    ("stored", "reason"),
    [({"format": 2, "kind": "roll", "at": 0}, "format 2"), ({"format": 1}, "damaged")],
)
def test_what_cannot_be_read_says_why(stored, reason):
    with pytest.raises(Unreadable, match=reason):
        Event.from_json(stored)


def test_a_log_that_lost_its_dice_does_not_replay():
    setup = GAMES["disks"].new_setup(seats=2, first=0, rng=Random(0))
    with pytest.raises(Unreadable, match="lacks a die"):
        GAMES["disks"].replay(setup, [Event(kind="roll", at=1, seat=0, move={"roll": True})])
