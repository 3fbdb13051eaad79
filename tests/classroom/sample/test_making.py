from classroom.joining.seats import add_student
from classroom.models import Classroom, Result, Student
from classroom.sample import tasks
from designer.models.rounds import Sheet
from designer.rounds import marking
from tests.cast import settle
from tests.classroom.sample.conftest import Sample


def test_one_click_makes_a_dozen_students_and_a_term_of_every_game_once(db):
    sample = Sample()
    settle()
    assert sample.row.students.admitted().count() == 12
    results = Result.objects.filter(activity__classroom=sample.row)
    assert {each.activity.game for each in results} == {"designer", "disks", "dominoes"}
    sample.row.refresh_from_db()
    assert sample.row.wall == ""
    assert not sample.row.activities.exclude(state="over").exists()

    assert Sheet.objects.exclude(rule_mark="").filter(round__needs_rule=True).count() > 20
    assert len(marking.waiting(sample.id)) == 1

    played = results.count()
    tasks.play_term(sample.id, "designer")
    again = sample.teacher.browser.post("/sample/")
    settle()
    assert again.url == sample.row.get_absolute_url()
    assert (Classroom.objects.count(), results.count()) == (1, played)


def test_it_can_be_deleted_even_before_its_term_arrives(db):
    sample = Sample()
    sample.teacher.browser.post(f"/classes/{sample.id}/sample/delete/")
    settle()
    assert not Classroom.objects.exists()
    assert not Student.objects.exists()


def test_the_quick_way_deletes_no_real_student(sample, klass):
    add_student(sample.id, name="Ada")
    asked = sample.teacher.browser.post(f"/classes/{sample.id}/sample/delete/")
    assert asked.url == f"/classes/{sample.id}/settings/delete/"
    assert klass.teacher.browser.post(f"/classes/{klass.id}/sample/delete/").status_code == 403
    assert Classroom.objects.count() == 2
