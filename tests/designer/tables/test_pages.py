import pytest

from designer.models.tables import TableGame
from tests.cast import STRIPES
from tests.designer.tables.table import Table

OPTIONS = {"symbols": 4, "symbol_set": "shapes", "strength": 2, "start": "", "tables": 2}


@pytest.fixture
def new(klass):
    return f"/classes/{klass.id}/tables/new/"


def seats(*students, at=0):
    return {f"table-{student.id}": at for student in students}


def test_the_split_takes_those_who_are_present_and_fills_a_small_table(klass, new, ada, ben, cy):
    ada.get("me")
    ben.get("me")
    page = klass.teacher.browser.get(new).context
    assert [(each.students, each.bots) for each in page["drafts"]] == [
        ([ada.row, ben.row], 1),
        ([], 0),
    ]
    assert page["others"] == [cy.row]


def test_sending_the_form_twice_starts_the_tables_once(klass, new):
    form = OPTIONS | seats(*klass.students) | {"round_minutes": 5, "give_up": "on", "key": "k"}
    for _ in range(2):
        klass.teacher.browser.post(new, form)
    game = TableGame.objects.get()
    assert (game.round_seconds, game.design_seconds, game.give_up) == (300, None, True)


def test_a_table_that_is_too_small_is_named_and_nothing_is_lost(klass, new, ada, ben, cy):
    form = OPTIONS | seats(ada, ben) | seats(cy, at=1) | {"bots-0": 1, "round_minutes": 17}
    answer = klass.teacher.browser.post(new, form)
    assert "Table 2 needs 3 to 6 players" in answer.text
    assert 'value="17"' in answer.text
    assert answer.context["drafts"][1].students == [cy.row]
    assert not TableGame.objects.exists()


@pytest.mark.parametrize("junk", ["", "-1", "9" * 5000, "\0", "²"], ids=len)
def test_junk_in_the_form_is_refused(klass, new, junk):
    form = dict.fromkeys([*OPTIONS, "size", "key", "bots-0", *seats(*klass.students)], junk)
    assert klass.teacher.browser.post(new, form).status_code == 400


def test_the_game_page_sends_a_student_to_where_they_belong(klass, ada, ben, cy):
    def lands_on():
        return ada.browser.get(f"/{table.path}/", follow=True).request["PATH_INFO"].strip("/")

    table = Table(klass)
    assert lands_on() == f"{table.path}/design"
    ada.browser.post(f"/{table.path}/design/", {"design-grid": " ".join(STRIPES)})
    assert lands_on() == table.path
    table.design(ben, cy)
    assert lands_on() == table.round
    table.control("suspend")
    assert lands_on() == table.path


def test_the_teacher_sees_who_holds_a_table_up(klass, table, ben):
    room = f"/classes/{klass.id}/tables/"
    assert "Waiting for" not in klass.teacher.browser.get(room).text
    table.play({ben: 3})
    assert "Waiting for <bdi>Cy</bdi>" in klass.teacher.browser.get(room).text


def test_the_projector_keeps_to_the_classs_privacy(klass, table, ben, cy):
    def wall():
        return klass.teacher.browser.get(f"/classes/{klass.id}/tables/projector/").text

    table.play({ben: 20, cy: -7})
    assert "Ben" in wall()
    assert "−7" not in wall()
    klass.set(shown="everyone", aliases=True)
    assert "Ben" not in wall()
    assert "−7" in wall()
