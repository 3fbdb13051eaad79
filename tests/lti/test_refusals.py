"""Launches that sign nobody in, and platforms that fail while they are checked."""

import base64
import gzip
import json
import time
from contextlib import ExitStack

import jwt
import pytest
from django.test import Client

from classroom.models import Classroom, SignIn, Teacher
from lti.models import Permit
from lti.protocol import connection, handshake
from tests.lti.platform import CLAIM, INSTRUCTOR, Click, answers, drips, hangs, key
from tests.lti.visiting import Visit, begin, field, finish, who_is, words

pytestmark = pytest.mark.one_database

SPENT, UNPROVEN = "used or has run out", "could not check that your course sent you"
UNREGISTERED, AWAY = "not set up for your course", "is not answering"


@pytest.fixture
def rivera(platform):
    return platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))


def assert_refused(response, saying, status=403):
    assert (response.status_code, saying in words(response)) == (status, True), words(response)
    assert "X-Frame-Options" not in response
    assert "sessionid" not in response.cookies


def assert_nothing_made():
    assert [kind.objects.count() for kind in (Teacher, Classroom, SignIn)] == [0, 0, 0]


def test_a_launch_works_once_even_with_its_cookie(platform, rivera, client):
    form = begin(platform, rivera, client)
    thief = Client()
    thief.cookies.update(client.cookies)
    assert finish(client, form).status_code == 302
    assert_refused(finish(thief, form), SPENT)
    fresh = begin(platform, rivera, thief)
    assert_refused(finish(thief, fresh | {"id_token": form["id_token"]}), SPENT)
    assert who_is(thief) is None
    assert_refused(finish(client, form), SPENT)
    assert who_is(client)["name"] == "Ms Rivera"


@pytest.mark.parametrize("framed", [False, True])
def test_a_launch_signs_in_no_other_browser_than_began_it(platform, rivera, client, framed):
    """Also when its login claimed to be for choosing, which needs no cookie."""
    if framed:
        platform.get_registration().set_launch_url("http://testserver/lti/launch/?choose=1")
    assert_refused(finish(Client(), begin(platform, rivera, client)), "did not keep")
    assert_nothing_made()


@pytest.mark.parametrize(
    ("spoilt", "saying"),
    [
        ({"lasts": -5}, SPENT),
        ({"lasts": 0}, UNPROVEN),  # It has no end.
        ({"forged": True}, UNPROVEN),
        ({"claims": {"aud": "another-tool"}}, UNPROVEN),
        ({"claims": {"iss": "https://another.example"}}, UNPROVEN),
        ({"claims": {"sub": ""}}, UNPROVEN),
        ({"claims": {"sub": "a\x00b"}}, UNPROVEN),
        ({"claims": {"sub": "x" * 256}}, UNPROVEN),
        ({"claims": {f"{CLAIM}version": "1.1"}}, UNPROVEN),
        ({"claims": {f"{CLAIM}roles": "Instructor"}}, UNPROVEN),
        ({"claims": {f"{CLAIM}context": None}}, "Only a course’s teachers"),
        ({"claims": {f"{CLAIM}deployment_id": "another"}}, UNREGISTERED),
    ],
)
def test_a_spoilt_launch_says_what_to_do(platform, rivera, spoilt, saying):
    assert_refused(Visit(platform, rivera, **spoilt).response, saying)
    assert_nothing_made()


def test_a_token_that_is_unsigned_or_is_junk_is_refused(platform, rivera, client):
    form = begin(platform, rivera, client)
    header, body, signature = form["id_token"].split(".")
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    kid = jwt.get_unverified_header(form["id_token"])["kid"]
    listed = base64.urlsafe_b64encode(b"[1]").decode()
    for token in (
        jwt.encode(claims, None, "none", {"kid": kid}),
        jwt.encode(claims, "s" * 32, "HS256", {"kid": kid}),
        *(f"{header}.{listed}.{signature}", f"{listed}.{body}.{signature}"),
        *("", "a.b.c", "\x00", "x" * 70_000),
    ):
        assert_refused(finish(client, form | {"id_token": token}), UNPROVEN)
    assert_refused(client.get("/lti/launch/"), SPENT)
    assert_refused(client.post("/lti/launch/", {"error": "launch_no_longer_valid"}), SPENT)
    assert_nothing_made()


def test_a_platform_whose_clock_is_ahead_and_that_writes_like_php_is_understood(
    platform, rivera, client
):
    form = begin(platform, rivera, client)
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    claims |= {"iat": int(time.time()) + 30, f"{CLAIM}custom": [], "email": None}
    claims[f"{CLAIM}context"]["id"] = 7
    header = jwt.get_unverified_header(form["id_token"])
    finish(client, form | {"id_token": jwt.encode(claims, key("first"), "RS256", header)})
    assert who_is(client)["name"] == "Ms Rivera"


