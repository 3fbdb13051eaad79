"""What every page is rendered with."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.text import slugify

from classroom import feed, games
from classroom.forms import status_of
from classroom.models import Classroom
from live.access import viewer_of

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def site_context(request: HttpRequest) -> dict[str, Any]:
    viewer = viewer_of(request) if hasattr(request, "session") else None
    context: dict[str, Any] = {"viewer": viewer, "server_time": timezone.now().timestamp()}
    context["game_tabs"] = [tab for game in games.offered() for tab in game.tabs]
    if viewer and (class_id := viewer.class_id):  # A student's page follows the class.
        context["class_view"] = cache(lambda: feed.CLASSES.view(viewer, class_id))
    return context


def render_page(
    request: HttpRequest, template: str, context: Mapping[str, Any], *, status: int = 200
) -> HttpResponse:
    """A page that shows a refused form says so in its status too."""
    forms = [each for each in context.values() if isinstance(each, BaseForm)]
    return render(request, template, context, status=max(status, *map(status_of, forms), 200))


def render_in_class(
    request: HttpRequest,
    classroom: Classroom,
    template: str,
    context: Mapping[str, Any] | None = None,
    *,
    status: int = 200,
) -> HttpResponse:
    context = {"classroom": classroom, **(context or {})}
    return render_page(request, template, context, status=status)


def go_back(request: HttpRequest, otherwise: str = "home") -> HttpResponse:
    """To the page that a form was sent from."""
    came_from = request.headers.get("Referer", "")
    safe = url_has_allowed_host_and_scheme(came_from, request.get_host())
    return redirect(came_from if safe else otherwise)


def download(content: bytes, name: str, kind: str, *, otherwise: str = "file") -> HttpResponse:
    filename = f"{slugify(name, allow_unicode=True) or otherwise}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(content, CONTENT_TYPES[kind], headers=headers)
