"""The owner's page, the one-time address and the command."""

import re
import subprocess
import sys

import pytest
from django.core.management import CommandError

from classroom.accounts.managing import make_owner
from config.logs import SECRET
from lti.models import Permit, Platform
from lti.origins import origin_of
from tests.cast import new_teacher
from tests.lti.platform import ABOUT, INSTRUCTOR, TOOL, answers, hangs
from tests.lti.visiting import Tied, Visit, command, words
from tests.site import ROOT


@pytest.fixture
def owner(db):
    make_owner((teacher := new_teacher()).row)
    return teacher.browser


@pytest.fixture
def stranger(make_platform):
    return make_platform(registered=False)


def invite(owner):
    page = owner.post("/platforms/", {"action": "invite"})
    return re.search(r"http://testserver(/lti/link/[\w-]+/)", page.text)[1]


def register(client, address, platform, token="let-me-in"):
    where = f"{platform.url}/configuration?registration_token={'t' * 2000}"
    return client.get(address, {"openid_configuration": where, "registration_token": token})


def values(platform):
    flags = dict(zip(platform.flags[::2], platform.flags[1::2], strict=True))
    form = {flag[2:].replace("-", "_"): value for flag, value in flags.items()}
    return form | {"deployments": form.pop("deployment")}


def test_the_address_registers_one_platform_once(owner, client, stranger):
    address = invite(owner)
    assert SECRET.sub("", address) == "/lti/"
    page = register(client, address, stranger)
    assert ("is registered" in words(page), "X-Frame-Options" in page) == (True, False)
    asked = stranger.registered
    assert asked["redirect_uris"] == ["http://testserver/lti/launch/"]
    assert (asked["jwks_uri"], "email" in asked[TOOL]["claims"]) == (
        "http://testserver/lti/jwks/",
        False,
    )
    assert "Matched: 3." in words(Tied(stranger).page("list/"))
    heard = len(stranger.heard)
    for spent in (address, "/lti/link/a-guess/"):
        assert register(client, spent, stranger).status_code == 404
    assert len(stranger.heard) == heard


def test_an_address_runs_out_is_replaced_or_is_cancelled(owner, client, stranger, wait):
    first, second = invite(owner), invite(owner)
    assert register(client, first, stranger).status_code == 404
    owner.post("/platforms/", {"action": "cancel"})
    assert register(client, second, stranger).status_code == 404
    third = invite(owner)
    wait(7 * 24 * 3600)
    assert (register(client, third, stranger).status_code, stranger.heard) == (404, [])


@pytest.mark.parametrize(
    ("part", "fault", "saying"),
    [
        ("register", answers(400, "missing_jwks_uri"), "400: missing_jwks_uri"),
        ("register", answers(200, {"client_id": "", TOOL: {}}), "Client ID cannot be used"),
        ("configuration", answers(200, []), "cannot be read"),
        ("configuration", hangs, "did not answer in time"),
    ],
)
def test_a_try_that_fails_says_why_and_spends_nothing(
    owner, client, stranger, impatient, part, fault, saying
):
    address, stranger.faults[part] = invite(owner), fault
    with impatient(fault is hangs):
        assert saying in words(register(client, address, stranger))
    assert "Paste this address" in words(client.get(address))
    assert not Platform.objects.exists()
    stranger.faults.clear()
    assert register(client, address, stranger).status_code == 200


def test_canvas_registers_on_the_schools_host_and_its_deployment_is_allowed_later(
    owner, client, stranger
):
    stranger.services = stranger.url.replace("127.0.0.1", "localhost")
    configuration = stranger.configuration() | {
        "registration_endpoint": f"{stranger.services}/register",
        "authorization_server": "a-bare-host",
        ABOUT: {
            "product_family_code": "canvas",
            "https://canvas.instructure.com/lti/account_name": "Hill School",
        },
    }
    stranger.faults["/configuration"] = answers(200, configuration)
    stranger.faults["/register"] = answers(200, {"client_id": stranger.client_id, TOOL: {}})
    register(client, invite(owner), stranger)
    assert (Platform.objects.get().name, Platform.objects.get().audience) == ("Hill School", "")
    assert Visit(stranger, stranger.enrol("Mr Diaz", roles=(INSTRUCTOR,))).me is None
    assert "Is that your school’s?" in words(owner.get("/platforms/"))
    owner.post("/platforms/", {"action": "allow", "permit": Permit.objects.get(given=False).id})
    assert "Matched: 3." in words(Tied(stranger).page("list/"))


