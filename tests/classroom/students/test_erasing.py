from django.apps import apps

from classroom.models import Classroom, Result, Student
from live.models import Receipt
from tests.cast import STRIPES, settle


def stored():
    """Every row of every table, as text."""
    models = apps.get_models(include_auto_created=True)
    return str([list(model._base_manager.values()) for model in models])


def play(klass, student):
    path = klass.start_round(key="start")
    student.post(f"{path}/ask", cells=["a1"], key="ask")
    student.post(f"{path}/hand-in", grid=STRIPES, rule="Stripes, says Zebedee")
    klass.students[1].post(f"{path}/ask", cells=["a1", "b1"])
    klass.teacher.post(f"{path}/close", key="close")
    settle()
    return path


def test_the_export_is_versioned_and_holds_one_student_and_no_key(klass):
    zeb = klass.add('Zebedee "Ü"')
    play(klass, zeb)
    response = klass.teacher.browser.get(f"/classes/{klass.id}/students/{zeb.id}/export/")
    file = response.json()
    assert (file["format"], file["version"]) == ("pattern-room-student", 1)
    assert [(each["score"], each["asked"]) for each in file["results"]] == [(35, 1)]
    assert "Stripes, says Zebedee" in str(file["games"])
    assert response["Content-Disposition"].startswith("attachment")
    for secret in (zeb.row.code, klass.students[1].id, "token_hash"):
        assert secret not in response.text


def test_erasing_leaves_no_trace_and_no_other_score_changes(klass):
    zeb = klass.add("Zebedee")
    path = play(klass, zeb)
    others = list(Result.objects.exclude(student=zeb.id).values())
    before = klass.teacher.get(path)
    assert Receipt.objects.filter(person=zeb.id).exists()
    klass.teacher.browser.post(f"/classes/{klass.id}/students/{zeb.id}/erase/")
    settle()
    assert zeb.id not in stored()
    assert "Zebedee" not in stored()
    assert list(Result.objects.values()) == others != []
    after = klass.teacher.get(path)
    assert after["designer_score"] == before["designer_score"]
    assert after["version"] > before["version"]


def test_deleting_a_class_needs_its_code_and_leaves_nothing(klass, other_class):
    path = play(klass, klass.students[0])
    play_elsewhere = other_class.play_round({other_class.students[0]: 9})
    delete = f"/classes/{klass.id}/settings/delete/"
    assert klass.teacher.browser.post(delete, {"code": "yes"}).status_code == 400
    klass.teacher.browser.post(delete, {"code": klass.row.spaced_code.lower()})
    left = stored()
    for gone in (klass.id, path.removeprefix("rounds/"), *(each.id for each in klass.students)):
        assert gone not in left
    assert Classroom.objects.get().id == other_class.id
    assert other_class.students[0].get(play_elsewhere)["sheet"]["score"] == 9


def test_clearing_out_spares_whoever_played_or_is_listed(klass):
    ada, ben, _ = klass.students
    klass.play_round({ada: 5})
    Student.objects.filter(id=ben.id).update(listed=True)
    everyone = {"everyone": "", "all": " ".join(each.id for each in klass.students)}
    klass.teacher.browser.post(f"/classes/{klass.id}/students/clear-out/", everyone)
    assert [each.name for each in Student.objects.all()] == ["Ada", "Ben"]
