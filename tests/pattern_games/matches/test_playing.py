from datetime import datetime

import pytest
from django.utils import timezone

from pattern_games.models import Match
from tests.cast import settle, sweep
from tests.pattern_games.matches.tables import Table

ROLL, RESIGN = {"roll": True}, {"resign": True}


def test_a_new_match_calls_its_players_and_nobody_else(klass):
    table = Table(klass)
    ada, _, cy = klass.students
    [listed] = ada.get(f"classes/{klass.id}")["activities"]
    assert (listed["kind"], listed["id"]) == ("match", table.id)
    assert cy.get(f"classes/{klass.id}")["activities"] == []
    assert [table.view(seat)["moves"] for seat in (0, 1, None)] == [[ROLL], [], []]


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"players": ["easy"]},
        {"players": ["easy", "a" * 16]},
        {"players": ["easy", "\0"]},
        {"options": {"diagonal_lines": True}},
        {"first": 2},
        {"turn_clock": 0},
        {"turn_clock": 10**12},
    ],
)
def test_a_match_that_cannot_be_played_is_refused(klass, change):
    body = {"game": "disks", "players": [each.id for each in klass.students[:2]]} | change
    assert klass.teacher.post(f"classes/{klass.id}/matches", 400, **body)["error"] == "invalid"
    assert not klass.row.activities.exists()


def test_a_site_can_switch_a_game_off(klass, settings):
    settings.GAMES_OFF = ["disks"]
    klass.teacher.post(f"classes/{klass.id}/matches", 404, game="disks", players=["easy", "easy"])
    assert klass.teacher.browser.get("/how-to-play/disks/").status_code == 404
    page = klass.teacher.browser.get(f"/classes/{klass.id}/").text
    assert ("game-disks" in page, "game-dominoes" in page) == (False, True)
    assert Table(klass, "dominoes").view()["status"] == "playing"


def test_only_players_move_and_only_the_class_looks(klass, other_class):
    table = Table(klass)
    body = {"version": table.view()["version"], "move": ROLL}
    for person in (klass.students[2], klass.teacher):
        person.post(f"{table.path}/moves", 403, **body)
    for person in (other_class.students[0], other_class.teacher):
        for route in ("", "/hint", "/replay"):
            person.get(table.path + route, 404)
        for action in ("moves", "pause", "end", "rematch"):
            person.post(f"{table.path}/{action}", 404, **body)
        assert person.browser.get(f"/{table.path}/").status_code == 404
    klass.students[0].post(f"{table.path}/pause", 403)


def test_a_move_is_stale_after_a_roll_but_not_after_a_claim_a_pause_or_a_rename(klass):
    table = Table(klass)
    first = table.view(0)
    table.send(1, {"claim": first["cards"][0]["id"], "cells": ["a1", "a2", "a3"]})
    table.control("pause")
    table.control("resume")
    klass.set(revision=5)
    before_roll = table.view(0)["version"]
    rolled = table.send(0, ROLL, version=first["version"])
    for version in (first["version"], before_roll):
        assert table.send(0, rolled["moves"][0], 409, version)["error"] == "stale"
    assert table.send(0, rolled["moves"][0], version=rolled["version"])["turn"] == 1


def test_a_refused_move_changes_nothing(klass):
    table = Table(klass)
    before = table.view(1)
    assert table.send(1, ROLL, 409)["error"] == "not_open"
    assert table.send(1, {"drop": "z"}, 400)["error"] == "invalid"
    assert table.send(1, {"claim": "gone", "cells": ["a1"]}, 409)["error"] == "stale"
    table.players[0].post(f"{table.path}/moves", 400, move=ROLL)
    assert (table.view(1), table.row.events()) == (before, [])


def test_a_key_makes_a_move_once(klass):
    table = Table(klass)
    body = {"version": table.view(0)["version"], "move": ROLL, "key": "k"}
    first, again = (table.players[0].post(f"{table.path}/moves", **body) for _ in range(2))
    assert first == again == table.view(0)


def test_a_wrong_claim_bars_until_a_time_that_a_pause_puts_off(klass):
    table = Table(klass)
    wrong = {"claim": table.view(1)["cards"][0]["id"], "cells": ["a1", "a2", "a3"]}
    assert datetime.fromisoformat(table.send(1, wrong)["barred_until"]) > table.row.clock_zero
    table.control("pause")
    table.wait(60)
    resumed_after = timezone.now()
    table.control("resume")
    assert datetime.fromisoformat(table.view(1)["barred_until"]) > resumed_after
    table.wait(6)
    table.send(1, wrong)


