"""The course's list, in the preview that a file gets."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from classroom import rosters
from classroom.forms import posted_ids
from classroom.joining import seats
from classroom.rendering import render_in_class
from classroom.students import roster_pages
from common.refusals import Refusal
from live.access import for_teachers
from live.viewers import Viewer
from lti.courses import tying
from lti.courses.class_list import ClassList


@for_teachers
def preview(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    """The platform is asked once. Each correction then brings the list back with it."""
    course = tying.taught_course(viewer, class_id)
    context: dict[str, Any] = {"course": course}
    status = 200
    try:
        if request.method == "POST":
            found = ClassList.unpack(course, request.POST.get("members", ""))
        else:
            found = ClassList.fetch(course)
        context["members"] = packet = found.pack()
        plan = found.plan(rosters.edited(found.roster, roster_pages.posted_edits(request)))
        context |= roster_pages.shown(found.roster, plan) | {"leavers": found.leavers()}
        seats.check_room(course.classroom.students.count() + len(plan.new))
        context["packet"] = packet
    except Refusal as refusal:
        context["refusal"], status = refusal, refusal.status
    template = "lti/courses/class_list.html"
    return render_in_class(request, course.classroom, template, context, status=status)


@for_teachers
@require_POST
def bring_in(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    course = tying.taught_course(viewer, class_id)
    found = ClassList.unpack(course, request.POST.get("packet", ""))
    edited = rosters.edited(found.roster, roster_pages.posted_edits(request))
    done = found.bring_in(viewer, edited, removing=posted_ids(request, "remove"))
    return roster_pages.imported(request, class_id, done)
