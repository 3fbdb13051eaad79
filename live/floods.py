"""Keeping one client from slowing its class. Each web process counts for itself."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from django.conf import settings
from django.http import parse_cookie

from common.refusals import Throttled
from common.text import say
from live import wire
from live.limits import BURST, PER_SECOND

Application = Callable[[Any, Any, Any], Awaitable[None]]

# A refusal is held back this long, or refusing would itself keep the server busy.
BRAKE = 0.05
MOST_TRACKED = 20_000

# For each sender, the moment by which the steady rate will have paid for all that they sent.
_paid_until: dict[str, float] = {}


def allows(sender: str) -> bool:
    now = time.monotonic()
    until = max(_paid_until.pop(sender, now), now)
    allowed = until - now < BURST / PER_SECOND
    _paid_until[sender] = until + allowed / PER_SECOND
    if len(_paid_until) > MOST_TRACKED:
        del _paid_until[next(iter(_paid_until))]  # Whoever has been quiet longest.
    return allowed


async def limit_rate(sender: str) -> None:
    if not allows(sender):
        await asyncio.sleep(BRAKE)
        raise Throttled(say("That is too fast. Send %(limit)s a second at most.", limit=PER_SECOND))


def limit_requests(application: Application) -> Application:
    """Counts by token or cookie, before any query. Not by address: a school shares one."""

    async def limited(scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
        sender = headers.get(b"authorization") or cookies.get(settings.SESSION_COOKIE_NAME)
        try:
            if sender:
                await limit_rate(str(hash(sender)))
        except Throttled as refusal:
            fields = [(b"content-type", b"application/json"), (b"retry-after", b"1")]
            await send({"type": "http.response.start", "status": refusal.status, "headers": fields})
            body = orjson.dumps(wire.refusal_view(refusal))
            await send({"type": "http.response.body", "body": body})
        else:
            await application(scope, receive, send)

    return limited
