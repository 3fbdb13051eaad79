import pytest

from tests.cast import checked


def test_me_names_the_caller_and_their_classes(klass):
    for person, role in ((klass.teacher, "teacher"), (klass.students[0], "student")):
        me = {"id": person.id, "role": role, "name": person.name, "classes": [klass.id]}
        assert person.get("me") == checked(person.browser.get("/api/v1/me"), 200) == me


@pytest.mark.parametrize(
    ("path", "status", "error"),
    [
        ("me", 401, "unauthenticated"),
        ("nothing", 404, "not_found"),
        ("rounds/1", 404, "not_found"),
        ("patterns/formula", 405, "invalid"),
    ],
)
def test_every_refusal_has_one_shape(db, client, path, status, error):
    refusal = checked(client.get(f"/api/v1/{path}"), status)
    assert (set(refusal), refusal["error"]) == ({"error", "message"}, error)


@pytest.mark.parametrize(
    ("origin", "fetched_from", "advice"),
    [
        ("https://testserver", "same-origin", "X-Forwarded-Proto, and name the proxy in PATTERN"),
        ("https://games.school.example", "same-origin", "pass Host on"),
        ("https://elsewhere.example", "cross-site", "Reload it"),
        ("http://testserver", "same-origin", "Reload it"),
    ],
)
def test_forms_and_routes_point_to_a_proxy_that_hides_the_address(
    klass, origin, fetched_from, advice
):
    browser = klass.teacher.browser
    browser.handler.enforce_csrf_checks = True
    for path in ("/classes/", f"/api/v1/classes/{klass.id}/rounds"):
        refused = browser.post(path, headers={"Origin": origin, "Sec-Fetch-Site": fetched_from})
        assert (refused.status_code, advice in refused.text) == (403, True)


def test_a_cookie_needs_its_csrf_token_and_a_bearer_token_does_not(klass):
    round, ada = klass.start_round(), klass.students[0]
    ada.browser.handler.enforce_csrf_checks = ada.program.handler.enforce_csrf_checks = True
    ask = (f"/api/v1/{round}/ask", {"cells": ["a1"]}, "application/json")
    assert checked(ada.browser.post(*ask), 403)["error"] == "forbidden"
    ada.browser.get("/home/")
    token = ada.browser.cookies["csrftoken"].value
    checked(ada.browser.post(*ask, headers={"X-CSRFToken": token}), 200)
    checked(ada.program.post(*ask), 200)
