import pytest

from classroom.joining.seats import add_student
from classroom.models import Student
from tests.classroom.devices import joined


def answer(klass, answer, *ids, **fields):
    body = {"answer": answer, "newcomers": " ".join(ids), **fields}
    return klass.teacher.browser.post(f"/classes/{klass.id}/students/newcomers/", body)


def lesson(klass):
    return klass.teacher.browser.get(f"/classes/{klass.id}/").text


def listed(klass, name):
    student = add_student(klass.id, name=name)
    Student.objects.filter(id=student.id).update(listed=True)
    return student


def test_after_the_first_round_a_new_name_waits_for_one_tap(klass):
    round = klass.start_round()
    dee = joined(klass, "Dee")
    assert dee.get(f"/api/v1/{round}").status_code == 404
    assert "Let in" in lesson(klass)
    answer(klass, "in", dee.me)
    assert dee.get(f"/api/v1/{round}").status_code == 200
    assert "Let in" not in lesson(klass)


def test_letting_all_in_leaves_out_whoever_came_after_the_page_was_drawn(klass):
    klass.set(approves_newcomers=True)
    dee, eve, late = (joined(klass, name).me for name in ("Dee", "Eve", "Late"))
    answer(klass, "all", dee, eve)
    assert [each.id for each in Student.objects.waiting()] == [late]


def test_turning_away_forgets_the_newcomer_and_touches_nobody_else(klass):
    klass.set(approves_newcomers=True)
    dee = joined(klass, "Dee")
    answer(klass, "away", dee.me, klass.students[0].id)
    assert dee.me is None
    assert [each.name for each in klass.row.students.all()] == ["Ada", "Ben", "Cy"]


def test_a_name_in_use_is_flagged_and_never_matched_without_being_asked(klass):
    first = joined(klass, "Zoë Müller").me
    klass.set(approves_newcomers=True)
    second = joined(klass, "zoe muller", returning="yes")
    assert "is already in the class" in lesson(klass)
    answer(klass, "all", second.me)
    assert second.me not in (first, None)


def test_with_a_roster_everyone_waits_and_is_matched_to_the_listed_name(klass):
    zoe = listed(klass, "Zoë Müller")
    sams = [listed(klass, "Sam Lee").id for _ in range(2)]
    devices = [joined(klass, name) for name in ("zoe", "Sam Lee")]
    assert Student.objects.waiting().count() == 2
    answer(klass, "all", *(device.me for device in devices))
    assert devices[0].me == zoe.id
    assert devices[1].me not in sams


def test_giving_a_seat_moves_the_device_to_it(klass):
    klass.set(approves_newcomers=True)
    device, ada = joined(klass, "Forgot my code"), klass.students[0]
    answer(klass, "seat", device.me, seat=ada.id)
    assert device.me == ada.id
    assert klass.row.students.count() == 3


def test_a_seat_of_another_class_cannot_be_given(klass, other_class):
    klass.set(approves_newcomers=True)
    device = joined(klass, "Dee")
    assert answer(klass, "seat", device.me, seat=other_class.students[0].id).status_code == 404
    answer(other_class, "in", device.me)
    assert Student.objects.waiting().count() == 1


@pytest.mark.parametrize("choice", ["seat", "", "\0"])
def test_junk_is_refused(klass, choice):
    assert answer(klass, choice, "\0" * 16, seat="\0").status_code == 400


def test_a_seat_played_only_by_token_is_not_given_away_by_name(klass):
    klass.set(approves_newcomers=True)
    device = joined(klass, "Ada", returning="yes")
    answer(klass, "all", device.me)
    assert device.me not in (klass.students[0].id, None)