def test_nobody_else_is_sent_a_secret_card(klass):
    table = Table(klass, "dominoes")
    watchers = [klass.students[1], klass.students[2], klass.teacher]
    before = [person.get(table.path) for person in watchers]
    state = table.row.stored_state
    state["cards"][0] = ["####"]
    Match.objects.update(stored_state=state)
    assert table.view(0)["cards"] == [["####"], None]
    assert [person.get(table.path) for person in watchers] == before
    klass.students[2].get(f"{table.path}/replay", 409)


@pytest.mark.parametrize("game", ["disks", "dominoes"])
def test_a_whole_match_is_recorded_and_its_log_replays_to_its_state(klass, game):
    table = Table(klass, game)
    table.play_until(lambda view: view["phase"] == "last_claims" or view["status"] == "finished")
    table.wait(16)
    match, end = table.row, table.view()
    assert end["status"] == "finished"
    assert match.rules.replay(match.setup, match.events()) == match.state
    # Nobody claimed or lifted. That is a draw in Disks, and a shared win in Dominoes.
    outcome = "drawn" if game == "disks" else "won"
    assert table.results() == {"Ada": (outcome, 1, True), "Ben": (outcome, 1, True)}
    assert (end["best"] is None) == (game == "disks")
    steps = klass.teacher.get(f"{table.path}/replay")["steps"]
    assert len(steps) == match.logged + 1
    assert steps[-1]["view"] | {"version": 0} == end | {"version": 0}
    assert None not in steps[0]["view"]["cards"]
    for page in ("", "replay/", "projector/"):
        assert klass.teacher.browser.get(f"/{table.path}/{page}").status_code == 200


def test_the_sweep_records_a_match_whose_task_was_lost(klass, monkeypatch):
    table = Table(klass)
    monkeypatch.setattr("live.tasks.queue", lambda *_, **__: None)
    assert table.send(0, RESIGN)["winners"] == [1]
    assert table.results() == {}
    sweep()
    assert table.results() == {"Ada": ("lost", 2, True), "Ben": ("won", 1, True)}
    assert table.row.wake_at is None
    assert table.send(1, RESIGN, 409)["error"] == "not_open"


def test_only_a_match_that_does_not_count_gives_hints(klass):
    counted = Table(klass, "dominoes")
    assert counted.view(0)["hints"] is False
    klass.students[0].get(f"{counted.path}/hint", 403)
    friendly = Table(klass, "dominoes", counts=False)
    friendly.control("count", 409, counts=True)
    seat = friendly.play_until(lambda view: view["phase"] == "lifting")["turn"]
    assert friendly.view(seat)["hints"] is True
    cells = friendly.players[seat].get(f"{friendly.path}/hint")["cells"]
    assert friendly.send(seat, {"lift": cells})["scores"][seat] >= 4


def test_watchers_see_aliases_and_players_see_each_other(klass):
    klass.set(aliases=True)
    table = Table(klass)
    assert [player["name"] for player in table.view(0)["players"]] == ["Ada", "Ben"]
    aliases = [(person.row.alias, None) for person in table.players]
    seen = klass.students[2].get(table.path)
    assert [(player["name"], player["student"]) for player in seen["players"]] == aliases


def test_a_rematch_needs_every_player_changes_who_starts_and_does_not_count(klass):
    table = Table(klass, turn_clock=30)
    ada, ben = table.players
    ada.post(f"{table.path}/rematch", 409)
    table.send(0, RESIGN)
    assert ada.post(f"{table.path}/rematch")["rematch"]["match"] is None
    assert "wants a rematch" in ben.browser.get(f"/{table.path}/").text
    made = ben.post(f"{table.path}/rematch")["rematch"]["match"]
    settle()
    assert ada.post(f"{table.path}/rematch")["rematch"]["match"] == made
    view = ada.get(f"matches/{made}")
    assert (view["turn"], view["counts"], bool(view["turn_ends_at"])) == (1, False, True)


def test_a_match_on_the_wall_gives_away_no_alias(klass):
    klass.set(aliases=True)
    players = klass.teacher.get(f"{Table(klass).path}?as=projector")["players"]
    assert [(each["name"], each["student"]) for each in players] == [
        ("Player 1", None),
        ("Player 2", None),
    ]
