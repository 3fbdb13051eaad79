from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation

from classroom import activities, games, identity, lookups
from classroom.joining import devices, entering, passes, seats
from classroom.models import Activity, Classroom, Student
from classroom.rendering import render_in_class
from common.refusals import Invalid, Refusal, Throttled
from common.text import say
from live import wire
from live.access import for_anyone, for_signed_in, viewer_of
from live.viewers import Viewer


@for_anyone
def welcome(request: HttpRequest) -> HttpResponse:
    """One box takes either code."""
    if request.method != "POST":
        return redirect("home") if viewer_of(request) else _ask_for_code(request)
    return _enter(request, request.POST.get("code", ""), typed=True)


@for_anyone
def follow_code(request: HttpRequest, code: str) -> HttpResponse:
    """The address of a class's QR code or of a student's card."""
    return _enter(request, code, typed=False)


def _enter(request: HttpRequest, code: str, *, typed: bool) -> HttpResponse:
    try:
        found = entering.opened_by(request, code)
    except Throttled as refusal:
        return _ask_for_code(request, code, refusal)
    own_device = "own_device" in request.POST
    match found:
        case Student():
            return _come_back(request, found, own_device=own_device)
        case Classroom() if typed:
            devices.mark(request)
            return redirect(passes.join_path(found) + ("&own_device" if own_device else ""))
        case Classroom():
            return _join(request, found)
    wrong = Invalid(say("That code is not right. Check it and try again."))
    return _ask_for_code(request, code, wrong)


def _ask_for_code(
    request: HttpRequest, code: str = "", refusal: Refusal | None = None
) -> HttpResponse:
    devices.mark(request)
    context = {
        "code": code[:20],
        "own_device": "own_device" in request.POST,
        "problem": refusal and wire.translate(refusal.text),
        "throttled": isinstance(refusal, Throttled),
    }
    status = refusal.status if refusal else 200
    return render(request, "classroom/joining/welcome.html", context, status=status)


def _join(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    viewer = _own_viewer(request)
    if viewer and viewer.class_id == classroom.id:  # Scanned again, or tapped twice.
        return redirect("home")
    context: dict[str, object] = {"own_device": "own_device" in (request.POST or request.GET)}
    status = 200
    if request.method == "POST":
        try:
            student = entering.take_seat(request, classroom, name=request.POST.get("name", ""))
        except Refusal as refusal:
            with translation.override(classroom.language):
                context["problem"], status = wire.translate(refusal.text), refusal.status
        else:
            identity.sign_in(request, student, own_device="own_device" in request.POST)
            return redirect(reverse("home") + "?new")
    devices.mark(request)
    return render_in_class(
        request, classroom, "classroom/joining/join.html", context, status=status
    )


def _come_back(request: HttpRequest, student: Student, *, own_device: bool) -> HttpResponse:
    viewer = _own_viewer(request)
    if own_device or not (viewer and viewer.id == student.id):  # A second scan changes nothing.
        identity.sign_in(request, student, own_device=own_device)
    return go_to_play(student)


def _own_viewer(request: HttpRequest) -> Viewer | None:
    """Whoever brings a code never inherits a seat that the teacher borrowed."""
    viewer = viewer_of(request)
    return None if viewer and identity.is_borrowed(viewer) else viewer


def go_to_play(student: Student) -> HttpResponse:
    admitted = student.status == Student.Status.ADMITTED
    return redirect((admitted and _summoning(student).last()) or "home")


def _summoning(student: Student) -> QuerySet[Activity]:
    return activities.current_for(student.id, student.classroom_id).filter(summons=True)


@for_signed_in
def home(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.is_teacher:
        return redirect("classes")
    student = lookups.own_seat(viewer)
    context = {
        "student": student,
        "games": games.offered(),
        "summoning": _summoning(student).reverse(),
        "just_joined": "new" in request.GET,
        # A newcomer who is about to be given a listed seat would write down the wrong code.
        "has_code": viewer.is_student or not seats.has_roster(student.classroom),
    }
    return render_in_class(request, student.classroom, "classroom/joining/home.html", context)
