"""Gives a page its viewer's language, and turns a refusal into something a person can act on."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from classroom import errors, identity, languages
from classroom.rendering import go_back
from classroom.whereabouts import Busy
from common.refusals import Forbidden, NotFound, Refusal, Unauthenticated
from live import wire
from live.access import viewer_of
from live.routes import refuse


class ViewerMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        with timezone.override(None):
            response = self.get_response(request)
        if "Cache-Control" not in response:
            add_never_cache_headers(response)  # On a shared device, Back must not show a page.
        if response.status_code == 200 and (language := vars(request).get("_own")) is not None:
            languages.leave_in_cookie(request, response, language)
        return response

    def process_view(
        self, request: HttpRequest, view: Any, _: Any, parts: dict[str, Any]
    ) -> HttpResponse | None:
        if hasattr(view, "who") and "language" not in parts:  # A route sets its own.
            try:
                languages.speak_on_page(request, viewer_of(request), parts.values())
                vars(request)["_own"] = _own_language(request)
            except wire.DATABASE_FAULTS as fault:
                return self.process_exception(request, fault)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, wire.DATABASE_FAULTS):
            return errors.unavailable(wire.unavailable(error))
        if not isinstance(error, Refusal):
            return None
        if isinstance(error, Busy):  # Only a script asks.
            return refuse(error)
        if isinstance(error, Unauthenticated):
            query = "?" + urlencode({"next": request.path}) if request.method == "GET" else ""
            return redirect(reverse("welcome") + query)
        from_a_form = request.method == "POST" and "Referer" in request.headers
        if from_a_form and not isinstance(error, NotFound | Forbidden):
            messages.error(request, wire.translate(error.text))
            return go_back(request)
        return errors.refused(request, error)


def _own_language(request: HttpRequest) -> str:
    if not (viewer := viewer_of(request)):
        return languages.chosen_here(request)
    return "" if identity.is_borrowed(viewer) else viewer.language or ""
