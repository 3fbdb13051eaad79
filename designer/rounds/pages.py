from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom import languages, lookups
from classroom.rendering import render_in_class
from designer.models.rounds import Round
from designer.patterns.pattern import LONGEST_RULE
from designer.rounds.api import LONGEST_NOTE, ROUNDS
from live.access import for_anyone, for_teachers, for_the_room
from live.prepared import Prepared
from live.viewers import Viewer

_ROUND = Prepared(lambda id: Round.objects.select_related("classroom", "activity").filter(id=id))


@for_the_room
def round_page(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    return _page(request, viewer, round_id, "teach" if viewer.is_teacher else "play")


@for_teachers
@languages.of_the_class
def projector(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    return _page(request, viewer.as_projector(), round_id, "projector")


@for_teachers
def peek(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    """The pattern, fetched on request: the teacher's screen may be on the wall."""
    return _page(request, viewer, round_id, "_peek")


@for_anyone
def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "example": ("AAAAAA", "ABBBBA", "ABCCBA", "ABCCBA", "ABBBBA", "AAAAAA"),
        "seen": ("A..A..", ".B.B..", "..C..A", "......", "....B.", "A....."),
    }
    return render(request, "designer/rules.html", context)


def _page(request: HttpRequest, viewer: Viewer, round_id: str, template: str) -> HttpResponse:
    view = ROUNDS.view(viewer, round_id)
    round = lookups.found(_ROUND.first(round_id))
    if template == "teach" and round.is_revealing:
        return redirect("lead-debrief", round.id)
    if template == "projector" and round.is_scored and round.mode == Round.Mode.CLASS:
        return redirect("debrief", round.id)
    folder = "together" if round.is_together and template in ("play", "projector") else "rounds"
    context = {
        "round": round,
        "view": view,
        "title": round.activity.title if round.activity else _("Practice"),
        "longest_note": LONGEST_NOTE,
        "longest_rule": LONGEST_RULE,
    }
    return render_in_class(request, round.classroom, f"designer/{folder}/{template}.html", context)
