import json
from random import Random

import pytest

from classroom import games
from pattern_games.models import Match
from tests.pattern_games.matches.tables import Table

RESIGN = {"resign": True}


def names(view):
    return [player["name"] for player in view["players"]]


def test_merging_moves_a_seat(klass):
    ada, _, cy = klass.students
    table = Table(klass)
    games.named("disks").merge(cy.row, ada.row, [])
    ada.row.delete()
    assert cy.get(table.path)["moves"] == [{"roll": True}]
    assert [each["id"] for each in cy.get(f"classes/{klass.id}")["activities"]] == [table.id]


@pytest.mark.parametrize(("second_wins", "seat"), [(False, 0), (True, 1)])
def test_a_match_between_two_merged_seats_does_not_count(klass, second_wins, seat):
    ada, ben, _ = klass.students
    table = Table(klass)
    table.send(1, RESIGN)
    games.named("disks").merge(ada.row, ben.row, [table.id] if second_wins else [])
    assert (table.view(0)["seat"], table.view(0)["counts"]) == (seat, False)


def test_nobody_waits_for_a_student_who_was_removed(klass):
    ada = klass.students[0]
    shared, alone = Table(klass), Table(klass, players=[ada, "easy"])
    games.named("disks").withdraw(ada.row)
    assert shared.view()["players"][0]["ruling"] == "void"
    assert alone.view()["abandoned"]


def test_erasing_leaves_the_opponent_a_nameless_replay(klass):
    ada, ben, _ = klass.students
    table = Table(klass)
    table.send(0, RESIGN)
    Table(klass, players=[ada, "easy"])
    games.named("disks").erase(ada.row)
    ada.row.delete()
    assert Match.objects.get().id == table.id
    assert names(ben.get(f"{table.path}/replay")["steps"][0]["view"]) == ["A former student", "Ben"]
    assert table.results() == {"Ben": ("won", 1, True)}


def test_an_export_holds_ones_own_moves_and_nothing_of_anothers(klass):
    table = Table(klass, "dominoes")
    table.play_until(lambda view: view["turn"] == 1)
    table.step()
    exported = games.named("dominoes").export(klass.students[0].row)
    [match] = exported["matches"]
    assert [move["kind"] for move in match["moves"]] == ["roll", "fill"]
    assert match["position"]["cards"][1] is None
    assert "Ben" not in json.dumps(exported)


@pytest.mark.parametrize("game", ["disks", "dominoes"])
def test_a_sample_term_has_real_matches(klass, game):
    games.named(game).play_term(klass.row, [each.row for each in klass.students], Random(1))
    assert Match.objects.count() == 3
    for match in Match.objects.all():
        assert match.rules.replay(match.setup, match.events()) == match.state
        assert match.activity.results.filter(counts=True).count() == 2
    assert klass.teacher.get(f"classes/{klass.id}")["activities"] == []
