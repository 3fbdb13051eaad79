import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from classroom.accounts.links import first_teacher_path
from classroom.models import Link, Teacher
from tests.cast import new_teacher
from tests.classroom.devices import Device, link_in

PASSWORD = "squared paper and ink"
NEW = {"new_password1": "a different one", "new_password2": "a different one"}


def register(device, path, username, **changes):
    fields = {"name": "Ms Okafor", "username": username}
    return device.post(path, fields | {"password1": PASSWORD, "password2": PASSWORD} | changes)


@pytest.fixture
def owner(db):
    device = Device()
    register(device, first_teacher_path(), "Okafor")
    return device


def act(owner, action, teacher=None):
    return owner.post("/teachers/", {"action": action, "teacher": teacher.id if teacher else ""})


def test_the_first_teachers_link_works_once_and_ends_those_of_earlier_runs(db):
    earlier, path = first_teacher_path(), first_teacher_path()
    assert register(Device(), path, "okafor").status_code == 302
    for used in (earlier, path):
        assert register(Device(), used, "second").status_code == 404
    assert Teacher.objects.get().is_owner
    assert first_teacher_path() is None


@pytest.mark.parametrize(
    "bad",
    [
        {"password1": "password", "password2": "password"},
        {"name": "\u200b"},
        {"username": "OKAFOR"},
        {"username": "a\0"},
    ],
)
def test_a_refused_form_leaves_the_invitation_usable(owner, bad):
    path = link_in(act(owner, "invite"))
    assert "errorlist" in register(Device(), path, **{"username": "lee"} | bad).text
    assert register(Device(), path, "lee").status_code == 302
    assert not Teacher.objects.get(username="lee").is_owner
    assert Device().get(path).status_code == 404


def test_invitations_run_out_and_can_be_cancelled(owner):
    old = link_in(act(owner, "invite"))
    Link.objects.update(expires_at=timezone.now())
    assert Device().get(old).status_code == 404
    path = link_in(act(owner, "invite"))
    act(owner, "cancel")
    assert Device().get(path).status_code == 404


def test_a_student_never_becomes_a_teacher(owner, klass):
    ada = klass.students[0].browser
    assert register(ada, link_in(act(owner, "invite")), "ada").status_code == 403
    assert act(ada, "invite").status_code == 403
    assert ada.post(f"/classes/{klass.id}/settings/invite/").status_code == 403
    assert not Teacher.objects.filter(username="ada").exists()


def test_only_an_owner_looks_after_teachers_and_sees_none_of_their_classes(owner, klass):
    assert klass.teacher.browser.get("/teachers/").status_code == 403
    assert "Ms Rivera" in owner.get("/teachers/").text
    assert owner.get(f"/classes/{klass.id}/students/").status_code == 404
    act(owner, "owner", klass.teacher)
    assert klass.teacher.browser.get("/teachers/").status_code == 200


def test_the_owners_link_sets_a_password_once_and_ends_old_sign_ins(owner, klass):
    superseded = link_in(act(owner, "password", klass.teacher))
    path = link_in(act(owner, "password", klass.teacher))
    assert Device().post(superseded, NEW).status_code == 404
    device = Device()
    device.post(path, NEW)
    assert device.me == klass.teacher.id
    klass.teacher.get("me", status=401)
    assert Device().post(path, NEW).status_code == 404
    assert Device().sign_in(klass.teacher.row.username, NEW["new_password1"]).status_code == 302


def test_the_command_resets_the_owners_own_password(owner):
    with pytest.raises(CommandError, match="okafor"):
        call_command("reset_password")
    call_command("reset_password", "Okafor", stdout=(printed := StringIO()))
    Device().post(re.search(r"/link/\S+", printed.getvalue())[0], NEW)
    assert Device().sign_in("okafor", PASSWORD).status_code == 400
    assert Device().sign_in("okafor", NEW["new_password1"]).status_code == 302


def test_a_teacher_changes_name_and_password(owner):
    elsewhere = Device()
    elsewhere.sign_in("okafor", PASSWORD)
    owner.post("/account/name/", {"name": "Dr Okafor"})
    assert owner.post("/account/password/", NEW | {"old_password": "guess"}).status_code == 400
    owner.post("/account/password/", NEW | {"old_password": PASSWORD})
    assert owner.get("/api/v1/me").json()["name"] == "Dr Okafor"
    assert elsewhere.me is None
    assert Teacher.objects.get().check_password(NEW["new_password1"])


def test_locking_out_keeps_classes_and_deleting_never_orphans_one(owner, klass):
    act(owner, "lock", klass.teacher)
    klass.teacher.get("me", status=401)
    assert act(owner, "delete", klass.teacher).status_code == 409
    klass.row.teachers.add(new_teacher().id)
    act(owner, "delete", klass.teacher)
    assert not Teacher.objects.filter(id=klass.teacher.id).exists()
    assert klass.row.students.count() == 3


@pytest.mark.parametrize("wanted", ["//evil.test/", "https://evil.test/", "/\\evil.test", "/%0a"])
def test_signing_in_leads_only_to_this_site(owner, wanted):
    assert Device().sign_in("okafor", PASSWORD, f"/sign-in/?next={wanted}").url == "/home/"
