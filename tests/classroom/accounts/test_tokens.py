import re

import pytest
from django.test import Client

from classroom import identity
from classroom.models import SignIn
from tests.classroom.devices import joined


def issue(browser):
    return browser.post("/account/tokens/", {"label": "my bot"})


@pytest.mark.parametrize("role", ["teacher", "student"])
def test_a_token_is_shown_once_and_works_until_it_is_revoked(klass, role):
    person = klass.teacher if role == "teacher" else klass.students[0]
    token = re.search(r'class="secret">([\w-]+)<', issue(person.browser).text)[1]
    program = Client(headers={"Authorization": f"Bearer {token}"})
    assert program.get("/api/v1/me").json()["id"] == person.id
    assert token not in person.browser.get("/account/").text
    revoke = f"/account/tokens/{SignIn.objects.get(label='my bot').id}/revoke/"
    assert klass.students[1].browser.post(revoke).status_code == 404
    person.browser.post(revoke)
    assert program.get("/api/v1/me").status_code == 401


def test_tokens_are_limited_and_not_for_newcomers(klass):
    browser = klass.students[0].browser
    assert [issue(browser).status_code for _ in range(identity.MOST_TOKENS)][-2:] == [200, 409]
    klass.set(approves_newcomers=True)
    assert issue(joined(klass, "Dee")).status_code == 403


def test_a_student_signs_out_everywhere_else(klass):
    first, second = joined(klass, "Dee"), joined(klass, "Eve")
    second.type_code(klass.row.students.get(name="Dee").code)
    second.post("/account/elsewhere/")
    assert first.me is None
    assert second.me
