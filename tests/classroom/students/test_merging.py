import pytest

from classroom.models import Result, Student
from tests.classroom.devices import Device


def merge_page(klass, keep, drop):
    return f"/classes/{klass.id}/students/{keep.id}/merge/?other={drop.id}"


def round_id(path):
    return path.removeprefix("rounds/")


@pytest.mark.parametrize(("second_wins", "score"), [(False, 10), (True, 30)])
def test_the_teacher_picks_the_sheet_and_all_else_is_kept(klass, second_wins, score):
    ada, again, cy = klass.students
    Student.objects.filter(id=again.id).update(sis_id="007", listed=True)
    alone = klass.play_round({again: 7, cy: 5})
    both = klass.play_round({ada: 10, again: 30, cy: 20})
    page = merge_page(klass, ada, again)
    assert klass.teacher.browser.get(page).text.count('type="radio"') == 2
    klass.teacher.browser.post(page, {round_id(both): (again if second_wins else ada).id})

    assert sorted(Result.objects.filter(student=ada.id).values_list("score", flat=True)) == [
        7,
        score,
    ]
    assert [ada.get(path)["sheet"]["score"] for path in (alone, both)] == [7, score]
    assert klass.teacher.get(both)["designer_score"] == 2 * abs(score - 20)
    assert Student.objects.get(listed=True, sis_id="007").id == ada.id
    assert again.get("me")["id"] == ada.id
    assert Device().type_code(again.row.code).status_code == 400


def test_without_a_pick_nothing_changes(klass):
    ada, again, _ = klass.students
    klass.play_round({ada: 10, again: 30})
    assert klass.teacher.browser.post(merge_page(klass, ada, again)).status_code == 409
    assert (Student.objects.count(), Result.objects.count()) == (3, 2)


def test_nobody_is_merged_with_themselves_or_across_classes(klass, other_class):
    ada = klass.students[0]
    for other in (ada, other_class.students[0]):
        klass.teacher.browser.post(merge_page(klass, ada, other))
    assert Student.objects.count() == 4
