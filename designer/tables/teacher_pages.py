"""The teacher's one screen of all tables, and the projector's."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom import languages, lookups
from classroom.models import Classroom
from classroom.rendering import go_back, render_in_class
from classroom.whereabouts import Others
from common.refusals import Invalid
from common.text import say
from designer.tables import ending, running
from designer.tables.bot_seats import STRENGTHS
from designer.tables.feed import game_view
from designer.tables.listing import Listed
from designer.tables.storing import latest_sitting, unfinished
from designer.tables.table import Table, load
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def room(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    latest, earlier = _sitting(classroom)
    return render_room(request, viewer, classroom, [*latest, *earlier])


def _sitting(classroom: Classroom) -> tuple[list[Table], list[Table]]:
    """Those that had finished when the newest began come apart, to be shown last. So no table
    moves under the teacher's finger as it finishes."""
    tables = load(latest_sitting(classroom))
    began = [table.game.activity.started_at for table in tables]
    earlier = [t for t in tables if (ended := t.game.activity.ended_at) and ended < max(began)]
    return [table for table in tables if table not in earlier], earlier


def render_room(
    request: HttpRequest,
    teacher: Viewer,
    classroom: Classroom,
    tables: Sequence[Table],
    *,
    single: Table | None = None,
) -> HttpResponse:
    overviews = [Listed(table, teacher) for table in tables]
    going = [table for table in tables if not table.game.is_finished]
    seated = {seat.student_id for table in going for seat in table.seated}
    students = classroom.by_name(classroom.students.admitted())
    context = {
        "single": single,
        "overviews": overviews,
        "going": going,
        "any_running": any(not table.game.paused_at for table in going),
        "any_paused": any(table.game.paused_at for table in going),
        "any_current": any(not table.game.is_suspended for table in going),
        "to_approve": [place for each in overviews for place in each.to_approve],
        "show_patterns": "patterns" in request.GET,
        "unseated": [student for student in students if student.id not in seated],
        "seated": [student for student in students if student.id in seated],
        "open_tables": [table for table in going if not table.game.alone],
        "strengths": STRENGTHS,
    }
    return render_in_class(request, classroom, "designer/tables/room.html", context)


@for_teachers
@require_POST
def at_every_table(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    lookups.require_teacher(viewer, class_id)
    match request.POST.get("change"):
        case "pause":
            running.at_every_table(viewer, class_id, running.pause)
        case "suspend":
            running.at_every_table(viewer, class_id, running.suspend)
        case "resume":
            if waiting := running.resume_all(viewer, class_id, Others.for_form(request.POST)):
                text = ngettext(
                    "%(count)s table stays suspended, as a player of it is at a newer one.",
                    "%(count)s tables stay suspended, as players of them are at newer ones.",
                    waiting,
                )
                messages.warning(request, text % {"count": waiting})
        case _:
            raise Invalid(say("Tables can be paused, resumed or suspended."))
    return redirect("tables", class_id) if "follow" in request.POST else go_back(request)


@for_teachers
def end(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    """Every table, or those named by `game`."""
    classroom = lookups.taught_class(viewer, class_id)
    named = (request.POST or request.GET).getlist("game")
    tables = [
        table
        for table in load(unfinished().filter(classroom=classroom))
        if (table.game.id in named if named else not table.game.alone)
    ]
    if request.method == "POST":
        count = {"yes": True, "no": False}.get(request.POST.get("designers_count", ""))
        ending.end_tables(viewer, [table.game.id for table in tables], designers_count=count)
    if request.method == "POST" or not tables:
        return redirect("tables", class_id)
    context = {"tables": tables, "uneven": [table for table in tables if table.is_uneven]}
    return render_in_class(request, classroom, "designer/tables/end.html", context)


@for_teachers
@languages.of_the_class
def projector(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    latest, earlier = (
        [game_view(table, viewer.as_projector()) for table in part] for part in _sitting(classroom)
    )
    context = {"games": latest, "earlier": earlier}
    return render_in_class(request, classroom, "designer/tables/projector.html", context)
