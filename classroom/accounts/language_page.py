"""Picking one's own language, signed in or not."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from classroom import languages
from classroom.joining.budgets import Limit
from classroom.rendering import render_page
from common.refusals import Invalid, Throttled
from common.text import say
from live.access import for_anyone, viewer_of
from live.viewers import Viewer

# Each change has every view of the class built again. There is room to try every language twice.
CHANGES = Limit("languages", 12, 3600, then=Limit("languages-slow", 1, 60))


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
        _pay_for_change(viewer, chosen)
        languages.choose(viewer, chosen)
    else:
        languages.choose_here(request, chosen)
    return redirect(back)


def _pay_for_change(viewer: Viewer, chosen: str) -> None:
    is_free = viewer.is_teacher or chosen == languages.chosen_by(viewer)
    if not is_free and not CHANGES.of(viewer.id).take():
        raise Throttled(
            say("You have changed your language many times. Wait a minute, then try again.")
        )


def _way_back(request: HttpRequest) -> str:
    wanted = request.GET.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(wanted, request.get_host())
    is_a_page = is_ours and wanted.startswith(("/", "http")) and not wanted.endswith(request.path)
    return wanted if is_a_page else reverse("welcome")
