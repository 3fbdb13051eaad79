import pytest

from classroom.models import Student
from pattern_games.matches import bots
from pattern_games.models import Match
from tests.pattern_games.matches.tables import Table

ROLL = {"roll": True}


def test_the_turn_clock_plays_a_legal_move_and_starts_again(klass):
    table = Table(klass, turn_clock=60)
    table.wait(30)
    table.send(0, ROLL)  # A roll does not end the turn, so it wins no time.
    table.wait(31)
    view = table.view()
    assert (view["turn"], len(view["drops"])) == (1, 1)
    assert [event.timed_out for event in table.row.events()] == [False, True]
    table.wait(30)
    assert table.view()["turn"] == 1


def test_a_late_move_is_refused_even_before_the_sweep_comes(klass):
    table = Table(klass, turn_clock=60)
    table.age(61)
    assert "time ran out" in table.send(0, ROLL, 409)["message"]


def test_a_student_with_extra_time_has_longer_turns(klass):
    Student.objects.filter(name="Ada").update(extra_time=100)
    table = Table(klass, turn_clock=60)
    table.wait(90)
    assert table.view()["turn"] == 0
    table.wait(31)
    table.wait(61)
    assert len(table.view()["drops"]) == 2


def test_a_pause_stops_moves_and_keeps_the_time_that_was_left(klass):
    table = Table(klass, turn_clock=60)
    table.wait(30)
    assert table.control("pause")["status"] == "paused"
    assert table.view(0)["moves"] == []
    assert table.send(0, ROLL, 409)["error"] == "not_open"
    table.wait(3600)
    table.control("resume")
    table.wait(10)
    assert table.view()["turn"] == 0
    table.wait(21)
    assert table.view()["turn"] == 1


def test_a_bot_moves_only_after_its_delay_and_not_in_a_pause(klass):
    table = Table(klass, players=["strong", klass.students[0]])
    assert table.view()["die"] is None
    table.control("pause")
    table.wait(60)
    assert table.view()["die"] is None
    table.control("resume")
    table.wait(2)
    table.wait(3)
    assert table.view(1)["moves"] == [ROLL]


def test_a_bot_is_given_only_its_own_view(klass, monkeypatch):
    given = []
    monkeypatch.setattr("live.thinking.think", lambda bot, view, *_: given.append(view))
    Table(klass, "dominoes", [klass.students[0], "easy"])
    assert [(view["seat"], view["cards"][0]) for view in given] == [(1, None)]


def test_the_sweep_asks_a_bot_again_when_its_task_was_lost(klass, monkeypatch):
    with monkeypatch.context() as lost:
        lost.setattr("live.tasks.queue_once", lambda *_, **__: None)
        table = Table(klass, players=["easy", klass.students[0]])
    table.wait(11)
    table.wait(2)
    assert table.view()["die"] is not None


def test_a_plan_for_an_earlier_position_is_dropped(klass, monkeypatch):
    monkeypatch.setattr("live.tasks.queue_once", lambda *_, **__: None)
    table = Table(klass, players=["easy", klass.students[0]])
    wrong = {"claim": table.view(1)["cards"][0]["id"], "cells": ["a1"]}

    def interrupted(bot, *args):
        table.send(1, wrong)
        return bot(*args)

    monkeypatch.setattr("live.thinking.think", interrupted)
    bots.plan(table.id)
    assert table.row.bot_plan is None
    assert table.row.think_at is not None


@pytest.mark.parametrize(("game", "players"), [("disks", 2), ("dominoes", 3)])
def test_bots_and_the_clock_play_a_match_to_its_end(klass, game, players):
    table = Table(klass, game, [klass.students[0], "strong", "easy"][:players], turn_clock=10)
    for _ in range(400):
        table.wait(31)
        if table.row.is_finished:
            break
        klass.teacher.post(f"matches/{table.id}/resume")  # It pauses itself every other turn.
    match = table.row
    assert match.rules.replay(match.setup, match.events()) == match.state
    assert match.state.finished
    assert [counts for *_, counts in table.results().values()] == [False]


def test_a_damaged_match_does_not_stop_the_timers_of_another(klass):
    damaged, sound = Table(klass, turn_clock=10), Table(klass, turn_clock=10)
    Match.objects.filter(id=damaged.id).update(stored_state={"format": 99})
    damaged.age(20)
    sound.wait(11)
    assert sound.view()["turn"] == 1
