"""Django on a few long-lived threads, where its own handler would start one for every request.

Those threads keep their SQLite connections, which cost more to open than a page does to read.
"""

import asyncio
import random
from collections.abc import AsyncIterator, Iterator
from functools import partial
from io import BytesIO
from typing import IO, Any, TypeAlias, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.db import close_old_connections
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation
from django.utils.html import format_html

from common.refusals import Unavailable
from common.text import say
from live import routes, wire
from live.admission import Admission, Lane, TurnedAway
from live.turns import Rank, turns

Gone: TypeAlias = "asyncio.Future[Any]"

RETRY_SECONDS = range(2, 9)
PAGE = (
    '<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width">'
    "<title>Pattern Room</title><main><h1>Pattern Room</h1><p dir=auto>{}</p></main></html>"
)


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.admission = Admission()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        gone = asyncio.ensure_future(receive())  # Only a disconnection can follow the body.
        try:
            response = await self.admit(scope, body, gone)
            if isinstance(response, StreamingHttpResponse):
                await self.stream(response, send, gone)
            else:
                await self.send_response(response, send)
        finally:
            gone.cancel()

    async def admit(self, scope: Any, body: IO[bytes], gone: Gone) -> HttpResponseBase:
        try:
            return await self.admission.run(partial(self.answer, scope, body), lane_of(scope), gone)
        except TurnedAway:
            return busy(scope)
        finally:
            body.close()

    def answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with turns.take(Rank.REQUEST):
            request, refused = self.create_request(scope, body)
            response = self.get_response(request) if request else refused
        assert response is not None
        if response.streaming:
            close_old_connections()
        else:
            response.close()  # Which gives a PostgreSQL connection back.
        return response

    async def stream(self, response: StreamingHttpResponse, send: Any, gone: Gone) -> None:
        """Django would read the whole body first. Here each piece waits its turn, and is made
        once the last has been sent, so a slow reader holds no thread and no connection."""
        pieces = cast(Iterator[bytes], response.streaming_content)
        response.streaming_content = self.in_turn(pieces, gone)
        try:
            await self.send_response(response, send)
        finally:
            await asyncio.to_thread(response.close)

    async def in_turn(self, pieces: Iterator[bytes], gone: Gone) -> AsyncIterator[bytes]:
        while not gone.done():
            try:
                piece = await self.admission.run(partial(next_of, pieces), Lane.DOWNLOADING, gone)
            except TurnedAway:  # It is too late for a 503.
                await asyncio.wait([gone], timeout=RETRY_SECONDS.start)
                continue
            if piece is None:
                return
            yield piece


def next_of(pieces: Iterator[bytes]) -> bytes | None:
    """On any thread, so a body keeps no cursor, transaction or language between its pieces."""
    try:
        with turns.take(Rank.REQUEST):
            return next(pieces, None)
    finally:
        close_old_connections()


def lane_of(scope: Any) -> Lane:
    if scope["path"].startswith(("/api/", "/healthz")):
        return Lane.PLAYING
    if scope["method"] == "POST":
        return Lane.FORMS
    return Lane.REFRESHING if b"x-regions" in dict(scope["headers"]) else Lane.ARRIVING


def busy(scope: Any) -> HttpResponse:
    """Made without the database or a template. Each comes back at a time of its own."""
    seconds, lane = str(random.choice(RETRY_SECONDS)), lane_of(scope)
    text = say("The site is busy. This page will try again by itself.")
    if lane is not Lane.ARRIVING:
        text = say("The site is busy, and nothing was changed. Try again in a moment.")
    request = ASGIRequest(scope, BytesIO())
    with translation.override(translation.get_language_from_request(request)):
        if lane is Lane.PLAYING:
            response = routes.refuse(Unavailable(text))
        else:
            page = format_html(PAGE, translation.get_language(), wire.translate(text))
            response = HttpResponse(page, status=Unavailable.status)
    response["Retry-After"], response["Cache-Control"] = seconds, "no-store"
    if lane is Lane.ARRIVING:
        response["Refresh"] = seconds
    return response
