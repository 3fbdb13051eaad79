"""Gives a page its viewer's language, and turns a refusal into something a person can act on."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.cache import add_never_cache_headers

from classroom import errors
from classroom.models import Classroom
from classroom.rendering import go_back
from common.refusals import Forbidden, NotFound, Refusal, Unauthenticated
from live import wire
from live.access import Who, viewer_of
from live.viewers import Viewer


class ViewerMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if "Cache-Control" not in response:
            add_never_cache_headers(response)  # On a shared device, Back must not show a page.
        return response

    def process_view(self, request: HttpRequest, view: Any, _: Any, parts: dict[str, Any]) -> None:
        if getattr(view, "who", Who.ANYONE) is not Who.ANYONE:
            viewer = viewer_of(request)
            if viewer and (language := viewer.language or _language_taught(viewer, parts)):
                translation.activate(language)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, wire.DATABASE_FAULTS):
            return errors.unavailable(wire.unavailable(error))
        if not isinstance(error, Refusal):
            return None
        if isinstance(error, Unauthenticated):
            query = "?" + urlencode({"next": request.path}) if request.method == "GET" else ""
            return redirect(reverse("welcome") + query)
        from_a_form = request.method == "POST" and "Referer" in request.headers
        if from_a_form and not isinstance(error, NotFound | Forbidden):
            messages.error(request, wire.translate(error.text))
            return go_back(request)
        return errors.refused(request, error)


def _language_taught(teacher: Viewer, parts: dict[str, Any]) -> str | None:
    """That of the class which the address names, for text that is made before the page is."""
    for part, field in (("class_id", "id"), ("student_id", "students")):
        if part in parts:
            taught = Classroom.objects.filter(teachers=teacher.id, **{field: parts[part]})
            return taught.values_list("language", flat=True).first()
    return None
