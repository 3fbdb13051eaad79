from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classroom import devices, games, identity, languages, lookups, whereabouts
from classroom.forms import posted, refusals_on
from classroom.joining import entering, farewells, onward, passes
from classroom.joining.forms import JoinForm
from classroom.models import Classroom, Student
from classroom.rendering import render_in_class
from classroom.teams import tablets
from common.refusals import Invalid, Refusal, Throttled
from common.text import say
from live import wire
from live.access import for_anyone, for_screens, viewer_of
from live.viewers import Viewer


@for_anyone
def welcome(request: HttpRequest) -> HttpResponse:
    """One box takes either code."""
    if request.method != "POST":
        if viewer_of(request):
            return redirect(onward.wanted(request) or "home")
        return _ask_for_code(request)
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
            path = onward.carrying(passes.join_path(found), onward.wanted(request))
            return redirect(path + ("&own_device" if own_device else ""))
        case Classroom():
            return _join(request, found)
    wrong = Invalid(say("That code is not right. Check it and try again."))
    return _ask_for_code(request, code, wrong)


def _ask_for_code(
    request: HttpRequest, code: str = "", refusal: Refusal | None = None
) -> HttpResponse:
    devices.mark(request)
    if farewell := None if refusal else farewells.left_for(request):
        languages.speak_as_before(request)
    context = {
        "code": code[:20],
        "link": onward.wanted(request),
        "own_device": "own_device" in request.POST,
        "problem": refusal and wire.translate(refusal.text),
        "throttled": isinstance(refusal, Throttled),
        "farewell": farewell,
    }
    status = refusal.status if refusal else 200
    return render(request, "classroom/joining/welcome.html", context, status=status)


def _join(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    viewer = _own_viewer(request)
    if viewer and viewer.class_id == classroom.id:  # Scanned again, or tapped twice.
        return redirect("home")
    languages.enter(request, classroom)
    if "tablet" in request.POST:
        identity.sign_in_as_tablet(request, tablets.add(classroom.id))
        return redirect("tablet")
    form = JoinForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            student = entering.take_seat(request, classroom, form)
            identity.sign_in(request, student, own_device=form.cleaned_data["own_device"])
            return redirect(reverse("home") + "?new")
    devices.mark(request)
    context = {
        "form": form,
        "link": onward.wanted(request),
        "own_device": "own_device" in (request.POST or request.GET),
        "name_in_use": form.has_error(NON_FIELD_ERRORS, entering.NameInUse.code),
    }
    return render_in_class(request, classroom, "classroom/joining/join.html", context)


def _come_back(request: HttpRequest, student: Student, *, own_device: bool) -> HttpResponse:
    viewer = _own_viewer(request)
    if own_device or not (viewer and viewer.id == student.id):  # A second scan changes nothing.
        identity.sign_in(request, student, own_device=own_device)
    return redirect(link) if (link := onward.wanted(request)) else go_to_play(student)


def _own_viewer(request: HttpRequest) -> Viewer | None:
    """Whoever brings a code never inherits a seat that the teacher borrowed."""
    viewer = viewer_of(request)
    return None if viewer and identity.is_borrowed(viewer) else viewer


def go_to_play(student: Student) -> HttpResponse:
    admitted = student.status == Student.Status.ADMITTED
    return redirect((admitted and whereabouts.here(student.id, student.classroom_id)) or "home")


@for_screens
def home(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.is_teacher:
        return redirect("classes")
    if viewer.is_tablet:
        return redirect("tablet")
    student = lookups.own_seat(viewer)
    context = {
        "student": student,
        "games": games.offered(),
        "just_joined": "new" in request.GET,
    }
    return render_in_class(request, student.classroom, "classroom/joining/home.html", context)
