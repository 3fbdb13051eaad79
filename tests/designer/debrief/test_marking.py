import pytest
from django.urls import reverse

from classroom.records.voiding import void_activity
from classroom.students import erasing, exporting
from designer.models.rounds import Round, Sheet
from tests.cast import STRIPES, settle
from tests.designer.debrief.rounds import page, played
from tests.designer.studio.forms import editor_fields
from tests.test_costs import queries


def wrote(klass, *rules, **options):
    sheets = {who: ([], STRIPES, rule) for who, rule in zip(klass.students, rules, strict=False)}
    return played(klass, sheets, **{"needs_rule": True} | options)


def mark(klass, round_id, students, rule_mark, status=200):
    ids = [student.id for student in students]
    klass.teacher.post(f"rounds/{round_id}/mark-rules", status, students=ids, rule_mark=rule_mark)


def seen(student, round_id):
    return student.get(f"rounds/{round_id}")["sheet"]["rule_mark"]


def piles(klass, round_id):
    found = page(klass.teacher, "mark-rules", round_id).context["piles"]
    return [[sorted(row.student.name for row in rows) for rows in pile.sheets] for pile in found]


def test_a_required_rule_is_needed_to_hand_in_and_not_to_be_scored(klass):
    ada, ben, cy = klass.students
    path = klass.start_round(needs_rule=True)
    for nothing in ({}, {"rule": " \u200b "}):
        refusal = ada.post(f"{path}/hand-in", 400, grid=STRIPES, **nothing)
        assert refusal["message"] == "Write your rule before you hand in."
    ada.post(f"{path}/hand-in", grid=STRIPES, rule="Columns")
    ben.post(f"{path}/draft", cells={}, rule="Stripes")
    assert ben.post(f"{path}/hand-in", grid=STRIPES)["sheet"]["rule"] == "Stripes"
    cy.post(f"{path}/draft", grid=STRIPES)
    assert "1 sheet has no rule." in klass.teacher.get(f"{path}/closing")["warnings"]
    klass.teacher.post(f"{path}/close")
    settle()
    assert cy.get(path)["score"] == 36


@pytest.mark.parametrize("ticked", [{}, {"needs_rule": "on"}])
def test_the_form_requires_a_rule_only_when_asked_to(klass, ticked):
    klass.teacher.browser.post(reverse("new-round", args=[klass.id]), editor_fields() | ticked)
    assert klass.students[0].get(f"rounds/{Round.objects.get().id}")["needs_rule"] == bool(ticked)


def test_a_group_is_marked_at_once_and_each_sees_only_their_own_mark(klass):
    ada, ben, cy = klass.students
    round_id = wrote(klass, "Columns repeat", "the colums repeat!", "<b>Stripes</b>")
    assert piles(klass, round_id) == [[["Ada"], ["Ben"]], [["Cy"]]]
    assert "&lt;b&gt;Stripes" in page(klass.teacher, "mark-rules", round_id).text
    before = ada.get(f"rounds/{round_id}")["version"]
    mark(klass, round_id, [ada, ben], "sees_it")
    mark(klass, round_id, [ben], "partly")
    assert [seen(each, round_id) for each in (ada, ben, cy)] == ["sees_it", "partly", None]
    assert ada.get(f"rounds/{round_id}")["version"] > before
    assert "sees_it" not in str(ben.get(f"rounds/{round_id}"))
    assert "Sees it" in page(ada, "home").text
    assert "Sees it" not in page(ben, "home").text + page(cy, "home").text
    mark(klass, round_id, [ada], None)
    assert seen(ada, round_id) is None


def test_home_pages_are_told_when_the_last_is_marked(klass):
    ada, ben, _ = klass.students
    round_id = wrote(klass, "One", "Two")
    news = ada.get(f"classes/{klass.id}")["news"]
    mark(klass, round_id, [ada], "partly")
    assert ada.get(f"classes/{klass.id}")["news"] == news
    mark(klass, round_id, [ben], "partly")
    assert ada.get(f"classes/{klass.id}")["news"] > news


