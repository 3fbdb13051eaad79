"""A draft of the cells that changed."""

from datetime import timedelta

import pytest
from django.utils import timezone

from designer.models.rounds import Round, Sheet
from tests.cast import BLANK, STRIPES, settle


@pytest.fixture
def ada(klass):
    return klass.students[0]


@pytest.fixture
def round(klass):
    return klass.start_round()


def paint(student, round, **body):
    return student.post(f"{round}/draft", **body)["sheet"]


def milliseconds(**from_now):
    return int((timezone.now() + timedelta(**from_now)).timestamp() * 1000)


def test_only_the_cells_named_change_and_never_a_revealed_one(ada, round):
    paint(ada, round, grid=STRIPES, rule="Stripes")
    ada.post(f"{round}/ask", cells=["a1"])
    sheet = paint(ada, round, cells={"a1": "D", "b1": "D", "c1": "."})
    assert (sheet["draft"], sheet["rule"]) == ([".D.DAB", *STRIPES[1:]], "Stripes")


@pytest.mark.parametrize(
    ("hold", "release"),
    [(("pause", {}), ("resume", {})), (("hide", {"pattern": True}), ("hide", {"pattern": False}))],
)
def test_a_round_that_is_held_takes_cells_and_nothing_else(klass, ada, round, hold, release):
    klass.teacher.post(f"{round}/{hold[0]}", **hold[1])
    paint(ada, round, cells={"a1": "B"})
    ada.post(f"{round}/ask", 409, cells=["b1"])
    ada.post(f"{round}/hand-in", 409, grid=STRIPES)
    ada.post(f"{round}/draft", 409, grid=STRIPES)
    klass.teacher.post(f"{round}/{release[0]}", **release[1])
    sheet = ada.get(round)["sheet"]
    assert (sheet["draft"], sheet["revealed"]) == (["B.....", *BLANK[1:]], BLANK)


@pytest.mark.parametrize("order", [1, -1])
def test_the_later_change_stands_whichever_arrives_first(ada, round, order):
    early = {"cells": {"a1": "A", "b1": "A"}, "rule": "Early"}
    late = {"cells": {"a1": "B"}, "rule": "Late"}
    drafts = [
        early | {"at": {"a1": 1000, "b1": 1000, "rule": 1000}},
        late | {"at": {"a1": 2000, "rule": 2000}},
    ]
    for draft in drafts[::order]:
        sheet = paint(ada, round, **draft)
    assert (sheet["draft"][0], sheet["rule"], sheet["painted_at"]) == ("BA....", "Late", 2000)


def test_a_whole_grid_outlasts_an_older_change_to_the_cells_that_it_changed(ada, round):
    paint(ada, round, grid=["C.....", *BLANK[1:]])
    at = dict.fromkeys(["a1", "b1"], milliseconds(minutes=-1))
    assert paint(ada, round, cells={"a1": "A", "b1": "A"}, at=at)["draft"][0] == "CA...."


def test_a_time_in_the_future_does_not_lock_a_cell(ada, round):
    sheet = paint(ada, round, cells={"a1": "A"}, at={"a1": milliseconds(days=1)})
    assert sheet["painted_at"] <= milliseconds()
    assert paint(ada, round, cells={"a1": "B"})["draft"][0] == "B....."


def test_on_a_disguised_sheet_cells_are_those_that_the_student_sees(klass, ada, round):
    paint(ada, round, cells={})
    Round.objects.update(mode=Round.Mode.HOMEWORK, disguised=True)
    Sheet.objects.update(quarters=1, shuffle="BCDAEF")
    names = [f"{column}{row}" for row in range(1, 7) for column in "abcdef"]
    seen = ada.post(f"{round}/ask", cells=names[::6])["sheet"]["revealed"]
    assert [row[0] for row in seen] == list("BCDABC")  # The stripes run across.
    cells = {name: seen[int(name[1]) - 1][0] for name in names[:12]}
    assert paint(ada, round, cells=cells)["draft"] == [".BBBBB", ".CCCCC", *BLANK[2:]]
    klass.teacher.post(f"{round}/close")
    settle()
    assert ada.get(round)["score"] == 10


@pytest.mark.parametrize("bad", [{"g1": "A"}, {"a7": "A"}, {"b1": "E"}, {"b1": "AB"}, {"b1": ""}])
def test_one_bad_cell_or_symbol_changes_nothing(ada, round, bad):
    before = ada.get(round)
    ada.post(f"{round}/draft", 400, cells={"a1": "A"} | bad, rule="Stripes")
    assert ada.get(round) == before


def test_cells_are_refused_after_handing_in_and_after_the_close(klass, ada, round):
    ada.post(f"{round}/hand-in", grid=STRIPES)
    ada.post(f"{round}/draft", 409, cells={"a1": "B"})
    klass.teacher.post(f"{round}/close")
    klass.students[1].post(f"{round}/draft", 409, cells={"a1": "B"}, at={"a1": 1000})
