import pytest

from classroom.rosters import Enrolled, Ids, match, read_roster
from tests.classroom.rosters.lists import sample
from tests.classroom.rosters.test_samples import LISTS


def enrolled_from(source):
    students = read_roster(source).students
    return [Enrolled(key, each.name, each.ids) for key, each in enumerate(students)]


def keys(plan):
    return [each.enrolled.key for each in plan.matched]


@pytest.mark.parametrize("first", LISTS)
def test_importing_the_class_again_from_any_system_adds_nobody(first):
    enrolled = enrolled_from(sample(first))
    for second in LISTS:
        plan = match(read_roster(sample(second)), enrolled)
        assert (keys(plan), plan.new, plan.unlisted) == ([0, 1, 2, 3, 4], (), ())


def test_ids_tell_namesakes_apart_in_any_order_and_without_their_zeros():
    roster = read_roster("Name,SIS ID\nSam Lee,413\nSam Lee,00412")
    plan = match(roster, enrolled_from(sample("canvas.csv")))
    assert keys(plan) == [3, 2]
    assert not any(each.unsure for each in plan.matched)
    assert [each.key for each in plan.unlisted] == [0, 1, 4]


def test_namesakes_without_ids_are_paired_in_order_and_flagged():
    plan = match(read_roster("Sam Lee\nSam Lee"), [Enrolled("sam", "Sam Lee")])
    assert (keys(plan), plan.matched[0].unsure) == (["sam"], True)
    assert [(new.listed.line, "same name" in str(new.reason)) for new in plan.new] == [(2, True)]


def test_a_student_who_is_known_by_place_is_never_paired_by_name():
    roster = read_roster("Sam Lee\nAda King")
    enrolled = [
        Enrolled("renamed", "Sam Lee", place=roster.students[1].place),
        Enrolled("gone", "Sam Lee", place="elsewhere"),
    ]
    plan = match(roster, enrolled)
    assert [(each.enrolled.key, each.name) for each in plan.matched] == [("renamed", "Ada King")]
    assert [each.listed.name for each in plan.new] == ["Sam Lee"]


def test_a_namesake_with_another_id_is_another_student():
    plan = match(read_roster("Name,SIS ID\nSam Lee,9"), [Enrolled(1, "Sam Lee", Ids(sis_id="8"))])
    assert (len(plan.new), plan.matched) == (1, ())


def test_an_id_follows_a_student_who_changes_name_and_earlier_ids_stay():
    enrolled = Enrolled(1, "Sam Lee", Ids(sis_id="8", login="slee", section="7A"))
    (matched,) = match(read_roster("Name,SIS ID,Class\nSam Ash,8,7B"), [enrolled]).matched
    assert matched.ids == Ids(sis_id="8", login="slee", section="7B")
    assert (matched.renames, matched.enrolled.name, matched.name) == (True, "Sam Lee", "Sam Ash")


def test_a_username_that_was_handed_on_matches_nobody():
    enrolled = Enrolled(1, "Sam Lee", Ids(sis_id="8", login="slee"))
    assert match(read_roster("Name,SIS ID,Login\nSue Lee,9,slee"), [enrolled]).matched == ()


@pytest.mark.parametrize("typed", ["zoe muller", "MÜLLER Zoë", "Zoë-Müller"])
def test_a_name_matches_however_the_student_typed_it(typed):
    assert keys(match(read_roster("Zoë Müller"), [Enrolled(1, typed)])) == [1]


def test_the_exact_spelling_is_matched_first():
    enrolled = [Enrolled(1, "Zoe Lee"), Enrolled(2, "Zoë Lee")]
    assert keys(match(read_roster("Zoë Lee\nZoe Lee"), enrolled)) == [2, 1]
