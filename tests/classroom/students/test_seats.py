import pytest

from classroom.models import Student
from tests.classroom.devices import Device


def page(klass, student, rest=""):
    return f"/classes/{klass.id}/students/{student.id}/{rest}"


def test_the_teacher_adds_renames_hides_and_gives_extra_time(klass):
    browser = klass.teacher.browser
    browser.post(f"/classes/{klass.id}/students/", {"name": " Dee  <b> "})
    dee = Student.objects.get(name="Dee <b>")
    assert "Dee &lt;b&gt;" in browser.get(f"/classes/{klass.id}/students/").text
    browser.post(page(klass, dee), {"name": "Delia", "hidden": "on", "extra_time": 25})
    dee.refresh_from_db()
    assert (dee.name, dee.hidden, dee.extra_time) == ("Delia", True, 25)
    assert "Delia" not in browser.get(f"/classes/{klass.id}/projector/").text


@pytest.mark.parametrize("bad", [{"name": "\0"}, {"name": "x" * 61}, {"extra_time": "9" * 30}])
def test_a_bad_change_is_refused(klass, bad):
    ada = klass.students[0]
    fields = {"name": "Adele", "extra_time": 0} | bad
    assert klass.teacher.browser.post(page(klass, ada), fields).status_code == 400
    assert Student.objects.get(id=ada.id).name == "Ada"


def test_a_personal_code_is_shown_only_on_request(klass):
    ada, browser = klass.students[0], klass.teacher.browser
    for path in (page(klass, ada), f"/classes/{klass.id}/students/"):
        assert ada.row.code not in browser.get(path).text.replace(" ", "")
    assert ada.row.spaced_code in browser.get(page(klass, ada, "?code")).text


@pytest.mark.parametrize("action", ["reset-code/", "remove/"])
def test_resetting_or_removing_ends_code_devices_and_tokens(klass, action):
    ada = klass.students[0]
    klass.teacher.browser.post(page(klass, ada, action))
    ada.get("me", status=401)
    assert ada.browser.get("/api/v1/me").status_code == 401
    assert Device().type_code(ada.row.code).status_code == 400


def test_a_student_who_is_brought_back_has_their_code_and_results(klass):
    ada = klass.students[0]
    klass.play_round({ada: 20})
    klass.teacher.browser.post(page(klass, ada, "remove/"))
    klass.teacher.browser.post(page(klass, ada, "bring-back/"))
    device = Device()
    device.type_code(ada.row.code)
    assert device.me == ada.id
    assert ada.row.results.get().score == 20
    ada.get("me", status=401)


def test_only_the_classs_own_teacher_may(klass, other_class):
    ada, ben = klass.students[:2]
    assert ben.browser.get(page(klass, ada, "?code")).status_code == 403
    for path in (page(klass, ada, "remove/"), page(other_class, ada, "remove/")):
        assert other_class.teacher.browser.post(path).status_code == 404
