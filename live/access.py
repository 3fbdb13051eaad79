"""Every route states who may use it. Look-ups then check that the thing is theirs."""

from collections.abc import Callable
from enum import Enum
from functools import wraps
from typing import Any, Concatenate, TypeVar

from django.http import HttpRequest, HttpResponseBase

from common.refusals import Forbidden, Unauthenticated
from common.text import say
from live.viewers import SESSION_KEY, Role, Viewer, viewer_for_sign_in

Page = TypeVar("Page", bound=Callable[..., HttpResponseBase])


class Who(Enum):
    ANYONE = "anyone"
    SCREENS = "anyone signed in, and class tablets"
    SIGNED_IN = "anyone signed in"
    THE_ROOM = "teachers, admitted students and class tablets"
    MEMBERS = "teachers and admitted students"
    STAFF = "teachers, also at the projector"
    TEACHERS = "teachers"
    PLAYERS = "admitted students and class tablets"
    STUDENTS = "admitted students"
    TABLETS = "class tablets"

    def admits(self, viewer: Viewer) -> bool:
        return viewer.role in _ROLES[self]


_MEMBERS = {Role.TEACHER, Role.PROJECTOR, Role.STUDENT}
_ROLES = {
    Who.ANYONE: {*Role},
    Who.SCREENS: {*Role},
    Who.SIGNED_IN: {*_MEMBERS, Role.NEWCOMER},
    Who.THE_ROOM: {*_MEMBERS, Role.TABLET},
    Who.MEMBERS: _MEMBERS,
    Who.STAFF: {Role.TEACHER, Role.PROJECTOR},
    Who.TEACHERS: {Role.TEACHER},
    Who.PLAYERS: {Role.STUDENT, Role.TABLET},
    Who.STUDENTS: {Role.STUDENT},
    Who.TABLETS: {Role.TABLET, Role.NEW_TABLET},
}


def require(viewer: Viewer | None, who: Who) -> Viewer:
    if viewer is None:
        raise Unauthenticated(say("Sign in first."))
    if who.admits(viewer):
        return viewer
    if viewer.is_waiting:
        raise Forbidden(say("Wait for your teacher to let you in."))
    if viewer.is_tablet:
        raise Forbidden(say("A class tablet opens only its team’s sheet."))
    if who is Who.TABLETS:
        raise Forbidden(say("This device is not a class tablet."))
    if who in (Who.TEACHERS, Who.STAFF):
        raise Forbidden(say("Only the teacher can do that."))
    raise Forbidden(say("Only students can do that."))


def viewer_of(request: HttpRequest) -> Viewer | None:
    """Whoever the request's cookie belongs to, looked up once."""
    cache = vars(request)
    if "_viewer" not in cache:
        cache["_viewer"] = viewer_for_sign_in(request.session.get(SESSION_KEY))
    viewer: Viewer | None = cache["_viewer"]
    return viewer


def csrf_refusal(request: HttpRequest) -> Forbidden:
    """Reloading mends a stale token, but not a proxy that hides the page's own address."""
    scheme, _, host = request.headers.get("Origin", "").partition("://")
    if host == request.get_host() and scheme == "https" and not request.is_secure():
        return Forbidden(
            say(
                "The site does not know that it is reached over HTTPS. For IT: have its proxy "
                "send X-Forwarded-Proto, and name the proxy in PATTERNROOM_PROXY."
            )
        )
    if (
        host not in ("", request.get_host())
        and request.headers.get("Sec-Fetch-Site") == "same-origin"
    ):
        return Forbidden(
            say(
                "The site does not know its own address. For IT: have its proxy pass Host on "
                "unchanged and send X-Forwarded-Proto."
            )
        )
    return Forbidden(say("This page is out of date. Reload it and try again."))


def for_anyone(page: Page) -> Page:
    vars(page)["who"] = Who.ANYONE
    return page


def _only(
    who: Who,
) -> Callable[
    [Callable[Concatenate[HttpRequest, Viewer, ...], HttpResponseBase]],
    Callable[..., HttpResponseBase],
]:
    """A decorator for pages, which get the viewer as their second argument."""

    def decorate(page: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
        @wraps(page)
        def guarded(request: HttpRequest, **parts: Any) -> HttpResponseBase:
            return page(request, require(viewer_of(request), who), **parts)

        vars(guarded)["who"] = who
        return guarded

    return decorate


for_screens = _only(Who.SCREENS)
for_the_room = _only(Who.THE_ROOM)
for_tablets = _only(Who.TABLETS)
for_signed_in = _only(Who.SIGNED_IN)
for_members = _only(Who.MEMBERS)
for_teachers = _only(Who.TEACHERS)
for_students = _only(Who.STUDENTS)
