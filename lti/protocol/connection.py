"""The one way out to a platform: only to its own hosts, for a limited time and size."""

import threading
import time
from collections.abc import Collection, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Any

import requests
import urllib3
from pylti1p3.exception import LtiException, LtiServiceException
from requests.adapters import HTTPAdapter

from common.text import say
from live.turns import turns
from lti.claims import one_line
from lti.origins import origin_of
from lti.protocol import faults
from lti.protocol.faults import Fault, Gone, Lasting
from lti.refusals import Crowded

SECONDS_AN_ANSWER = 10.0
LARGEST_MEGABYTES = 5
MOST_REDIRECTS = 3
LONGEST_REASON = 200
# Well under `live.admission.MOST_THREADS`, so that lessons always have threads.
MOST_REQUESTS_WAITING = 4
# What a library raises on JSON of the wrong shape.
MISSHAPEN = (AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError)

_room = threading.BoundedSemaphore(MOST_REQUESTS_WAITING)


@contextmanager
def while_someone_waits() -> Iterator[None]:
    """For whatever contacts a platform in the middle of a request."""
    if not _room.acquire(blocking=False):
        raise Crowded
    try:
        with turns.stand_aside():
            yield
    finally:
        _room.release()


def session(origins: Collection[str], *, seconds: float) -> requests.Session:
    """`seconds` is for all that is asked through it."""
    made = requests.Session()
    made.max_redirects = MOST_REDIRECTS
    made.headers["User-Agent"] = "Pattern Room"
    guard = _Guard(origins, time.monotonic() + seconds)
    for scheme in ("http://", "https://"):
        made.mount(scheme, guard)
    return made


class _Guard(HTTPAdapter):
    """Every request passes here, also each step of a redirect."""

    def __init__(self, origins: Collection[str], deadline: float) -> None:
        super().__init__()
        self.origins, self.deadline = origins, deadline

    def send(self, request: requests.PreparedRequest, *_: Any, **options: Any) -> requests.Response:
        if not (origin := origin_of((request.url or "").partition("?")[0])):
            raise faults.unreadable()
        if origin not in self.origins:
            raise faults.not_allowed(origin)
        seconds = min(SECONDS_AN_ANSWER, self.deadline - time.monotonic())
        too_slow = Fault(say("%(host)s did not answer in time.", host=origin))
        if seconds <= 0:
            raise too_slow
        # A socket's own time-out starts again with each byte, and does not cover finding the host.
        begun: list[urllib3.HTTPResponse] = []
        answer: Future[requests.Response] = Future()
        options |= {"stream": True, "timeout": seconds}
        threading.Thread(
            target=self._fetch, args=(request, options, begun, answer), daemon=True
        ).start()
        try:
            return answer.result(seconds)
        except (TimeoutError, requests.Timeout, urllib3.exceptions.TimeoutError):
            for body in begun:
                with suppress(OSError, RuntimeError, ValueError):  # It has ended meanwhile.
                    body.shutdown()
            raise too_slow from None
        except requests.exceptions.SSLError:
            raise Fault(say("The certificate of %(host)s is not trusted.", host=origin)) from None
        except (OSError, urllib3.exceptions.HTTPError):
            raise Fault(say("%(host)s cannot be reached.", host=origin)) from None

    def _fetch(
        self,
        request: requests.PreparedRequest,
        options: dict[str, Any],
        begun: list[Any],
        answer: "Future[requests.Response]",
    ) -> None:
        largest = LARGEST_MEGABYTES * 2**20
        try:
            with super().send(request, **options) as response:
                begun.append(response.raw)
                body = response.raw.read(largest + 1, decode_content=True)
            if len(body) > largest:
                raise Fault(
                    say("The platform’s answer is over %(limit)s MB.", limit=LARGEST_MEGABYTES)
                )
            response.raw = BytesIO(body)
            answer.set_result(response)
        except Exception as error:
            answer.set_exception(error)


@contextmanager
def as_faults() -> Iterator[None]:
    try:
        yield
    except LtiServiceException as error:
        raise fault_of(error.response) from error
    except (LtiException, requests.RequestException, *MISSHAPEN) as error:
        raise faults.unreadable() from error


def fault_of(response: requests.Response) -> Fault:
    if response.ok:
        return faults.unreadable()
    status, reason = response.status_code, _reason(response)
    asked = response.headers.get("Retry-After", "")
    wait = int(asked) if asked.isdecimal() and len(asked) < 10 else 0
    if status == 429 or (status == 403 and "rate limit" in response.text.lower()):  # Canvas's way.
        return Fault(say("The platform asked the site to slow down."), wait=wait)
    text = say("The platform answered %(status)s: %(reason)s", status=status, reason=reason)
    if status in (404, 410):
        return Gone(text)
    # Moodle answers 409 to a score within a second of the last.
    return Fault(text, wait=wait) if status >= 500 or status in (401, 408, 409) else Lasting(text)


def _reason(response: requests.Response) -> str:
    """Canvas says why in JSON, and Moodle in the status line or in plain text."""
    try:
        found = response.json()
    except (RecursionError, ValueError):
        found = "" if "<" in response.text else response.text
    while found and isinstance(found, dict | list):
        if isinstance(found, list):
            found = found[0]
        else:
            names = ("errors", "message", "error_description", "reason", "error")
            found = next((found[name] for name in names if name in found), "")
    said = found if isinstance(found, str) else ""
    return (one_line(said) or one_line(response.reason or ""))[:LONGEST_REASON]
