import pytest

from tests.cast import BLANK, STRIPES, settle


@pytest.fixture
def ada(klass):
    return klass.students[0]


def test_asking_reveals_cells_on_the_askers_sheet_only(klass, ada):
    round = klass.start_round()
    sheet = ada.post(f"{round}/ask", cells=["a1", "c2"])["sheet"]
    assert sheet["revealed"] == ["A.....", "..C...", *BLANK[2:]]
    assert klass.students[1].get(round)["sheet"]["revealed"] == BLANK


def test_a_round_is_scored_after_it_closes(klass, ada):
    round = klass.start_round()
    ada.post(f"{round}/ask", cells=["a1"])
    assert ada.post(f"{round}/hand-in", grid=[".CCDAB", *STRIPES[1:]])["sheet"]["score"] is None
    assert klass.teacher.post(f"{round}/close")["status"] == "closed"
    settle()
    view = ada.get(round)
    assert (view["status"], view["score"], view["solution"]) == ("scored", 33, STRIPES)
