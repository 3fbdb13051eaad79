"""Who is opening a socket, and on what."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.contrib.sessions.backends.signed_cookies import SessionStore

from common.refusals import Forbidden
from common.text import say
from live import ids
from live.access import Who, require
from live.feeds import FEEDS, Feed, not_found
from live.viewers import SESSION_KEY, Viewer, directory, viewer_for_sign_in

ADDRESS = re.compile(f"/ws/v1/(?P<kind>[a-z-]+)/(?P<id>{ids.PATTERN})/?")


def subject(scope: Mapping[str, Any]) -> tuple[Feed, str]:
    address = ADDRESS.fullmatch(scope["path"])
    if not address or address["kind"] not in FEEDS:
        raise not_found()
    return FEEDS[address["kind"]], address["id"]


def greet(scope: Mapping[str, Any], object_id: str) -> tuple[Viewer, str]:
    """The viewer, and the language of the socket's messages."""
    viewer = _identify(scope)
    return viewer, viewer.language or directory().language_of(object_id)


def _identify(scope: Mapping[str, Any]) -> Viewer:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        found = directory().viewer_for_token(token.strip())
    else:
        _check_origin(headers)
        session = SessionStore(scope["cookies"].get(settings.SESSION_COOKIE_NAME))
        found = viewer_for_sign_in(session.get(SESSION_KEY))
    query = parse_qs(scope["query_string"].decode("latin-1"))
    if found and query.get("viewer", [found.id]) != [found.id]:
        found = None  # A page left open by whoever had this device before.
    viewer = require(found, Who.SCREENS)
    return viewer.as_projector() if query.get("as") == ["projector"] else viewer


def _check_origin(headers: Mapping[str, str]) -> None:
    """A browser sends our cookie with a socket that any site opens."""
    origin = headers.get("origin", "").lower()
    try:
        host = urlsplit(origin).netloc
    except ValueError:
        host = ""
    if not host or (origin != settings.PUBLIC_URL and host != headers.get("host", "").lower()):
        raise Forbidden(say("A socket that signs in by cookie must come from this site."))
