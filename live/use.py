"""When this process was last used by people, and not only by its own clocks and bots."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from math import inf

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from live.viewers import Viewer

Respond = Callable[[HttpRequest], HttpResponseBase]


@dataclass
class Latest:
    change: datetime | None = None
    student: float = -inf  # When one was seen connected, on the monotonic clock.


latest = Latest()


def note_change() -> None:
    latest.change = timezone.now()


def note_changes(get_response: Respond) -> Respond:
    """Middleware. A page that is only left open, over a weekend say, is no use of the site."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.method == "POST" and response.status_code < 400:
            note_change()
        return response

    return respond


def note_connected(viewers: Iterable[Viewer]) -> None:
    if not all(viewer.is_staff for viewer in viewers):
        latest.student = time.monotonic()


def had_students_within(seconds: float) -> bool:
    return time.monotonic() - latest.student < seconds
