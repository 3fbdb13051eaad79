"""Links that a teacher posts elsewhere, which lead through the page for codes and on.

A student follows `next` only to a page that is marked as one. So it never leads off the site, nor
to the page on which somebody else was signed out of a shared device.
"""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import Resolver404, resolve, reverse

from live.access import Page, for_anyone


def posted_link(page: Page) -> Page:
    """Anyone may open it, and it answers a stranger with `sign_in_first`."""
    vars(page)["is_posted_link"] = True
    return for_anyone(page)


def sign_in_first(request: HttpRequest) -> HttpResponse:
    return redirect(carrying(reverse("welcome"), request.path))


def wanted(request: HttpRequest) -> str:
    """The posted link that this request is on its way to, if any."""
    try:
        match = resolve(request.GET.get("next", ""))
    except Resolver404:
        return ""
    is_link = hasattr(match.func, "is_posted_link")
    return reverse(match.view_name, kwargs=match.kwargs) if is_link else ""


def carrying(path: str, link: str) -> str:
    return f"{path}{'&' if '?' in path else '?'}{urlencode({'next': link})}" if link else path
