import pytest

from classroom.joining import passes
from classroom.models import Classroom
from tests.classroom.devices import Device, link_in

FIELDS = {"name": "8C", "time_zone": "Europe/Madrid", "language": "es", "shown": "own"}


def send(klass, action="", teacher=None, **fields):
    return (teacher or klass.teacher).browser.post(f"/classes/{klass.id}/settings/{action}", fields)


def test_settings_are_saved_and_reach_students(klass):
    ada = klass.students[0]
    before = ada.get(f"classes/{klass.id}")["version"]
    send(klass, **FIELDS, aliases="on", approves_newcomers="on")
    saved = Classroom.objects.values().get()
    switches = {"aliases": True, "approves_newcomers": True, "designer_points_count": False}
    assert (FIELDS | switches).items() <= saved.items()
    assert ada.get(f"classes/{klass.id}")["version"] > before
    assert '<html lang="es"' in ada.browser.get("/home/").text


@pytest.mark.parametrize("bad", [{"time_zone": "../x"}, {"language": "xx"}, {"shown": "\0"}])
def test_a_refused_form_keeps_what_was_typed_and_changes_nothing(klass, bad):
    refused = send(klass, **FIELDS | bad)
    assert (refused.status_code, 'value="8C"' in refused.text) == (400, True)
    assert Classroom.objects.get().name == "7B"


def test_a_page_from_before_the_first_round_does_not_switch_approval_off(klass):
    assert "initial-approves" in klass.teacher.browser.get(f"/classes/{klass.id}/settings/").text
    klass.start_round()
    send(klass, **FIELDS, **{"initial-approves_newcomers": "False"})
    assert Classroom.objects.get().approves_newcomers
    send(klass, **FIELDS, **{"initial-approves_newcomers": "True"})
    assert not Classroom.objects.get().approves_newcomers


def test_a_new_code_ends_the_old_one_and_its_qr_code(klass):
    send(klass, "new-code/")
    assert Device().get(passes.join_path(klass.row)).status_code == 400
    assert Device().type_code(Classroom.objects.get().code).status_code == 302


def test_a_colleague_accepts_an_invitation_and_can_be_taken_off_again(klass, other_class):
    colleague, path = other_class.teacher, link_in(send(klass, "invite/"))
    klass.teacher.browser.post(path)  # Trying one's own link does not use it up.
    colleague.browser.post(path)
    assert colleague.get(f"classes/{klass.id}")["name"] == "7B"
    kept = link_in(send(klass, "invite/", colleague))
    klass.teacher.browser.post(
        f"/classes/{klass.id}/settings/remove-teacher/", {"teacher": colleague.id}
    )
    assert colleague.browser.post(kept).status_code == 404
    colleague.get(f"classes/{klass.id}", status=404)


def test_an_invitation_makes_a_new_teacher_of_the_class(klass):
    password = {"password1": "squared paper", "password2": "squared paper"}
    device = Device()
    device.post(link_in(send(klass, "invite/")), {"name": "Mr Lee", "username": "lee", **password})
    assert device.get("/api/v1/me").json()["classes"] == [klass.id]


def test_the_last_teacher_cannot_leave(klass):
    path = f"/classes/{klass.id}/settings/remove-teacher/"
    assert klass.teacher.browser.post(path, {"teacher": klass.teacher.id}).status_code == 409


def test_an_archived_class_starts_nothing_until_it_is_brought_back(klass):
    send(klass, "archive/")
    klass.teacher.post(f"classes/{klass.id}/rounds", 409, grid=["ABCDAB"] * 6)
    send(klass, "archive/", **{"bring-back": ""})
    assert klass.start_round()


@pytest.mark.parametrize("action", ["", "new-code/", "invite/", "archive/", "delete/"])
def test_nobody_else_may(klass, other_class, action):
    assert send(klass, action, other_class.teacher, code=klass.row.code).status_code == 404
    assert send(klass, action, klass.students[0], code=klass.row.code).status_code == 403
