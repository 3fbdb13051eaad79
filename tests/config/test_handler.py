"""What the server answers when it is too busy, and how it serves static files."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.conf import settings
from django.http import StreamingHttpResponse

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


def stream(monkeypatch, *, leaves_after=None, on_piece=lambda: None):
    """What happens, in order, when a body of three pieces is sent."""
    events, handler = [], Handler()

    def pieces():
        try:
            for piece in "abc":
                events.append(f"made {piece}")
                yield piece
        finally:
            events.append("closed")

    async def ask():
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "http.request"})

        async def send(message):
            if piece := message.get("body", b"").decode():
                events.append(f"sent {piece}")
                on_piece()
                if piece == leaves_after:
                    incoming.put_nowait({"type": "http.disconnect"})
                    await asyncio.sleep(0)

        scope = {"type": "http", "method": "GET", "path": "/api/v1/file", "headers": []}
        await handler(scope, incoming.get, send)

    monkeypatch.setattr(handler, "get_response", lambda request: StreamingHttpResponse(pieces()))
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, ask()).result()
    return ", ".join(events)


WHOLE = "made a, sent a, made b, sent b, made c, sent c, closed"


def test_a_streaming_body_is_made_no_faster_than_it_is_sent(monkeypatch):
    assert stream(monkeypatch) == WHOLE


def test_a_streaming_body_stops_when_its_reader_goes(monkeypatch):
    assert stream(monkeypatch, leaves_after="a") == "made a, sent a, closed"


def test_a_streaming_body_outlasts_a_busy_spell(monkeypatch):
    def swamp():
        admission.MOST_WAITING = 0
        asyncio.get_running_loop().call_later(0.02, setattr, admission, "MOST_WAITING", 1)

    monkeypatch.setattr(admission, "MOST_WAITING", 1)
    monkeypatch.setattr("config.handler.RETRY_SECONDS", range(1))
    assert stream(monkeypatch, on_piece=swamp) == WHOLE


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
