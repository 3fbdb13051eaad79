"""What the site's pages and their scripts ask of the server, without a browser.

It reads the same marks in the HTML as the scripts do. `bench.lessons` compares it with Chromium.
"""

import asyncio
import contextlib
import random
import re
import time
from collections.abc import Callable, Coroutine
from typing import Any
from urllib.parse import urljoin

import orjson
from websockets.exceptions import WebSocketException

from bench.web import Response, Web

View = dict[str, Any]
FAILURES = (OSError, WebSocketException)  # A time-out is an OSError too.

# The scripts' own figures, in seconds.
SILENCE, REPLY_WAIT = 16, 4
PATIENCE, POLL, PING, OPENING_WAIT, REGIONS_GAP, PRESENCE = 8, 2, 10, 6, 0.7, 2.5
REST, LONGEST_REST = 4, 4

LINKED = re.compile(r'(?:src|href)="(/(?:static|text)/[^"#]+)')
IMPORTED = re.compile(r'(?:from |import\(|import )"(\.[^"]+)"')
_imports: dict[str, list[str]] = {}


async def back_off(failures: int, response: Response | None = None) -> None:
    asked = int(response.headers.get("retry-after", 0)) if response else 0
    await asyncio.sleep(max(asked, min(10, 0.25 * 2**failures) * random.uniform(0.5, 1)))


class Feed:
    def __init__(self, page: "Page", path: str, view: View | None) -> None:
        self.page, self.web, self.path, self.view = page, page.device.web, path, view
        self.listeners: list[Callable[[View, View | None], None]] = []
        self.socket: Any = None
        self.heard = asyncio.Event()
        self.replies: dict[str, asyncio.Future[View]] = {}
        page.spawn(self._listen())
        page.spawn(self._poll())

    def watch(self, listener: Callable[[View, View | None], None]) -> None:
        self.listeners.append(listener)
        if self.view:
            listener(self.view, None)

    async def until(self, reached: Callable[[View], object]) -> View:
        done = asyncio.Event()
        self.watch(lambda view, _: done.set() if reached(view) else None)
        await done.wait()
        return self.view or {}

    async def send(self, type: str, **body: Any) -> View:
        """By POST, with the same key, if the socket does not answer."""
        message: View = {"key": str(random.getrandbits(60)), **body}
        reply = await self._by_socket(type, message) or await self.post(type, **message)
        if "error" in reply:
            raise RuntimeError(f"The server refused {type}: {reply}")
        return dict(reply.get("view", reply))

    async def post(self, type: str, **body: Any) -> View:
        response = await self.page.fetch(f"/api/v1/{self.path}/{type}", orjson.dumps(body))
        return dict(orjson.loads(response.text))

    async def _by_socket(self, type: str, message: View) -> View | None:
        if not self.heard.is_set():
            return None
        reply = self.replies[message["key"]] = asyncio.get_running_loop().create_future()
        with contextlib.suppress(*FAILURES):
            await self.socket.send(orjson.dumps({"type": type, **message}).decode())
            await asyncio.wait([reply], timeout=REPLY_WAIT)
        return reply.result() if reply.done() else None

    def _accept(self, view: View) -> None:
        if not self.view or view["version"] > self.view["version"]:
            before, self.view = self.view, view
            for listener in self.listeners:
                listener(view, before)

    async def _listen(self) -> None:
        query = f"?viewer={self.page.mark('viewer')}"
        for failures in range(1, 20):
            with contextlib.suppress(*FAILURES):
                self.socket = await self.web.socket(f"/ws/v1/{self.path}{query}", SILENCE)
                try:
                    await self._read()
                finally:
                    self.heard.clear()
                    self.socket.transport.close()
            await back_off(failures)

    async def _read(self) -> None:
        while True:
            try:
                async with asyncio.timeout(PING):
                    message = orjson.loads(await self.socket.recv())
            except TimeoutError:
                await self.socket.send('{"type":"ping"}')
                continue
            self.heard.set()
            if "view" in message:
                self._accept(message["view"])
            if reply := self.replies.pop(message.get("key"), None):
                reply.set_result(message)

    async def _poll(self) -> None:
        await asyncio.sleep(OPENING_WAIT)
        while True:
            if not self.heard.is_set():
                self._accept(orjson.loads((await self.page.fetch(f"/api/v1/{self.path}")).text))
            await asyncio.sleep(POLL)


