"""One listener on the channel layer for each web process, which hands nudges to its rooms.

A channel for each socket would build each view with its own queries, and would drop messages
when it is full.
"""

import asyncio
import contextlib
import logging
from functools import partial
from weakref import WeakKeyDictionary

from django.conf import settings

from live import presence, pushes, use
from live.feeds import Feed
from live.pushes import Nudge
from live.reader import read
from live.rooms import SIGNED_OUT, Room, Socket
from live.viewers import Role, directory

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self._sign_ins_changed = asyncio.Event()
        self._layer = pushes.layer()
        self._channel: str | None = None
        self._outbox = pushes.open_outbox(self.deliver)
        jobs = (self._listen(), self._heartbeat(), self._check_sign_ins())
        self._tasks = [asyncio.create_task(job) for job in jobs]

    def join(self, socket: Socket, feed: Feed, object_id: str) -> Room:
        room = self.rooms.setdefault(f"{feed.kind}/{object_id}", Room(feed, object_id))
        room.add(socket)
        return room

    def leave(self, socket: Socket, room: Room) -> None:
        room.remove(socket)
        if not room.people:
            self.rooms.pop(f"{room.feed.kind}/{room.object_id}", None)

    def is_here(self, person: str) -> bool:
        return any(person in room.people for room in self.rooms.values())

    def deliver(self, nudges: list[Nudge]) -> None:
        for nudge in nudges:
            if nudge["about"] == "sign-ins":
                self._sign_ins_changed.set()
            elif nudge["about"] == "class":
                for each in self.rooms.values():
                    if each.class_id in (nudge["subject"], None):
                        each.refresh_soon(each.sockets)  # A class that is joining sends many.
            elif room := self.rooms.get(nudge["subject"]):
                _nudge_room(room, nudge)

    async def _listen(self) -> None:
        while True:
            try:
                self._channel = self._channel or await self._layer.new_channel()
                await self._layer.group_add(pushes.GROUP, self._channel)
                for room in self.rooms.values():
                    room.refresh(room.sockets)
                while True:
                    message = await self._layer.receive(self._channel)
                    if message.get("sender") != self._outbox.name:
                        self.deliver(message["nudges"])
            except Exception as error:
                logger.warning("Lost the channel layer: %r", error)
                await asyncio.sleep(1)

    async def _stay_in_group(self) -> None:
        """The in-memory layer forgets a member after a day, and a weekend brings no nudge."""
        if self._channel:
            with contextlib.suppress(Exception):
                await asyncio.wait_for(self._layer.group_add(pushes.GROUP, self._channel), 1)

    async def _heartbeat(self) -> None:
        """Find what no nudge announced: one was lost, or a command made the change."""
        while True:
            await self._stay_in_group()
            self._sign_ins_changed.set()
            rooms = list(self.rooms.values())
            presence.saw_later({person for room in rooms for person in room.people})
            use.note_connected(each.viewer for room in rooms for each in room.sockets)
            for room in rooms:  # Spread out, so that no action waits behind all of them.
                room.refresh(room.sockets)
                await asyncio.sleep(settings.HEARTBEAT_SECONDS / len(rooms))
            if not rooms:
                await asyncio.sleep(settings.HEARTBEAT_SECONDS)

    async def _check_sign_ins(self) -> None:
        while True:
            await self._sign_ins_changed.wait()
            self._sign_ins_changed.clear()
            sockets = [(room, each) for room in self.rooms.values() for each in room.sockets]
            sign_ins = {each.viewer.sign_in or "" for _, each in sockets}
            try:
                viewers = await read(partial(directory().viewers_for, sign_ins))
            except Exception:
                logger.exception("Could not check sign-ins; the heartbeat will try again.")
                continue
            for room, socket in sockets:
                viewer = viewers.get(socket.viewer.sign_in or "")
                if viewer is None or viewer.id != socket.viewer.id:  # Or was given another seat.
                    await socket.end(SIGNED_OUT)
                elif socket.viewer.role is not Role.PROJECTOR and viewer != socket.viewer:
                    socket.become(viewer)
                    room.refresh([socket])


def _nudge_room(room: Room, nudge: Nudge) -> None:
    if nudge["about"] == "object":
        at_once = room.sockets
    else:
        at_once = [socket for each in nudge["players"] for socket in room.people.get(each, ())]
        room.refresh_soon(room.staff.union(*(room.people.get(w, ()) for w in nudge["watchers"])))
    room.refresh(socket for socket in at_once if socket.name != nudge["origin"])


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def hub() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]
