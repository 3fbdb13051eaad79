"""The shortest way to each fault that a random lesson is there to find."""

from tests.designer.tables.table import Table

ASKING = {"suspend_others": True, "ask_who_is_busy": True}


def test_asking_who_is_busy_changes_nothing_where_nobody_would_be_called(klass):
    table = Table(klass)
    table.control("suspend")
    before = table.view
    for newcomer in ({"bot": 1}, {"student": klass.add("Dee").id}):
        answer = table.control("seat", 409, **newcomer, **ASKING)
        assert (answer["error"], answer["message"]) == ("busy", "")
    assert table.view["seats"] == before["seats"]
