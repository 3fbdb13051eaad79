import pytest

from classroom import games
from pattern_games.models import LogLine
from tests.pattern_games.matches.tables import Table, until_a_card_shows

RESIGN = {"resign": True}

pytestmark = pytest.mark.usefixtures("seeded_dice")


def steps(person, table):
    return person.get(f"{table.path}/replay")["steps"]


def captions(person, table):
    return [step["caption"] for step in steps(person, table)]


def test_a_wrong_claim_is_told_from_a_right_one(klass):
    table = Table(klass)
    table.send(0, until_a_card_shows(table))
    view = table.play_until(lambda view: "." not in view["board"][-1] + view["board"][-2])
    table.age(10)
    card = view["cards"][0]
    size = len("".join(card["grid"]).replace(".", ""))
    table.send(1, {"claim": card["id"], "cells": ["a6", "f6", "a5", "f5"][:size]})
    table.send(1, RESIGN)
    told = [each for each in captions(klass.teacher, table) if "claim" in each]
    assert told == ["Ada claimed a card", "Ben made a wrong claim"]


def with_a_bots_drop(klass):
    """Ada rolls, and a bot drops her disk."""
    table = Table(klass)
    table.step()
    table.control("take-over", seat=0, ruling="forfeit")
    table.wait(10)
    return table


def test_each_move_is_credited_to_whoever_made_it(klass):
    table = with_a_bots_drop(klass)
    table.send(1, RESIGN)
    assert captions(klass.teacher, table) == [
        "The start",
        "Ada rolled",
        "Bot for Ada dropped a disk",
        "Ben resigned",
    ]
    bots = [step["view"]["players"][0]["bot"] for step in steps(klass.teacher, table)]
    assert bots == [None, None, "easy", "easy"]


def test_a_bots_moves_stay_its_own_when_the_seat_is_given_back(klass):
    table = with_a_bots_drop(klass)
    table.control("hand-back", seat=0)
    table.send(0, RESIGN)
    told = captions(klass.teacher, table)[1:]
    assert told == ["Ada rolled", "Bot for Ada dropped a disk", "Ada resigned"]


def test_an_erased_students_moves_do_not_become_their_bots(klass):
    table = with_a_bots_drop(klass)
    table.send(1, RESIGN)
    games.named("disks").erase(klass.students[0].row)
    told = captions(klass.teacher, table)[1:3]
    assert told == ["A former student rolled", "Bot for A former student dropped a disk"]


def test_a_log_that_does_not_say_who_moved_credits_neither(klass):
    table = with_a_bots_drop(klass)
    table.send(1, RESIGN)
    LogLine.objects.update(by_bot=None)
    told = captions(klass.teacher, table)[1:]
    assert told == ["Ada or their bot rolled", "Ada or their bot dropped a disk", "Ben resigned"]


def test_a_bot_with_a_seat_of_its_own_goes_by_its_name(klass):
    table = Table(klass, players=["strong", klass.students[0]])
    table.wait(10)
    table.send(1, RESIGN)
    assert captions(klass.teacher, table)[1] == "Strong bot rolled"


def test_each_player_replays_the_side_that_they_saw(klass):
    ada, ben, cy = klass.students
    table = Table(klass)
    table.play_until(lambda view: len(view["drops"]) == 3)
    seen = [table.view(seat) for seat in (0, 1)]
    assert seen[0]["board"] != seen[1]["board"]
    table.control("take-over", seat=1, ruling="forfeit")
    table.send(0, RESIGN)
    for person, side in ((ada, 0), (ben, 1), (cy, 0), (klass.teacher, 0)):
        views = [step["view"] for step in steps(person, table)]
        assert all((v["side"], v["seat"], v["moves"]) == (side, None, []) for v in views)
        assert views[-1]["board"] == seen[side]["board"]
        assert views[-1]["cards"][0]["grid"] == seen[side]["cards"][0]["grid"]
