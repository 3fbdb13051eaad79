"""A room is this process's sockets on one object. Their views are built together."""

import asyncio
import logging
import time
from collections.abc import Iterable
from contextlib import nullcontext
from functools import partial
from typing import Protocol

from live.feeds import Feed, View
from live.reader import read
from live.viewers import Viewer

logger = logging.getLogger(__name__)

WATCHERS_WAIT = 0.45
LARGE = 100  # Sockets.

# Close codes. A page that gets one reloads, and so learns what happened.
SIGNED_OUT = 4401
GONE = 4404
TOO_MANY = 4429  # A page that gets this one polls instead.


class Socket(Protocol):
    name: str
    viewer: Viewer

    def become(self, viewer: Viewer) -> None: ...

    async def push(self, view: View) -> None: ...

    async def end(self, code: int) -> None: ...


class Room:
    def __init__(self, feed: Feed, object_id: str) -> None:
        self.feed = feed
        self.object_id = object_id
        self.class_id: str | None = None
        self.people: dict[str, set[Socket]] = {}
        self.staff: set[Socket] = set()
        self._due: set[Socket] = set()
        self._due_later: set[Socket] = set()
        self._pusher: asyncio.Task[None] | None = None
        self._pushing = asyncio.Lock()

    @property
    def sockets(self) -> list[Socket]:
        return [socket for sockets in self.people.values() for socket in sockets]

    def add(self, socket: Socket) -> None:
        self.people.setdefault(socket.viewer.id, set()).add(socket)
        if socket.viewer.is_staff:
            self.staff.add(socket)

    def remove(self, socket: Socket) -> None:
        self.staff.discard(socket)
        sockets = self.people.get(socket.viewer.id, set())
        sockets.discard(socket)
        if not sockets:
            self.people.pop(socket.viewer.id, None)

    def refresh(self, sockets: Iterable[Socket]) -> None:
        self._due.update(sockets)
        if self._due and (self._pusher is None or self._pusher.done()):
            self._pusher = asyncio.create_task(self._push())

    def refresh_soon(self, sockets: Iterable[Socket]) -> None:
        """However often this is called, the sockets get a few views a second."""
        was_idle = not self._due_later
        self._due_later.update(sockets)
        if was_idle and self._due_later:
            asyncio.get_running_loop().call_later(WATCHERS_WAIT, self._release)

    def _release(self) -> None:
        sockets, self._due_later = self._due_later, set()
        self.refresh(sockets)

    async def view_for(self, viewer: Viewer) -> View:
        """The answer to an action. A teacher's waits until the class has heard of it."""
        async with self._pushing if viewer.is_staff else nullcontext():
            return await read(partial(self.feed.view, viewer, self.object_id))

    async def _push(self) -> None:
        while self._due:
            due, self._due, began = self._due, set(), time.monotonic()
            # A large class does not wait for the staff's views, which list all of it.
            later = due & self.staff if len(due) > LARGE else set()
            async with self._pushing:
                for sockets in filter(None, (due - later, later)):
                    await self._push_to(sockets)
            if self._due:  # A large class that keeps changing gets a share of the time, not all.
                await asyncio.sleep(min(WATCHERS_WAIT, time.monotonic() - began))

    async def _push_to(self, sockets: Iterable[Socket]) -> None:
        due = [(socket, socket.viewer) for socket in sockets]
        viewers = {viewer for _, viewer in due}
        try:
            views = await read(partial(self.feed.views, self.object_id, viewers))
        except Exception:
            logger.exception("Could not build views; the heartbeat will try again.")
            return
        for socket, viewer in due:
            if socket.viewer is not viewer:
                continue  # It changed meanwhile, and is due again.
            if view := views.get(viewer):
                self.class_id = view["class_id"]
                await socket.push(view)
            else:
                await socket.end(GONE)
