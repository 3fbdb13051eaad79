"""How a service says that something changed. The hub then sends each person their own view.

A nudge carries no game state, and leaves only after the commit.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Literal, NotRequired, TypedDict

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, get_channel_layer
from django.db import transaction

from live.ids import new_id

logger = logging.getLogger(__name__)

GROUP = "nudges"
GAP = 0.02  # Seconds between messages, in which a busy class's nudges gather.

# The socket whose action is being carried out. Its reply is its push.
origin: ContextVar[str | None] = ContextVar("origin", default=None)


class Nudge(TypedDict):
    about: Literal["object", "progress", "class", "sign-ins"]
    subject: str
    origin: str | None
    players: NotRequired[list[str]]
    watchers: NotRequired[list[str]]


def changed(kind: str, object_id: str) -> None:
    """Everyone watching the object gets their view at once."""
    _on_commit({"about": "object", "subject": f"{kind}/{object_id}", "origin": origin.get()})


def progressed(
    kind: str, object_id: str, *, players: Sequence[str] = (), watchers: Sequence[str] = ()
) -> None:
    """One sheet's players moved on. Staff and `watchers` hear a few times a second."""
    _on_commit(
        {
            "about": "progress",
            "subject": f"{kind}/{object_id}",
            "origin": origin.get(),
            "players": list(players),
            "watchers": list(watchers),
        }
    )


def class_changed(class_id: str) -> None:
    """Everything being watched in the class may look different."""
    _on_commit({"about": "class", "subject": class_id, "origin": None})


def sign_ins_changed() -> None:
    """Someone was signed out or let in: open sockets must prove themselves again."""
    _on_commit({"about": "sign-ins", "subject": "", "origin": None})


def _on_commit(nudge: Nudge) -> None:
    def send() -> None:
        if _outbox and not _outbox.loop.is_closed():
            _outbox.loop.call_soon_threadsafe(_outbox.add, nudge)
        else:  # A worker or a command, which has no sockets of its own.
            async_to_sync(_publish)([nudge])

    transaction.on_commit(send, robust=True)


def layer() -> BaseChannelLayer:
    configured = get_channel_layer()
    assert configured is not None
    return configured


async def _publish(nudges: list[Nudge], sender: str = "") -> None:
    message = {"type": "nudges", "nudges": nudges, "sender": sender}
    await asyncio.wait_for(layer().group_send(GROUP, message), 2)


class Outbox:
    """Hands a web process's nudges to its own sockets, then to the others', many to a message."""

    def __init__(self, deliver_here: Callable[[list[Nudge]], None]) -> None:
        self.loop = asyncio.get_running_loop()
        self.name = new_id()
        self.deliver_here = deliver_here
        self.waiting: list[Nudge] = []
        self.sender: asyncio.Task[None] | None = None

    def add(self, nudge: Nudge) -> None:
        self.deliver_here([nudge])
        self.waiting.append(nudge)
        if self.sender is None or self.sender.done():
            self.sender = self.loop.create_task(self._send())

    async def _send(self) -> None:
        while self.waiting:
            nudges, self.waiting = self.waiting, []
            try:
                await _publish(nudges, self.name)
            except Exception as error:
                # Other processes find the change by their heartbeat.
                logger.warning("Could not reach the channel layer: %r", error)
            await asyncio.sleep(GAP)


_outbox: Outbox | None = None


def open_outbox(deliver_here: Callable[[list[Nudge]], None]) -> Outbox:
    global _outbox
    _outbox = Outbox(deliver_here)
    return _outbox