class Page:
    def __init__(self, device: "Device", response: Response) -> None:
        self.device, self.path, self.html = device, response.path, response.text
        self.tasks: set[asyncio.Task[None]] = set()
        self.feeds: dict[str, Feed] = {}
        self._regions_wanted = asyncio.Event()

    def mark(self, name: str) -> str:
        found = re.search(f'<body[^>]* data-{name}="([^"]*)"', self.html)
        return found[1] if found else ""

    def embedded(self, name: str) -> View | None:
        found = re.search(f'<script id="{name}" type="application/json">(.*?)</script>', self.html)
        return orjson.loads(found[1]) if found else None

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self.tasks.add(asyncio.create_task(work))

    def feed(self, path: str, view: View | None = None) -> Feed:
        if path not in self.feeds:
            self.feeds[path] = Feed(self, path, view)
        return self.feeds[path]

    @property
    def own_feed(self) -> Feed:
        """That of the round, game or match whose page this is."""
        view = self.embedded("view") or {}
        return self.feed(f"{self.path.split('/')[1]}/{view['id']}", view)

    async def fetch(self, path: str, json: bytes | None = None, **headers: str) -> Response:
        """As a script does: it gives up on a slow answer, and tries again."""
        for failures in range(1, 20):
            response = None
            with contextlib.suppress(*FAILURES):
                async with asyncio.timeout(PATIENCE):
                    if (
                        response := await self.device.web.fetch(path, json, **headers)
                    ).status < 500:
                        return response
            await back_off(failures, response)
        raise TimeoutError(path)

    def run_scripts(self) -> None:
        self.spawn(self._refresh_regions())
        if view := self.embedded("class-view"):
            self.feed(f"classes/{view['id']}", view).watch(self._follow_class)
        elif self.mark("role") == "teacher" and self.mark("class"):
            self.spawn(self._follow_presence())
        if self.embedded("view") and self.path.startswith(("/rounds/", "/games/", "/matches/")):
            self.own_feed.watch(lambda *_: None)
        for path in self.mark("feed").split():
            self.feed(path).watch(self._follow_regions)
        if game := self.embedded("game-view"):
            self.feed(f"games/{game['id']}", game).watch(self._follow_table)

    def _follow_class(self, view: View, before: View | None) -> None:
        here = view["here"]
        if here and here != self.mark("activity") and view["called_at"] > self.device.answered:
            self.device.go_to(next(a["url"] for a in view["activities"] if a["id"] == here))
        self.device.answered = max(self.device.answered, view["called_at"] or "")

    def _follow_regions(self, view: View, before: View | None) -> None:
        fields = self.mark("watch").split() or ["version"]
        if before and any(view.get(field) != before.get(field) for field in fields):
            self._regions_wanted.set()

    def _follow_table(self, game: View, before: View | None) -> None:
        if before and game | {"version": 0} != before | {"version": 0}:
            self._regions_wanted.set()

    async def _refresh_regions(self) -> None:
        while await self._regions_wanted.wait() and self.device.page is self:
            self._regions_wanted.clear()
            began = time.perf_counter()
            if (response := await self.fetch(self.path, X_Regions="1")).path != self.path:
                self.device.go_to(response.path)
            await asyncio.sleep(
                REGIONS_GAP + min(LONGEST_REST, REST * (time.perf_counter() - began))
            )

    async def _follow_presence(self) -> None:
        while True:
            await self.fetch(f"/api/v1/classes/{self.mark('class')}/presence")
            await asyncio.sleep(PRESENCE)


class Device:
    def __init__(self, port: int) -> None:
        self.web = Web(port)
        self.page: Page | None = None  # None while it is leaving one for another.
        self.answered = ""
        self._cached: set[str] = set()
        self._shown: Page | None = None
        self._loaded = asyncio.Condition()
        self._going: asyncio.Task[Page] | None = None

    async def open(self, path: str, form: dict[str, str] | None = None) -> Page:
        self.page = None
        while (response := await self.web.fetch(path, form)).status == 503:
            await asyncio.sleep(int(response.headers["retry-after"]))
            if response.path != path:  # The form was taken, and only the page after it was not.
                path, form = response.path, None
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}.")
        self._leave()
        self._shown = page = Page(self, response)
        await self._load(LINKED.findall(page.html))
        self.page = page
        page.run_scripts()
        async with self._loaded:
            self._loaded.notify_all()
        return page

    def go_to(self, path: str) -> None:
        if self.page:
            self.page, self._going = None, asyncio.create_task(self.open(path))

    async def arrived(self, start: str) -> tuple[Page, float]:
        """At a page whose address has this start, with every socket open."""
        async with self._loaded:
            await self._loaded.wait_for(lambda: self.page and self.page.path.startswith(start))
            page = self.page
        assert page
        for feed in list(page.feeds.values()):
            await feed.heard.wait()
        return page, time.perf_counter()

    def close(self) -> None:
        self._leave()
        self.web.close()

    def _leave(self) -> None:
        for task in self._shown.tasks if self._shown else ():
            task.cancel()

    async def _load(self, assets: list[str]) -> None:
        wanted = [path for path in dict.fromkeys(assets) if path not in self._cached]
        self._cached.update(wanted)
        await asyncio.gather(*map(self._load_one, wanted))

    async def _load_one(self, path: str) -> None:
        while (response := await self.web.fetch(path)).status == 503:
            await back_off(1, response)
        if path not in _imports:
            names = IMPORTED.findall(response.text) if path.endswith(".js") else []
            _imports[path] = [urljoin(path, name) for name in names]
        await self._load(_imports[path])
