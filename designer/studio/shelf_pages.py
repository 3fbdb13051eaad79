"""The Patterns pages: one's own, the starters, and those that a class has played."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom import lookups
from designer.models.studio import Submission
from designer.studio import library, starters
from designer.studio.audience import Audience, chosen_from
from designer.studio.played import History
from live.access import for_members, for_teachers
from live.viewers import Viewer

PATTERNS_ON_A_PAGE = 24


@for_members
def own(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    history, context = _about_a_class(request, viewer)
    page = _page(request, library.patterns_of(viewer))
    context |= {
        "shelf": "library",
        "page": page,
        "patterns": [(each, history.of(each.grid)) for each in page],
        "largest": library.LARGEST_LIBRARY,
        "sent": Submission.objects.filter(student=viewer.id).first(),
    }
    return render(request, "designer/studio/library.html", context)


@for_teachers
def ready_made(request: HttpRequest, viewer: Viewer, level: int | None = None) -> HttpResponse:
    if level is not None and level not in starters.LEVELS:
        return redirect("library")
    history, context = _about_a_class(request, viewer)
    filters = starters.Filters(request.GET.dict() | ({"level": level} if level else {}))
    audience = Audience(context["about"])
    page = _page(request, filters.matching(audience.stage))
    shown = [starters.described(each, audience.stage) for each in page]
    context |= {
        "shelf": "starters",
        "filters": filters,
        "page": page,
        "starters": [(each, history.of(each["grid"])) for each in shown],
        "audience": audience,
    }
    return render(request, "designer/studio/starters.html", context)


@for_teachers
def played(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    history, context = _about_a_class(request, viewer)
    context |= {"shelf": "played", "page": _page(request, history.finished())}
    return render(request, "designer/studio/played.html", context)


def _page(request: HttpRequest, patterns: Sequence[Any] | QuerySet[Any]) -> Page[Any]:
    return Paginator(patterns, PATTERNS_ON_A_PAGE).get_page(request.GET.get("page"))


def _about_a_class(request: HttpRequest, viewer: Viewer) -> tuple[History, dict[str, Any]]:
    if not viewer.is_teacher:
        return History(None), {}
    taught = lookups.classes_of(viewer)
    about = chosen_from(taught, request)
    of_class = f"?class={about.id}" if about and taught[1:] else ""
    return History(about), {"classes": taught, "about": about, "of_class": of_class}
