from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom import lookups
from classroom.rendering import render_in_class
from common.refusals import Invalid
from common.text import say
from designer.practice import dealing, stock
from designer.practice.levels import LEVELS
from designer.solver.ages import stage_of
from designer.studio.audience import Audience
from live.access import for_students, for_teachers
from live.viewers import Viewer

LISTED = 12


@for_students
def practice(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method == "POST":
        level = request.POST.get("level", "")
        if level and level not in map(str, LEVELS):
            raise Invalid(say("Practice has no such level."))
        guided = "guided" in request.POST
        return redirect(dealing.deal(viewer, level=int(level) if level else None, guided=guided))
    student = lookups.own_seat(viewer)
    suggested = dealing.suggested_level(student.id)
    stock.top_up(stage_of(student.classroom.age), suggested)
    context = {
        "first_time": not student.sheets.exclude(score=None).exists(),
        "unfinished": dealing.unfinished(student.id).select_related("round").first(),
        "suggested": suggested,
        "levels": LEVELS,
        "sheets": dealing.scored_sheets(student.id)[:LISTED],
    }
    return render_in_class(request, student.classroom, "designer/practice/start.html", context)


@for_teachers
def students_practice(request: HttpRequest, viewer: Viewer, student_id: str) -> HttpResponse:
    student = lookups.taught_student(viewer, student_id)
    sheets = dealing.scored_sheets(student.id)
    context = {
        "student": student,
        "suggested": dealing.suggested_level(student.id),
        "audience": Audience(student.classroom),
        "total": sheets.count(),
        "sheets": sheets[: 4 * LISTED],
    }
    return render_in_class(request, student.classroom, "designer/practice/student.html", context)
