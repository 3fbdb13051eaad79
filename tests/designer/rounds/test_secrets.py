import re

import pytest

from designer.models.rounds import Round, Sheet
from designer.patterns.pattern import Design
from designer.rounds import student_data
from designer.rounds.starting import start_class_round
from tests.cast import BLANK, STRIPES, Class, settle
from tests.designer.tables.table import Table

OTHER = ("ADDDDD", *["CCCCCC"] * 5)


def bytes_seen(klass, round):
    """Everything that a player and the projector can fetch, less what differs on each fetch."""
    ada = klass.students[0]
    responses = [
        ada.program.get(f"/api/v1/{round}"),
        ada.program.get(f"/api/v1/classes/{klass.id}"),
        ada.browser.get(f"/{round}/"),
        ada.browser.get("/home/"),
        klass.teacher.program.get(f"/api/v1/{round}?as=projector"),
        klass.teacher.browser.get(f"/{round}/projector/"),
        klass.teacher.browser.get(f"/{round}/"),
    ]
    assert {response.status_code for response in responses} == {200}
    fresh = r'data-now="[\d.]+"|name="csrfmiddlewaretoken" value="\w+"'
    return [re.sub(fresh, "", response.text) for response in responses]


@pytest.mark.parametrize("status", ["open", "paused", "closed"])
def test_changing_the_hidden_state_changes_no_byte_before_scoring(klass, status):
    ada, ben, _ = klass.students
    round = klass.start_round(title="Secret", rule="Stripes")
    ada.post(f"{round}/ask", cells=["a1"])
    ben.post(f"{round}/ask", cells=["b1"])
    ben.post(f"{round}/hand-in", grid=STRIPES, rule="Columns")
    Round.objects.update(status=status)
    before = bytes_seen(klass, round)
    Round.objects.update(pattern=OTHER, title="Other", rule="Other")
    Sheet.objects.filter(student=ben.id).update(guesses=("B.BBBB", *OTHER[1:]), rule="Other")
    assert bytes_seen(klass, round) == before


def names(view):
    return [row["name"] for row in view["results"]]


@pytest.mark.parametrize(
    ("shown", "on_the_wall", "for_the_weakest"),
    [("everyone", "ABCDEFG", "ABCDEFG"), ("top", "ABCDE", "ABCDEG"), ("own", "", "G")],
)
def test_results_obey_the_classs_privacy(db, shown, on_the_wall, for_the_weakest):
    klass = Class("ABCDEFG")
    klass.set(shown=shown)
    round = klass.play_round({student: 30 - n for n, student in enumerate(klass.students)})
    assert names(klass.teacher.get(round)) == list("ABCDEFG")
    assert names(klass.teacher.get(f"{round}?as=projector")) == list(on_the_wall)
    assert names(klass.students[-1].get(round)) == list(for_the_weakest)


def test_the_top_few_of_a_small_class_leave_out_the_last_two(klass):
    round = klass.play_round(dict(zip(klass.students, (30, 20, 10), strict=True)))
    assert names(klass.teacher.get(f"{round}?as=projector")) == ["Ada"]


def test_under_aliases_no_other_students_name_or_id_is_sent(klass):
    ada, ben, cy = klass.students
    klass.set(aliases=True, shown="everyone")
    made = start_class_round(klass.teacher.viewer, klass.id, Design(OTHER, 4), designer=cy.row)
    round = f"rounds/{made.id}"
    ben.post(f"{round}/hand-in", grid=STRIPES)
    klass.teacher.post(f"{round}/close")
    settle()
    sent = str([ada.get(round), klass.teacher.get(f"{round}?as=projector")])
    assert ben.row.alias in sent
    assert not any(secret in sent for secret in (ben.id, cy.id, "'Ben'", "'Cy'"))


def test_a_student_designer_watches_and_earns_the_designers_score(klass):
    ada, ben, cy = klass.students
    design = Design(tuple(STRIPES), 4)
    made = start_class_round(klass.teacher.viewer, klass.id, design, designer=cy.row)
    round = f"rounds/{made.id}"
    cy.post(f"{round}/ask", 403, cells=["a1"])
    ada.post(f"{round}/hand-in", grid=STRIPES)
    ben.post(f"{round}/ask", cells=["a1"])
    assert [(row["student"], row["asked"]) for row in cy.get(round)["progress"]] == [
        (None, 0),
        (None, 1),
    ]
    klass.teacher.post(f"{round}/close")
    settle()
    assert list(cy.row.results.values_list("role", "score")) == [("designer", 72)]


def test_a_hidden_pattern_and_its_words_reach_only_the_teacher(klass):
    ada = klass.students[0]
    round = klass.play_round({ada: 30}, title="Unkind", rule="Unkind")
    assert klass.teacher.post(f"{round}/hide", pattern=True)["solution"] == STRIPES
    for view in (ada.get(round), klass.teacher.get(f"{round}?as=projector")):
        assert (view["solution"], view["title"], view["rule"]) == (None, None, None)
        assert "ABCDAB" not in str(view)


def test_the_reply_to_a_move_keeps_an_aliased_designer_unknown(klass):
    ada, _, cy = klass.students
    klass.set(aliases=True)
    made = start_class_round(klass.teacher.viewer, klass.id, Design(OTHER, 4), designer=cy.row)
    reply = ada.post(f"rounds/{made.id}/ask", cells=["a1"])
    assert reply["designer"] is None
    assert reply == ada.get(f"rounds/{made.id}")


def test_the_projector_gets_no_id_of_a_tables_aliased_designer(klass):
    ada, ben, _ = klass.students
    klass.set(aliases=True)
    round = Table(klass).design().round
    assert klass.teacher.get(f"{round}?as=projector")["designer"] is None
    assert ben.get(round)["designer"] == ada.id


def test_an_export_holds_nothing_of_a_hidden_pattern(klass):
    ada = klass.students[0]
    round = klass.play_round({ada: 6})
    assert "ABCDAB" in str(student_data.export(ada.row)["sheets"][0]["revealed"])
    klass.teacher.post(f"{round}/hide", pattern=True)
    assert list(student_data.export(ada.row)["sheets"][0]["revealed"]) == BLANK
