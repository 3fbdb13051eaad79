from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from classroom import activities, games, identity, lookups
from classroom.joining import seats
from classroom.models import Student
from classroom.rendering import render_in_class
from common.refusals import Refusal
from live import wire
from live.access import for_anyone, for_signed_in, viewer_of
from live.viewers import Viewer


@for_anyone
def welcome(request: HttpRequest) -> HttpResponse:
    """One box takes either code."""
    if request.method != "POST":
        return redirect("home") if viewer_of(request) else _ask_for_code(request)
    code = request.POST.get("code", "")
    if student := seats.student_with_code(code):
        return _come_back(request, student, own_device="own_device" in request.POST)
    if classroom := seats.class_with_code(code):
        own_device = "?own_device" if "own_device" in request.POST else ""
        return redirect(f"/join/{classroom.code}/{own_device}")
    return _ask_for_code(request, wrong=code)


def _ask_for_code(request: HttpRequest, *, wrong: str | None = None) -> HttpResponse:
    problem = _("That code is not right. Check it and try again.") if wrong is not None else ""
    context = {"code": (wrong or "")[:20], "problem": problem}
    return render(
        request, "classroom/joining/welcome.html", context, status=400 if problem else 200
    )


@for_anyone
def join(request: HttpRequest, code: str) -> HttpResponse:
    classroom = seats.class_with_code(code)
    if classroom is None:
        return _ask_for_code(request, wrong=code)
    viewer = viewer_of(request)
    if viewer and viewer.class_id == classroom.id:  # Scanned again, or tapped twice.
        return redirect("home")
    context = {"own_device": "own_device" in (request.POST or request.GET), "problem": ""}
    if request.method == "POST":
        try:
            student = seats.join(classroom.id, name=request.POST.get("name", ""))
        except Refusal as refusal:
            with translation.override(classroom.language):
                context["problem"] = wire.translate(refusal.text)
        else:
            identity.sign_in(request, student, own_device="own_device" in request.POST)
            return redirect(reverse("home") + "?new")
    status = 400 if context["problem"] else 200
    return render_in_class(
        request, classroom, "classroom/joining/join.html", context, status=status
    )


@for_anyone
def personal_link(request: HttpRequest, code: str) -> HttpResponse:
    student = seats.student_with_code(code)
    return _come_back(request, student) if student else _ask_for_code(request, wrong=code)


def _come_back(request: HttpRequest, student: Student, *, own_device: bool = False) -> HttpResponse:
    identity.sign_in(request, student, own_device=own_device)
    waiting_for_them = activities.current_for(student.id, student.classroom_id).filter(summons=True)
    admitted = student.status == Student.Status.ADMITTED
    return redirect((admitted and waiting_for_them.last()) or "home")


@for_signed_in
def home(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.is_teacher:
        return redirect("classes")
    student = lookups.own_seat(viewer)
    context = {"student": student, "games": games.offered(), "just_joined": "new" in request.GET}
    return render_in_class(request, student.classroom, "classroom/joining/home.html", context)
