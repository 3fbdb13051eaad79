import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.cast import BLANK, STRIPES, settle, sweep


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


def test_asking_again_or_for_nothing_changes_nothing(klass, ada):
    round = klass.start_round()
    view = ada.post(f"{round}/ask", cells=["a1", "a1"])
    assert ada.post(f"{round}/ask", cells=["a1"]) == view
    assert ada.post(f"{round}/ask", cells=[]) == view == ada.get(round)


def test_a_sheet_not_handed_in_is_scored_as_it_stands_and_an_untouched_one_is_absent(klass):
    ada, ben, cy = klass.students
    round = klass.start_round()
    ada.post(f"{round}/draft", grid=["ABA...", *BLANK[1:]])
    ben.post(f"{round}/hand-in", grid=STRIPES)
    cy.post(f"{round}/draft", grid=BLANK)
    klass.teacher.post(f"{round}/close")
    settle()
    view = klass.teacher.get(round)
    marks = [(row["name"], row["score"], row["unfinished"]) for row in view["results"]]
    assert marks == [("Ben", 36, False), ("Ada", 1, True)]
    assert view["designer_score"] == 70
    assert cy.get(round)["score"] is None


def test_a_whole_class_round_stays_open_when_everyone_has_handed_in(klass):
    round = klass.start_round()
    for student in klass.students:
        student.post(f"{round}/hand-in", grid=STRIPES)
    sweep()
    latecomer = klass.add("Di")
    assert latecomer.post(f"{round}/ask", cells=["a1"])["status"] == "open"


def test_empty_cells_may_be_handed_in_only_where_blanks_are_allowed(klass, ada):
    half = [*STRIPES[:3], *BLANK[3:]]
    assert "18" in ada.post(f"{klass.start_round()}/hand-in", 400, grid=half)["message"]
    round = klass.start_round(blanks=True)
    ada.post(f"{round}/hand-in", grid=half)
    klass.teacher.post(f"{round}/close")
    settle()
    assert ada.get(round)["score"] == 18


def test_a_draft_is_stale_only_after_another_draft(klass, ada):
    round = klass.start_round()
    base = ada.get(round)["version"]
    ada.post(f"{round}/ask", cells=["f6"])
    klass.add("Di")
    saved = ada.post(f"{round}/draft", grid=["A.....", *BLANK[1:]], base=base)
    assert ada.post(f"{round}/draft", 409, grid=STRIPES, base=base)["error"] == "stale"
    assert ada.get(round) == saved
    ada.post(f"{round}/draft", grid=STRIPES, base=saved["version"])


def test_the_same_key_changes_nothing_even_after_the_close(klass, ada):
    round = klass.start_round(key="start")
    assert klass.start_round(key="start") == round
    first = ada.post(f"{round}/ask", cells=["a1"], key="k")
    assert ada.post(f"{round}/ask", cells=["b1"], key="k") == first
    klass.teacher.post(f"{round}/close")
    assert ada.post(f"{round}/ask", cells=["a1"], key="k")["status"] == "closed"


def test_a_refused_action_does_not_use_up_its_key(klass, ada):
    round = klass.start_round()
    ada.post(f"{round}/ask", 400, cells=["z9"], key="k")
    assert ada.post(f"{round}/ask", cells=["a1"], key="k")["sheet"]["revealed"][0] == "A....."


@pytest.mark.parametrize(
    ("action", "body", "cause"),
    [
        ("ask", {"cells": ["a1", "g1"]}, "g1"),
        ("ask", {"cells": ["a0"]}, "a0"),
        ("ask", {"cells": "a1"}, "cells"),
        ("ask", {}, "cells"),
        ("draft", {"grid": STRIPES[:5]}, "6 rows"),
        ("draft", {"grid": ["E.....", *BLANK[1:]]}, "a1"),
        ("draft", {"grid": BLANK, "rule": "x" * 301}, "300"),
        ("hand-in", {"grid": [1] * 6}, "grid"),
        ("hand-in", {"grid": STRIPES, "key": "\0"}, "key"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_changes_nothing(klass, ada, action, body, cause):
    round = klass.start_round()
    before = ada.get(round)
    refusal = ada.post(f"{round}/{action}", 400, **body)
    assert refusal["error"] == "invalid"
    assert cause in refusal["message"]
    assert ada.get(round) == before


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("{", 400),
        ("[]", 400),
        (b"\xff", 400),
        ('{"a":' * 9 + "1" + "}" * 9, 400),
        (" " * 20_000, 413),
    ],
    ids=["broken", "list", "bytes", "deep", "large"],
)
def test_unreadable_bodies_are_refused(klass, ada, body, status):
    response = ada.program.post(f"/api/v1/{klass.start_round()}/ask", body, "application/json")
    assert (response.status_code, set(response.json())) == (status, {"error", "message"})


@pytest.mark.parametrize("control", ["pause", "close"])
def test_nothing_lands_in_a_paused_or_closed_round(klass, ada, control):
    round = klass.start_round()
    klass.teacher.post(f"{round}/{control}")
    for action in ("ask", "draft", "hand-in"):
        assert ada.post(f"{round}/{action}", 409, cells=["a1"], grid=STRIPES)["error"] == "not_open"


def test_a_hand_in_is_final(klass, ada):
    round = klass.start_round()
    ada.post(f"{round}/hand-in", grid=STRIPES)
    ada.post(f"{round}/ask", 409, cells=["a1"])
    ada.post(f"{round}/hand-in", 409, grid=STRIPES)


def test_a_whole_class_cannot_give_up(klass, ada):
    ada.post(f"{klass.start_round()}/give-up", 403)


def test_another_classs_round_is_not_found(klass, other_class):
    round = klass.start_round()
    for outsider in (other_class.teacher, *other_class.students):
        outsider.get(round, 404)
        outsider.post(f"{round}/ask", 404, cells=["a1"])
        outsider.post(f"{round}/close", 404)


def test_a_rule_is_kept_as_text_in_any_script(klass, ada):
    rule = "<b>مرآة</b> 鏡 🪞"
    view = ada.post(f"{klass.start_round()}/hand-in", grid=STRIPES, rule=f" {rule}\0\n")
    assert view["sheet"]["rule"] == rule


def test_a_reveal_takes_as_many_queries_in_a_large_class_late_in_the_term(klass, ada):
    def queries_for_a_reveal():
        round = klass.start_round()
        ada.post(f"{round}/ask", cells=["a1"])
        with CaptureQueriesContext(connection) as queries:
            ada.post(f"{round}/ask", cells=["a2"])
        return len(queries)

    at_first = queries_for_a_reveal()
    crowd = [klass.add(f"S{number}") for number in range(20)]
    klass.play_round(dict.fromkeys([ada, *crowd], 20))
    assert queries_for_a_reveal() == at_first
