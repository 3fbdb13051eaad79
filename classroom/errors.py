"""Pages that say what went wrong and what to do next."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string

from common.refusals import Invalid, Refusal, Unavailable
from common.text import say
from live import feeds, wire
from live.access import csrf_refusal, viewer_of


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {"problem": wire.translate(refusal.text)}
    return render(request, "problem.html", context, status=refusal.status)


def unavailable(refusal: Refusal, status: int | None = None) -> HttpResponse:
    """Rendered without the request, because looking up its viewer needs the database."""
    page = render_to_string("problem.html", {"problem": wire.translate(refusal.text)})
    return HttpResponse(page, status=status or refusal.status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, feeds.not_found())


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return unavailable(Invalid(say("That request was too large, or not meant for this address.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    match = request.resolver_match
    if match and match.url_name in ("join", "welcome") and viewer_of(request):
        return redirect("home")  # A second tap, sent after the first had signed them in.
    return refused(request, csrf_refusal(request))


def server_error(request: HttpRequest) -> HttpResponse:
    return unavailable(Unavailable(say("Something went wrong on the site. Try again.")), 500)
