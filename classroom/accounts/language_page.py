"""Picking one's own language, signed in or not."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from classroom import languages
from classroom.rendering import render_page
from common.refusals import Invalid
from common.text import say
from live.access import for_anyone, viewer_of


@for_anyone
def language(request: HttpRequest) -> HttpResponse:
    viewer, back = viewer_of(request), _way_back(request)
    if request.method != "POST":
        own = languages.chosen_by(viewer) if viewer else languages.chosen_here(request)
        return render_page(request, "classroom/accounts/language.html", {"own": own, "back": back})
    chosen = request.POST.get("language")
    if chosen is None or chosen not in ("", *dict(settings.LANGUAGES)):
        raise Invalid(say("Pick a language from the list."))
    if viewer:
        languages.choose(viewer, chosen)
    else:
        languages.choose_here(request, chosen)
    return redirect(back)


def _way_back(request: HttpRequest) -> str:
    wanted = request.GET.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(wanted, request.get_host())
    is_a_page = is_ours and wanted.startswith(("/", "http")) and not wanted.endswith(request.path)
    return wanted if is_a_page else reverse("welcome")
