"""Django on a few long-lived threads, where its own handler would start one for every request.

Those threads keep their SQLite connections, which cost more to open than a page does to read.
"""

import asyncio
import random
from functools import partial
from io import BytesIO
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponse, HttpResponseBase
from django.utils import translation
from django.utils.html import format_html

from common.refusals import Unavailable
from common.text import say
from live import routes, wire
from live.admission import Admission, Lane, TurnedAway
from live.turns import Rank, turns

RETRY_SECONDS = range(2, 9)
PAGE = (
    '<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width">'
    "<title>Pattern Room</title><main><h1>Pattern Room</h1><p>{}</p></main></html>"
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
            answer = partial(self.answer, scope, body)
            response = await self.admission.run(answer, lane_of(scope), gone)
        except TurnedAway:
            response = busy(scope)
        finally:
            gone.cancel()
            body.close()
        await self.send_response(response, send)

    def answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with turns.take(Rank.REQUEST):
            request, refused = self.create_request(scope, body)
            response = self.get_response(request) if request else refused
        assert response is not None
        response.close()  # Which gives a PostgreSQL connection back.
        return response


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