def test_a_platform_cannot_register_over_another(owner, client, platform, make_platform):
    posing = make_platform(registered=False, issuer=platform.issuer, keys="second")
    assert "Another platform here" in words(register(client, invite(owner), posing))
    assert register(client, invite(owner), platform).status_code == 200
    assert Platform.objects.get().jwks_url == f"{platform.url}/jwks"


def test_values_are_entered_changed_and_removed_on_the_page(owner, stranger):
    wrong = owner.post("/platforms/new/", values(stranger) | {"jwks_url": "moodle.example/keys"})
    assert (wrong.status_code, "moodle.example/keys" in wrong.text) == (400, True)
    owner.post("/platforms/new/", values(stranger))
    tied, row = Tied(stranger, names=["Ada"]), Platform.objects.get()
    assert stranger.client_id in owner.get(f"/platforms/{row.id}/").text
    owner.post(f"/platforms/{row.id}/", values(stranger) | {"deployments": "2\n3", "name": "Hill"})
    assert (Platform.objects.get().name, row.allowed("deployment")) == ("Hill", ["2", "3"])
    assert Visit(stranger, tied.instructor).me is None
    owner.post("/platforms/", {"action": "remove", "platform": row.id})
    assert (Platform.objects.count(), tied.row.students.count()) == (0, 1)


def test_only_the_owner_may(tied):
    row = Platform.objects.get()
    for path in ("", "new/", f"{row.id}/"):
        form = {"action": "remove", "platform": row.id}
        assert tied.teacher.browser.post(f"/platforms/{path}", form).status_code == 403
    assert "/platforms/" not in tied.teacher.browser.get("/account/").text


def test_the_command_adds_to_a_registration_and_names_a_wrong_flag(platform, settings):
    said = command(
        "add", *platform.flags, "--deployment", "2", "--host", "https://Hill.example:443/a"
    )
    assert "/lti/login/" in said
    assert "Deployments: 1, 2" in (listed := command("list"))
    assert (listed.count("client id"), "https://hill.example" in listed) == (1, True)
    settings.HTTPS = True
    for flag, value in (("--jwks-url", "keys"), ("--host", "http://hill.example")):
        with pytest.raises(CommandError, match=f"{flag}: Give a whole address"):
            command("add", *platform.flags, flag, value)
    with pytest.raises(CommandError, match="No platform has"):
        command("remove", "--issuer", platform.issuer, "--client-id", "another")


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("HTTPS://Hill.example:443/moodle?a=1", "https://hill.example"),
        ("http://[::1]:8080/", "http://[::1]:8080"),
        ("https://hill.example@elsewhere.example/", ""),
        ("https://hill.example\\@elsewhere.example/", ""),
        ("https://hill.example;script-src/", ""),
        ("https://hill.example:port/", ""),
        ("https://hill.example/\n", ""),
        ("javascript:alert(1)", ""),
        ("file:///keys", ""),
    ],
)
def test_origins(address, origin):
    assert origin_of(address) == origin


def test_the_key_is_made_once_and_only_its_public_half_is_shown(db, client):
    (key,) = client.get("/lti/jwks/").json()["keys"]
    assert set(key) == {"alg", "e", "kid", "kty", "n", "use"}
    assert client.get("/lti/jwks/").json() == {"keys": [key]}


def test_without_a_platform_a_class_shows_nothing_of_courses(klass):
    klass.play_round({klass.students[0]: 30})
    for path in ("", "students/list/", f"students/{klass.students[0].id}/", "gradebook/grades/"):
        page = klass.teacher.browser.get(f"/classes/{klass.id}/{path}")
        assert (page.status_code, "/course/" in page.text) == (200, False)


def test_without_a_platform_the_library_is_never_loaded():
    script = "import sys, config.urls, lti.tasks; print({'pylti1p3', 'jwt'} & sys.modules.keys())"
    words = [sys.executable, "manage.py", "shell", "-v", "0", "-c", script]
    assert subprocess.check_output(words, cwd=ROOT, text=True).strip() == "set()"
