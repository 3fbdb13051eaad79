"""Forfeits, resignations, and what a bot does in a student's seat."""

from importlib import import_module

import pytest
from django.apps import apps

from classroom import games
from classroom.models import Result
from pattern_games.matches import playing, storing
from tests.cast import Class
from tests.classroom.records.played import board
from tests.pattern_games.matches.tables import Table, until_a_card_shows

RESIGN = {"resign": True}

pytestmark = pytest.mark.usefixtures("seeded_dice")


def forfeit(table, *seats):
    for seat in seats:
        table.control("take-over", seat=seat, ruling="forfeit")


def let_the_bots_finish(table):
    while table.view()["status"] != "finished":
        table.wait(60)


def page(person, table):
    return person.browser.get(f"/{table.path}/").text


def ratings(klass, game):
    return {row["name"]: row["rating"] for row in board(klass.teacher, klass, f"game={game}")}


def test_the_last_player_left_is_told_that_stopping_wins(klass):
    table = Table(klass, "dominoes", klass.students)
    forfeit(table, 0)
    assert [table.view(seat)["wins_by_resigning"] for seat in range(3)] == [False] * 3
    table.send(1, RESIGN)
    assert [table.view(seat)["wins_by_resigning"] for seat in range(3)] == [False, False, True]
    assert table.send(2, RESIGN)["winners"] == [2]
    shown = page(klass.students[2], table)
    assert "You win!" in shown
    assert "Ben</bdi> resigned" in shown
    assert "Cy</bdi> resigned" not in shown


def test_resigning_to_the_bot_of_a_void_seat_loses(klass):
    table = Table(klass)
    table.control("take-over", seat=0, ruling="void")
    assert not table.view(1)["wins_by_resigning"]
    assert table.send(1, RESIGN)["winners"] == [0]
    assert "Bot for Ada</bdi> wins" in page(klass.teacher, table)


@pytest.mark.parametrize("game", ["disks", "dominoes"])
def test_if_everyone_forfeits_everyone_loses_alike(klass, game):
    table = Table(klass, game)
    forfeit(table, 0, 1)
    let_the_bots_finish(table)
    assert (table.view()["winners"], table.view()["drawn"]) == ([], False)
    assert "Nobody wins" in page(klass.teacher, table)
    assert table.results() == {"Ada": ("lost", 2, True), "Ben": ("lost", 2, True)}
    rated = ratings(klass, game)
    assert rated["Ada"] == rated["Ben"] < 1000


def test_forfeits_share_the_last_place_also_in_results_that_were_stored_apart(db):
    klass = Class(["Ada", "Ben", "Cy", "Di"])
    table = Table(klass, "dominoes", klass.students)
    forfeit(table, 0, 2)
    table.send(1, RESIGN)
    table.send(3, RESIGN)
    let_the_bots_finish(table)
    results = table.results()
    places = {name: place for name, (_, place, _) in results.items()}
    assert places == {"Di": 1, "Ben": 2, "Ada": 3, "Cy": 3}
    Result.objects.filter(student=klass.students[0].id).update(place=4)
    import_module("pattern_games.migrations.0003_who_played").level_forfeits(apps, None)
    assert table.results() == results


def test_coming_second_to_a_bot_is_not_rated_as_a_win(klass):
    ada, ben, _ = klass.students
    table = Table(klass, "dominoes", [ada, ben, "easy"], counts=True)
    table.send(0, RESIGN)
    table.send(1, RESIGN)
    assert ratings(klass, "dominoes") == {"Ben": 1033, "Ada": 927}


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_student_keeps_their_own_cards_and_gets_none_of_their_bots(klass, comes_back):
    table = Table(klass)
    table.send(0, until_a_card_shows(table))
    second = until_a_card_shows(table)
    forfeit(table, 0)
    playing.play(storing.lock(table.id), 0, second, version=None)
    if comes_back:
        table.control("hand-back", seat=0)
    assert table.send(1, RESIGN)["scores"] == [2, 0]
    rows = board(klass.teacher, klass, "game=disks")
    assert {row["name"]: row["score"] for row in rows} == {"Ada": 1, "Ben": 0}
    [exported] = games.named("disks").export(klass.students[0].row)["matches"]
    assert [move["kind"] for move in exported["moves"]].count("claim") == 1
    listed = klass.teacher.browser.get(f"/classes/{klass.id}/matches/").text
    assert f"<bdi>{'Ada' if comes_back else 'Bot for Ada'}</bdi> (2)" in listed
