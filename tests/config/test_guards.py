"""Logs, the content security policy, origins of sockets, and the size of uploads."""

import logging
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

import httpx
import pytest
from django.conf import settings
from django.urls import reverse
from websockets import InvalidStatus

from classroom.rosters.limits import MAX_BYTES
from config.logs import WithoutSecrets
from tests import sockets


@pytest.mark.parametrize("name", ["link", "personal-link", "join"])
def test_a_secret_is_hidden_in_message_and_traceback(name):
    address = reverse(name, args=["Our-SECRET_1"]) + "?pass=SECRET2"
    error = ValueError(f"/?next={quote(address.partition('?')[0], safe='')}")
    fields = {"msg": "Failed: %s", "args": (address,), "exc_info": (ValueError, error, None)}
    line = WithoutSecrets().format(logging.makeLogRecord(fields))
    assert line.count("[hidden]") == 3
    assert "SECRET" not in line


@pytest.mark.parametrize("path", ["/", "/sign-in/", "/nothing-here/", "/api/v1/me"])
def test_every_answer_carries_the_strict_policy(client, db, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert set(policy.split("; ")) == {
        "default-src 'self'",
        "base-uri 'none'",
        "connect-src 'self' ws://testserver wss://testserver",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    }


def test_no_template_holds_what_the_policy_would_block():
    inline = re.compile(
        r"<style|<\w[^>]*\s(style|on[a-z]+)=[\"']|<script(?![^>]*(src=|application/json))"
    )
    templates = (settings.ASSETS / "templates").rglob("*.html")
    assert not [path for path in templates if inline.search(path.read_text(encoding="utf-8"))]


def test_a_socket_signed_in_by_cookie_must_come_from_the_site(site):
    demo = site.demo(1)
    link = urlsplit(demo["students"][0]["link"])
    with httpx.Client(trust_env=False, timeout=30) as browser:
        browser.get(f"{site.url}{link.path}?{link.query}")
        cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
    path = f"classes/{demo['class']}"
    with sockets.connect(site, None, path, Origin=site.url, **cookie) as socket:
        assert socket.view()["id"] == demo["class"]
    for origin in (None, "null", "http://127.0.0.1:1", f"{site.url}.example", "http://["):
        headers = cookie | ({"Origin": origin} if origin else {})
        refused = pytest.raises(InvalidStatus, match="403")
        with refused, sockets.connect(site, None, path, **headers):
            pass


@pytest.mark.parametrize("as_file", [True, False])
def test_a_body_as_large_as_the_largest_class_list_reaches_its_page(site, as_file):
    token = "a" * 32
    part = ("list.csv" if as_file else None, b"x" * MAX_BYTES)
    answer = site.http.post(
        "/sign-in/",
        data={"csrfmiddlewaretoken": token},
        files={"list": part},
        headers={"Cookie": f"csrftoken={token}"},
    )
    assert 'name="password"' in answer.text


@pytest.mark.parametrize(("path", "words"), [("/", b"8 MB"), ("/api/v1/me", b'"too_large"')])
def test_a_larger_body_is_refused_before_any_of_it_is_sent(site, path, words):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=30)) as connection:
        connection.request("POST", path, headers={"Content-Length": str(10**12)})
        answer = connection.getresponse()
        assert (answer.status, words in answer.read()) == (413, True)


def test_a_body_of_unstated_size_is_refused_before_its_end(site):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=30)) as connection:
        connection.putrequest("POST", "/")
        connection.putheader("Transfer-Encoding", "chunked")
        connection.endheaders()
        size = settings.LARGEST_UPLOAD + 1
        connection.send(b"%x\r\n%s\r\n" % (size, b"x" * size))
        assert connection.getresponse().status == 413
