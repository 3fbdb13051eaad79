import pytest
from websockets.exceptions import InvalidStatus

from live.limits import BURST, LARGEST_MESSAGE
from tests.cast import BLANK, STRIPES
from tests.sockets import connect


@pytest.fixture(scope="module")
def demo(site):
    return site.demo(3)


@pytest.fixture
def round(site, demo):
    made = site.call(demo["teacher"], f"classes/{demo['class']}/rounds", {"grid": STRIPES})
    return f"rounds/{made['id']}"


def test_a_ping_is_answered_with_the_version_and_the_time(site, demo, round):
    with connect(site, demo["students"][0], round) as socket:
        version = socket.view()["version"]
        pong = socket.ask("ping")
    assert (pong["type"], pong["version"], pong["now"][:2]) == ("pong", version, "20")


def test_a_second_tab_is_pushed_what_the_first_did_and_a_classmate_is_not(site, demo, round):
    ada, ben, _ = demo["students"]
    with (
        connect(site, ada, round) as first,
        connect(site, ada, round) as second,
        connect(site, ben, round) as classmate,
    ):
        second.view(), classmate.view()
        reply = first.ask("ask", cells=["a1"])
        assert second.view() == reply["view"] == site.call(ada, round)
        site.call(demo["teacher"], f"{round}/pause", {})
        next_for_ben = classmate.view()
    assert (next_for_ben["status"], next_for_ben["sheet"]["revealed"]) == ("paused", BLANK)


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ("{", "invalid"),
        ("[1]", "invalid"),
        (b"\xff", "invalid"),
        ('{"type": ["ask"]}', "invalid"),
        ('{"type": "ask", "cells": 3}', "invalid"),
        ('{"type": "close"}', "forbidden"),
        ("[" * 5000, "invalid"),
        (" " * (LARGEST_MESSAGE + 1), "too_large"),
    ],
    ids=range(8),
)
def test_a_bad_message_gets_one_refusal_and_the_socket_goes_on(site, demo, round, message, error):
    with connect(site, demo["students"][0], round) as socket:
        socket.view()
        socket.connection.send(message)
        assert socket.receive()["error"] == error
        assert socket.ask("ask", cells=["a1"])["view"]["sheet"]["revealed"][0] == "A....."


def test_a_flood_is_throttled_while_a_classmate_plays_on(site, demo, round):
    ada, _, cy = demo["students"]
    with connect(site, cy, round) as flooder, connect(site, ada, round) as classmate:
        replies = (flooder.ask("ping") for _ in range(50 * BURST))
        assert any(reply.get("error") == "throttled" for reply in replies)
        assert classmate.ask("ask", cells=["a1"])["type"] == "view"


def test_a_stranger_and_an_unknown_address_are_turned_away(site, demo, round):
    for person, path in ((None, round), ({"token": "wrong"}, round), (demo["teacher"], "x/y")):
        with pytest.raises(InvalidStatus), connect(site, person, path):
            pass
