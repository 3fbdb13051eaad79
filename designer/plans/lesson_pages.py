"""A class's lessons, and the screen from which the teacher runs one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import languages, lookups
from classroom.rendering import render_in_class
from classroom.whereabouts import Others
from common.refusals import Invalid
from common.text import say
from designer.plans import course, running
from designer.plans.remote import Remote
from designer.plans.running import Position
from live.access import for_teachers
from live.viewers import Viewer

MOST_HAD = 30


@for_teachers
def lessons(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    had = classroom.lessons.exclude(finished_at=None).order_by("-finished_at")[:MOST_HAD]
    context = {
        "to_come": list(map(Position, course.to_come(class_id))),
        "had": list(map(Position, had)),
    }
    return render_in_class(request, classroom, "designer/plans/lessons.html", context)


@for_teachers
def lesson(request: HttpRequest, viewer: Viewer, lesson_id: str) -> HttpResponse:
    at = Position(course.taught_lesson(viewer, lesson_id))
    if "X-Regions" in request.headers and request.get_full_path() != at.lesson.get_absolute_url():
        return redirect(at.lesson)  # Another screen moved on, and this one follows the old round.
    context = {"lesson": at.lesson, "at": at, "plan": at.plan, "remote": Remote(at)}
    return render_in_class(request, at.lesson.classroom, "designer/plans/lesson.html", context)


@for_teachers
def class_copy(request: HttpRequest, viewer: Viewer, lesson_id: str) -> HttpResponse:
    found = course.taught_lesson(viewer, lesson_id)
    context = {"lesson": found, "plan": course.plan_of(found)}
    return render_in_class(request, found.classroom, "designer/plans/class_copy.html", context)


@for_teachers
@languages.of_the_class
def wall(request: HttpRequest, viewer: Viewer, lesson_id: str) -> HttpResponse:
    """For the steps that have no projector page of their own."""
    at = Position(course.taught_lesson(viewer, lesson_id))
    context = {"title": at.plan.title, "step": at.step, "tally": Remote(at).tally}
    return render_in_class(request, at.lesson.classroom, "designer/plans/wall.html", context)


@for_teachers
@require_POST
def go(request: HttpRequest, viewer: Viewer, lesson_id: str) -> HttpResponse:
    """Next, unless the form names a step."""
    seen, others = request.POST.get("seen", ""), Others.for_form(request.POST)
    place = request.POST.get("step")
    if place is None:
        running.go_on(viewer, lesson_id, seen=seen, others=others)
    else:
        if not (place.isascii() and place.isdecimal() and len(place) < 4):
            raise Invalid(say("This lesson has no such step."))
        running.go_to(viewer, lesson_id, int(place), seen=seen, others=others)
    now = course.taught_lesson(viewer, lesson_id)
    if not now.finished_at:
        return redirect(now)
    messages.success(request, _("That was the last step."))
    return redirect("class", now.classroom_id)


@for_teachers
@require_POST
def leave(request: HttpRequest, viewer: Viewer, lesson_id: str) -> HttpResponse:
    running.leave(viewer, lesson_id)
    return redirect("class", course.taught_lesson(viewer, lesson_id).classroom_id)


@for_teachers
@require_POST
def take_off(request: HttpRequest, viewer: Viewer, lesson_id: str) -> HttpResponse:
    class_id = course.taught_lesson(viewer, lesson_id).classroom_id
    course.take_off(viewer, lesson_id)
    return redirect("lessons", class_id)
