"""What the server answers when it is too busy, and how it serves static files."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.conf import settings

from config.handler import RETRY_SECONDS, Handler
from config.static_files import TYPES, serve_static
from live import admission


def fetch(application, path, method="GET", **headers):
    async def ask():
        transport = httpx.ASGITransport(application)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            return await http.request(method, path, headers=headers)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()


@pytest.fixture
def swamped(monkeypatch):
    """These tests have no database, so a busy answer that made a query would fail."""
    monkeypatch.setattr(admission, "MOST_WAITING", 0)
    return Handler()


def test_a_page_that_is_turned_away_comes_back_by_itself_in_its_readers_language(swamped):
    response = fetch(swamped, "/home/", **{"Accept-Language": "es"})
    assert response.status_code == 503
    assert int(response.headers["Retry-After"]) in RETRY_SECONDS
    assert response.headers["Refresh"] == response.headers["Retry-After"]
    assert '<html lang="es">' in response.text
    assert "ocupado" in response.text


def test_a_form_that_is_turned_away_is_not_replaced_by_an_empty_one(swamped):
    response = fetch(swamped, "/", "POST")
    assert (response.status_code, "Refresh" in response.headers) == (503, False)
    assert "nothing was changed" in response.text


def test_a_route_that_is_turned_away_answers_in_the_apis_own_shape(swamped):
    response = fetch(swamped, "/api/v1/me")
    assert (response.status_code, response.json()["error"]) == (503, "unavailable")
    assert int(response.headers["Retry-After"]) in RETRY_SECONDS


def test_every_static_file_is_of_a_known_type():
    assert {path.suffix for path in settings.STATIC_FOLDER.rglob("*.*")} == set(TYPES)


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_static_file_is_served_even_while_the_site_is_busy(swamped, encoding):
    path = f"{settings.STATIC_URL}js/feed.js"
    response = fetch(serve_static(swamped), path, **{"Accept-Encoding": encoding})
    assert response.content == (settings.STATIC_FOLDER / "js/feed.js").read_bytes()
    assert response.headers.get("Content-Encoding", "identity") == encoding
    assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize("name", ["js", "js/nothing.js", "%2e%2e/manage.py"])
def test_any_other_address_is_left_to_the_site(swamped, name):
    assert fetch(serve_static(swamped), f"{settings.STATIC_URL}{name}").status_code == 503