def test_one_registered_platform_cannot_answer_for_another(platform, make_platform, client):
    other = make_platform(issuer=platform.issuer, client_id="client-2", keys="second")
    rivera = other.enrol("Ms Rivera", roles=(INSTRUCTOR,))
    posing = Visit(other, rivera, claims={"aud": platform.client_id})
    assert_refused(posing.response, UNPROVEN)
    assert_nothing_made()


def test_an_unregistered_platform_is_never_contacted(make_platform, client):
    stranger = make_platform(registered=False)
    login = stranger.login_url(Click(stranger.enrol("Ada")))
    assert_refused(client.get(login), UNREGISTERED)
    for junk in ({}, {"iss": "\x00", "login_hint": "1"}, {"iss": "x", "login_hint": "1" * 5000}):
        assert_refused(client.post("/lti/login/", junk), SPENT)
    assert stranger.heard == []


def test_a_login_need_not_name_its_client_where_the_rest_tells(platform, make_platform, client):
    login = {"iss": platform.issuer, "login_hint": "1"}
    assert "client_id=client-1" in client.post("/lti/login/", login).url
    other = make_platform(issuer=platform.issuer, client_id="client-2")
    Permit.objects.filter(platform__client_id=other.client_id).update(value="2")
    assert_refused(client.post("/lti/login/", login), UNREGISTERED)
    assert "client_id=client-2" in client.post("/lti/login/", login | {"lti_deployment_id": 2}).url


def test_only_a_signed_launch_puts_a_deployment_before_the_owner(platform, rivera):
    platform.deployment = "2"
    Visit(platform, rivera, forged=True)
    assert not Permit.objects.filter(given=False).exists()
    assert "The deployment 2 is not allowed" in words(Visit(platform, rivera).response)
    assert Permit.objects.get(given=False).course_title == "Maths 7B"


def test_keys_are_kept_and_fetched_again_when_they_change(platform, rivera):
    assert Visit(platform, rivera).me == Visit(platform, rivera).me is not None
    assert platform.asked("jwks") == 1
    platform.use_keys("second")
    assert Visit(platform, rivera).me
    assert platform.asked("jwks") == 2
    platform.faults["jwks"] = answers(500)
    assert Visit(platform, rivera).me


def test_forged_launches_cannot_have_the_keys_fetched_without_end(platform, rivera, client):
    form = begin(platform, rivera, client, forged=True)
    for _ in range(handshake.KEYS_AGAIN.tries + 5):
        assert_refused(finish(client, form), UNPROVEN)
    assert platform.asked("jwks") == 1 + handshake.KEYS_AGAIN.tries


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (answers(503, "Down for repairs"), "503: Down for repairs"),
        (answers(200, "<html>"), "cannot be read"),
        (answers(200, {"keys": 1}), "cannot be read"),
        (answers(200, "[" * 100_000), "cannot be read"),
        (answers(200, json.dumps({"keys": [" " * 6 * 2**20]})), "over 5 MB"),
        (answers(200, gzip.compress(b" " * 2**26), Content_Encoding="gzip"), "over 5 MB"),
        (answers(302, Location="/jwks"), "cannot be read"),
        (hangs, "did not answer in time"),
        (drips, "did not answer in time"),
    ],
)
def test_keys_that_cannot_be_had_sign_nobody_in(platform, rivera, impatient, fault, cause):
    platform.faults["jwks"] = fault
    with impatient(fault in (hangs, drips)):
        response = Visit(platform, rivera).response
    assert_refused(response, AWAY, 503)
    assert cause in words(response)
    assert_nothing_made()


def test_a_dead_platform_and_a_redirect_to_a_stranger(platform, make_platform, rivera, client):
    stranger = make_platform(registered=False)
    platform.faults["jwks"] = answers(302, Location=f"{stranger.url}/jwks")
    assert f"may not contact {stranger.url}" in words(Visit(platform, rivera).response)
    assert stranger.heard == []
    platform.close()
    assert "cannot be reached" in words(Visit(platform, rivera).response)


def test_launches_that_must_wait_for_new_keys_spend_no_tries_at_them(platform, rivera, client):
    Visit(platform, rivera)
    platform.use_keys("second")
    form = begin(platform, rivera, client)
    with ExitStack() as waiting:
        for _ in range(connection.MOST_REQUESTS_WAITING):
            waiting.enter_context(connection.while_someone_waits())
        assert {finish(client, form).status_code for _ in range(30)} == {503}
    finish(client, form)
    assert who_is(client)["name"] == "Ms Rivera"


def test_when_enough_requests_wait_for_platforms_a_launch_comes_back_later(
    platform, rivera, client
):
    form = begin(platform, rivera, client)
    with ExitStack() as waiting:
        for _ in range(connection.MOST_REQUESTS_WAITING):
            waiting.enter_context(connection.while_someone_waits())
        busy = finish(client, form)
    assert_refused(busy, "will try again by itself", 503)
    finish(client, {name: field(busy, name) for name in form})
    assert who_is(client)["name"] == "Ms Rivera"
