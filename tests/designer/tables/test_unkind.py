"""Nothing that the teacher hid comes back unseen, and nothing else stays hidden."""

from importlib import import_module

import pytest
from django.apps import apps

from designer.models.tables import Seat
from designer.tables import student_data
from tests.designer.tables.table import Table
from tests.designer.tables.test_controls import turns


def skip_and_give_back(table, student):
    table.control("skip", student=student.id)
    table.control("unskip", student=student.id)


@pytest.fixture(params=["from the tables", "from the round"])
def hide(request, ada):
    def hide(table, **what):
        if request.param == "from the tables":
            table.control("hide", student=ada.id, **what)
        else:
            table.teacher.post(f"{table.round}/hide", **what)

    return hide


def test_a_hidden_pattern_needs_approval_when_its_turn_is_given_back(table, hide, ada, ben, cy):
    hide(table, pattern=True)
    skip_and_give_back(table, ada)
    assert turns(table) == ["returned", "taken", "ready"]
    table.design(ada)
    for players in ((ada, cy), (ada, ben)):
        table.play(dict.fromkeys(players, 1))
        table.next()
    assert (table.view["status"], turns(table)[0]) == ("designing", "checking")
    assert table.control("approve", student=ada.id)["status"] == "playing"


def test_one_that_was_shown_again_needs_none(table, hide, ada):
    hide(table, pattern=True)
    hide(table, pattern=False)
    skip_and_give_back(table, ada)
    assert turns(table)[0] == "designing"
    assert turns(table.design(ada))[0] == "ready"


@pytest.mark.parametrize(("title", "shown"), [("Unkind", None), ("Fence", "Fence")])
def test_hidden_words_stay_hidden_and_their_replacement_is_shown(
    klass, hide, ada, ben, cy, title, shown
):
    table = Table(klass).design(title="Unkind")
    hide(table, words=True)
    hide(table, pattern=True)
    skip_and_give_back(table, ada)
    table.design(ada, title=title).control("approve", student=ada.id)
    table.play({ada: 1, cy: 1})
    table.next()
    assert ben.get(table.play({ben: 1, cy: 1}))["title"] == shown


def test_new_words_in_place_of_hidden_ones_are_approved_and_then_shown(klass, ada, ben, cy):
    table = Table(klass).design(ada, title="Unkind")
    table.control("hide", student=ada.id, words=True)
    assert turns(table.design(ada, title="Unkind"))[0] == "ready"
    assert turns(table.design(ada, title="Fence"))[0] == "checking"
    table.control("approve", student=ada.id)
    assert ben.get(table.design(ben, cy).play({ben: 1, cy: 2}))["title"] == "Fence"


def nothing(table, ada):
    pass


def replace_then_skip(table, ada):
    skip_and_give_back(table.design(ada), ada)


def get_another_approved(table, ada):
    table.design(ada).control("approve", student=ada.id)


def leave_and_return(table, ada):
    table.control("take-out", student=ada.id)
    table.control("seat", student=ada.id)


@pytest.mark.parametrize(
    "detour",
    [nothing, skip_and_give_back, replace_then_skip, get_another_approved, leave_and_return],
)
def test_no_detour_gets_a_pattern_that_was_sent_back_past_the_teacher(klass, ada, detour):
    table = Table(klass).design(ada, title="Unkind")
    table.control("hide", student=ada.id, pattern=True)
    detour(table, ada)
    assert turns(table.design(ada, title="Unkind"))[0] == "checking"


def test_nor_does_moving_to_another_table(klass, table, hide, ada, ben):
    other = Table(klass, [klass.add(name) for name in "DEF"])
    hide(table, pattern=True)
    for student in (ada, ben):
        other.control("seat", student=student.id)
    assert turns(other.design(ada, ben))[-2:] == ["checking", "ready"]


def test_nor_does_being_merged(klass, ada):
    table, twin = Table(klass), klass.add("Ada again")
    table.control("seat", student=twin.id)
    table.design(ada, twin).control("hide", student=ada.id, pattern=True)
    student_data.merge(twin.row, ada.row)
    assert turns(table.design(twin))[-1] == "checking"


def test_an_upgrade_remembers_what_was_sent_back(klass, ada, ben):
    table = Table(klass).design(ada, ben)
    for student in (ada, ben):
        table.control("hide", student=student.id, pattern=True)
    table.design(ben)
    Seat.objects.update(sent_back=False, needs_approval=False)
    import_module("designer.migrations.0008_sent_back").mark_seats(apps, None)
    assert turns(table.design()) == ["checking", "checking", "ready"]
