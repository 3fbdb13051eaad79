"""A school's sockets, through one nginx worker that starts from Debian's limits."""

import asyncio
import json
from contextlib import suppress

import pytest
from websockets import WebSocketException
from websockets.asyncio.client import connect

from live.limits import MOST_SOCKETS
from tests.faults.nginx import Nginx
from tests.migrated import migrated
from tests.site import ROOT, Site

pytestmark = pytest.mark.processes

SOCKETS = 800  # Those of 400 students. nginx holds two connections for each.


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with Site(migrated(tmp_path_factory.mktemp("site"))) as site:
        site.klass = site.demo(SOCKETS // MOST_SOCKETS)
        yield site


async def sockets_held(proxy, klass):
    """How many open, get their view, and still answer once all have been tried."""
    address, opened, held = f"wss://127.0.0.1:{proxy.port}/ws/v1/classes/{klass['class']}", [], 0
    with suppress(OSError, WebSocketException):
        for student in klass["students"] * MOST_SOCKETS:
            headers = {"Authorization": f"Bearer {student['token']}"}
            socket = await connect(address, additional_headers=headers, ssl=proxy.trust, proxy=None)
            opened.append(socket)
            assert "view" in json.loads(await socket.recv())
    for socket in opened:
        with suppress(WebSocketException):
            await (await socket.ping())
            held += 1
    await asyncio.gather(*(socket.close() for socket in opened))
    return held


@pytest.mark.parametrize("raise_limits", [False, True])
def test_a_schools_sockets_get_through_only_with_the_limits_raised(web, tmp_path, raise_limits):
    proxy = Nginx(tmp_path)
    proxy.start(web, raise_limits=raise_limits)
    try:
        held = asyncio.run(asyncio.wait_for(sockets_held(proxy, web.klass), 120))
    finally:
        proxy.stop()
    if raise_limits:
        assert held == SOCKETS, proxy.logs()[:1000]
    else:
        assert 300 < held <= 768 / 2


def test_the_steps_raise_them():
    step = "sed -i -f deploy/nginx-limits.sed /etc/nginx/nginx.conf"
    assert step in (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
