"""What was played in a term, where the teacher voids and restores it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import lookups
from classroom.models import Activity, Result
from classroom.records import choices, voiding
from classroom.rendering import go_back, render_in_class
from live.access import for_teachers
from live.viewers import Viewer

PER_PAGE = 40


@for_teachers
def term_results(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = choices.asked_for(request, classroom)
    over = Q(state=Activity.State.OVER) | Q(parts__state=Activity.State.OVER)
    played = (
        choice.term.activities.filter(over, game=choice.game.slug, parent=None)
        .distinct()
        .reverse()
        .prefetch_related("players", Prefetch("results", Result.objects.only("activity")))
    )
    context = {
        "choice": choice,
        "page": Paginator(played, PER_PAGE).get_page(request.GET.get("page")),
    }
    return render_in_class(request, classroom, "classroom/records/term_results.html", context)


@for_teachers
def round_results(request: HttpRequest, viewer: Viewer, activity_id: str) -> HttpResponse:
    activity = voiding.taught_activity(viewer, activity_id)
    context = {
        "activity": activity,
        "results": sorted(
            activity.results.select_related("student"),
            key=lambda each: (each.role, activity.classroom.filed(each.student)),
        ),
        "parts": activity.parts.all(),
    }
    template = "classroom/records/round_results.html"
    return render_in_class(request, activity.classroom, template, context)


@for_teachers
@require_POST
def set_voided(
    request: HttpRequest, viewer: Viewer, activity_id: str, voided: bool
) -> HttpResponse:
    """The whole activity, unless the form names a student."""
    if "student" in request.POST:
        role = request.POST.get("role", Result.Role.PLAYER)
        voiding.void_result(
            viewer, activity_id, student_id=request.POST["student"], role=role, voided=voided
        )
    else:
        voiding.void_activity(viewer, activity_id, voided=voided)
    done = _("Voided. Every total follows.") if voided else _("Restored. Every total follows.")
    messages.success(request, done)
    return go_back(request, reverse("round-results", args=[activity_id]))
