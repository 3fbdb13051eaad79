"""The shortest way to each fault that a random lesson is there to find."""

from tests.designer.tables.table import Table
from tests.pattern_games.matches.tables import Table as MatchTable

ASKING = {"suspend_others": True, "ask_who_is_busy": True}
RESIGN = {"resign": True}


def test_asking_who_is_busy_changes_nothing_where_nobody_would_be_called(klass):
    table = Table(klass)
    table.control("suspend")
    before = table.view
    for newcomer in ({"bot": 1}, {"student": klass.add("Dee").id}):
        answer = table.control("seat", 409, **newcomer, **ASKING)
        assert (answer["error"], answer["message"]) == ("busy", "")
    assert table.view["seats"] == before["seats"]


def test_a_rematch_waits_for_someone_who_resigned_and_plays_elsewhere(klass):
    ada, ben, cy = klass.students
    first = MatchTable(klass, "dominoes", klass.students)
    first.send(0, RESIGN)
    MatchTable(klass, players=[ada, klass.add("Dee")], suspend_others=True)
    first.control("pause")
    first.control("resume", suspend_others=True)
    first.send(1, RESIGN)
    ada.post(f"{first.path}/rematch")
    ben.post(f"{first.path}/rematch")
    assert "Ada" in cy.post(f"{first.path}/rematch", 409)["message"]
