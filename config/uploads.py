"""A limit on the size of a request.

Django would write a body of any size to disk before it looked at it. So `cut_off` stops reading,
and `refuse_what_was_cut_off` then answers in the visitor's language.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from classroom import errors
from common.refusals import TooLarge
from common.text import say
from live import routes, wire
from live.floods import Application

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Page = Callable[[HttpRequest], HttpResponseBase]

CUT_OFF = "patternroom.cut_off"


def cut_off(application: Application) -> Application:
    async def limited(scope: dict[str, Any], receive: Receive, send: Any) -> None:
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if CUT_OFF in scope:  # The handler listens for a disconnection until it has answered.
                await asyncio.Event().wait()
            if declared <= settings.LARGEST_UPLOAD:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= settings.LARGEST_UPLOAD:
                    return message
            scope[CUT_OFF] = True
            return {"type": "http.request"}

        await application(scope, receive_within_limit, send)

    return limited


def refuse_what_was_cut_off(get_response: Page) -> Page:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if CUT_OFF not in getattr(request, "scope", ()):
            return get_response(request)
        if request.path.startswith("/api/"):
            return routes.refuse(wire.too_large())
        text = say(
            "That is more than the %(limit)s MB that the site takes at once. "
            "Go back and choose a smaller file.",
            limit=settings.LARGEST_UPLOAD // 2**20,
        )
        return errors.unavailable(TooLarge(text))

    return middleware
