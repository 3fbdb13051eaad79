"""The one consumer behind every `/ws/v1/{kind}/{id}`."""

import asyncio
import contextlib
from functools import partial
from typing import Any

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import timezone, translation

from common.refusals import Invalid, Refusal
from common.text import say
from live import floods, handshake, presence, pushes, use, wire, writer
from live.feeds import View
from live.hub import hub
from live.ids import new_id
from live.limits import MOST_SOCKETS
from live.reader import read
from live.rooms import TOO_MANY, Room
from live.viewers import Viewer, directory


class FeedConsumer(AsyncWebsocketConsumer):
    viewer: Viewer
    room: Room | None = None
    version = -1  # Of the last view sent.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Without Channels' task for each message, its database thread or a channel of its own."""
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, message["type"].replace(".", "_"))(message)
        finally:
            self.leave()

    async def connect(self) -> None:
        """It is accepted with its first view, which is built together with the room's others."""
        self.name = new_id()
        try:
            feed, object_id = handshake.subject(self.scope)
            self.viewer, self.language = await read(partial(handshake.greet, self.scope, object_id))
            await floods.limit_rate(self.viewer.id)
        except (Refusal, *wire.DATABASE_FAULTS):
            await self.close()
            return
        self.room = hub().join(self, feed, object_id)
        self.room.refresh([self])

    def leave(self) -> None:
        if self.room:
            hub().leave(self, self.room)
            self.room = None
            if self.is_accepted and not hub().is_here(self.viewer.id):
                presence.saw_later([self.viewer.id], presence.LEAVING_FOR)

    @property
    def is_accepted(self) -> bool:
        return self.version >= 0

    def become(self, viewer: Viewer) -> None:
        if viewer.language != self.viewer.language:
            # The latest version may have been sent already, in the old language.
            self.version = min(self.version, 0)
        self.viewer = viewer

    async def push(self, view: View) -> None:
        if self.room and not self.is_accepted:
            self.version = 0
            with contextlib.suppress(OSError, RuntimeError):
                await self.accept()
            if len(self.room.people[self.viewer.id]) > MOST_SOCKETS:
                await self.end(TOO_MANY)
            else:
                presence.saw_later([self.viewer.id])
        if self.room and view["version"] > self.version:
            await self._send_view(view)

    async def end(self, code: int) -> None:
        if self.room:
            self.leave()
            with contextlib.suppress(OSError, RuntimeError):
                await self.close(code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.room is None:
            return
        translation.activate(self.viewer.language or self.language)
        echo: dict[str, Any] = {}
        try:
            try:
                message = wire.decode(text_data or bytes_data or "")
                echo = {"key": message["key"]} if "key" in message else {}
            finally:
                await floods.limit_rate(self.viewer.id)  # What cannot be read counts too.
            if message.get("type") == "ping":
                await self._send(type="pong", version=self.version, now=timezone.now(), **echo)
            else:
                await self._send_view(await self._act(self.room, message), **echo)
        except Refusal as refusal:
            await self._refuse(refusal, echo)
        except wire.DATABASE_FAULTS as fault:
            await self._refuse(wire.unavailable(fault), echo)

    async def _act(self, room: Room, message: dict[str, Any]) -> View:
        action = next((a for a in room.feed.actions if a.name == message.get("type")), None)
        if action is None:
            raise Invalid(say("This socket takes no message of that type."))
        body = wire.parse(action.body, message)
        pushes.origin.set(self.name)
        work = partial(room.feed.perform, action, self.viewer, room.object_id, body)
        # On PostgreSQL only like actions share a commit, so it takes its locks in their order.
        subject = f"{room.object_id}/{action.name}"
        try:
            view = await asyncio.wrap_future(writer.submit(work, subject=subject))
        except Refusal:
            if not self.viewer.language:  # The class's may have changed since the socket opened.
                self.language = await read(partial(directory().language_of, room.object_id))
                translation.activate(self.language)
            raise
        use.note_change()
        return view or await room.view_for(self.viewer)

    async def _send_view(self, view: View, **echo: Any) -> None:
        self.version = max(self.version, view["version"])
        await self._send(type="view", view=view, **echo)

    async def _refuse(self, refusal: Refusal, echo: dict[str, Any]) -> None:
        await self._send(type="error", **wire.refusal_view(refusal), **echo)

    async def _send(self, **message: Any) -> None:
        with contextlib.suppress(OSError, RuntimeError):  # It closed while we were working.
            await self.send(orjson.dumps(message).decode())
