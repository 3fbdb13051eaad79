"""No button ends a game without a question."""

import pytest

from tests.designer.tables.table import Table
from tests.designer.tables.test_controls import turns


@pytest.fixture
def waiting(klass, ada, ben, cy):
    """Ada's round is over, and the table waits for Ben's and Cy's patterns."""
    table = Table(klass).design(ada)
    table.control("start", ask_before_ending=True)
    table.play({ben: 5, cy: 1})
    table.next()
    return table


def asks(table, action, **body):
    before = table.view
    refusal = table.control(action, 409, ask_before_ending=True, **body)
    assert (refusal["error"], table.view) == ("would_end", before)
    return refusal["message"]


def test_going_on_with_no_pattern_asks_and_then_ends(waiting):
    assert asks(waiting, "start") == (
        "That leaves Table 1 no pattern to play, and ends its game for good. "
        "Not everyone has been Designer. To leave Designers’ points out, use End."
    )
    assert waiting.control("start")["status"] == "finished"


def test_going_on_with_a_pattern_does_not_ask(waiting, ben):
    assert waiting.design(ben).control("start", ask_before_ending=True)["status"] == "playing"


@pytest.mark.parametrize("action", ["skip", "take-out"])
def test_losing_the_last_designer_asks(waiting, ben, cy, action):
    waiting.control("skip", student=ben.id, ask_before_ending=True)
    assert "no pattern to play" in asks(waiting, action, student=cy.id)


def test_leaving_a_hidden_pattern_with_no_next_designer_asks(table, ada, ben, cy):
    for student in (ben, cy):
        table.control("skip", student=student.id, ask_before_ending=True)
    table.control("hide", student=ada.id, pattern=True)
    assert asks(table, "skip", student=ada.id).endswith("ends its game for good.")


def test_leaving_one_player_alone_asks(klass, table, ben, cy):
    other = Table(klass, [klass.add(name) for name in "DEF"])
    other.control("seat", student=ben.id, ask_before_ending=True)
    assert "leaves Table 1 too few players" in asks(table, "take-out", student=cy.id)
    assert "leaves Table 1 too few players" in asks(other, "seat", student=cy.id)
    assert table.view["round_status"] == "open"


def test_sending_the_last_pattern_back_leaves_time_for_another(waiting, ben):
    waiting.design(ben).control("hide", student=ben.id, pattern=True)
    waiting.design(ben).control("start", ask_before_ending=True)
    assert waiting.control("hide", student=ben.id, pattern=True)["status"] == "designing"
    assert turns(waiting) == ["taken", "returned", "designing"]