def test_a_mark_waits_for_the_reveal(klass):
    ada, round_id = klass.students[0], wrote(klass, "Columns", reveal="paced")
    mark(klass, round_id, [ada], "sees_it")
    for _step in ("rules", "pattern", "marks"):
        assert seen(ada, round_id) is None
        assert "Sees it" not in page(ada, "home").text
        klass.teacher.post(f"rounds/{round_id}/reveal")
    assert seen(ada, round_id) == "sees_it"


def test_a_team_is_counted_and_marked_once(klass):
    ada, ben, cy = klass.students
    round_id = wrote(klass, "Columns", teams=[[ada.id, ben.id]])
    assert piles(klass, round_id) == [[["Ada", "Ben"]]]
    assert "1 rule to mark" in page(klass.teacher, "class", klass.id).text
    before = ben.get(f"rounds/{round_id}")["version"]
    mark(klass, round_id, [ada], "not_yet")
    assert [seen(each, round_id) for each in (ada, ben, cy)] == ["not_yet", "not_yet", None]
    assert ben.get(f"rounds/{round_id}")["version"] > before
    assert "to mark" not in page(klass.teacher, "class", klass.id).text


def test_only_a_written_rule_of_a_scored_round_takes_a_mark(klass, other_class):
    ada, ben, _ = klass.students
    running = klass.start_round().removeprefix("rounds/")
    mark(klass, running, [ada], "partly", 409)
    page(klass.teacher, "mark-rules", running, status=409)
    round_id = wrote(klass, "Columns", "", needs_rule=False)
    mark(klass, round_id, [ada, ben], "partly", 400)
    mark(klass, round_id, [ada, other_class.students[0]], "partly", 400)
    mark(klass, round_id, [ada], "excellent", 400)
    assert not Sheet.objects.exclude(rule_mark="").exists()
    assert reverse("mark-rules", args=[round_id]) in page(klass.teacher, "round", round_id).text
    mark(klass, round_id, [ada], "partly")


def test_the_classes_page_counts_required_rules_that_still_count(klass):
    first, second = wrote(klass, "a", "b", "c"), wrote(klass, "d", "e")
    wrote(klass, "optional", needs_rule=False)
    shown = page(klass.teacher, "classes").text
    assert f'<a href="/rounds/{first}/rules/">5 rules to mark</a>' in shown
    assert f"/rounds/{second}/rules/" in page(klass.teacher, "mark-rules", first).text
    void_activity(klass.teacher.viewer, first, voided=True)
    Sheet.objects.filter(rule="e").update(voided=True)
    assert ">1 rule to mark<" in page(klass.teacher, "classes").text


def test_more_rules_and_rounds_take_no_more_queries(klass):
    def cost():
        round_id = wrote(klass, *(f"Rule {each.name}" for each in klass.students))
        return [
            len(queries(work))
            for work in (
                lambda: page(klass.teacher, "mark-rules", round_id),
                lambda: page(klass.teacher, "classes"),
                lambda: mark(klass, round_id, klass.students[1:], "partly"),
            )
        ]

    cost()
    at_first = cost()
    klass.students += [klass.add(f"S{number}") for number in range(12)]
    assert cost() == at_first


def test_a_mark_is_exported_and_erased_with_its_student(klass):
    ada, round_id = klass.students[0], wrote(klass, "Columns", "Rings")
    mark(klass, round_id, [ada], "partly")
    assert exporting.export(ada.row)["games"]["designer"]["sheets"][0]["rule_mark"] == "partly"
    erasing.erase(klass.teacher.viewer, klass.id, ids=[ada.id])
    settle()
    assert not Sheet.objects.exclude(rule_mark="").exists()
    assert piles(klass, round_id) == [[["Ben"]]]
