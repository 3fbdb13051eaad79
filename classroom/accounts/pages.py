"""Teachers' ways in."""

from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import devices, identity, lookups
from classroom.accounts import links
from classroom.accounts.forms import NewPasswordForm, NewTeacherForm, SignInForm
from classroom.forms import refusals_on
from classroom.joining import onward
from classroom.models import Link, Teacher
from classroom.rendering import render_page
from common.refusals import Forbidden, Throttled
from common.text import say
from live.access import for_anyone, viewer_of


@for_anyone
def follow_link(request: HttpRequest, secret: str) -> HttpResponse:
    link = links.find_link(secret)
    viewer = viewer_of(request)
    if link.purpose == Link.Purpose.DEMO and link.teacher:
        identity.sign_in(request, link.teacher)
        return redirect(link.classroom or "home")
    if viewer and not viewer.is_teacher:
        raise Forbidden(say("This link is for a teacher, and a student is signed in here."))
    if link.purpose == Link.Purpose.PASSWORD and link.teacher:
        return _new_password(request, link, link.teacher)
    if viewer and link.classroom:
        return _co_teach(request, link, lookups.one(Teacher.objects.filter(id=viewer.id)))
    return _new_teacher(request, link)


def _new_teacher(request: HttpRequest, link: Link) -> HttpResponse:
    form = NewTeacherForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            links.make_teacher(link, teacher := form.save(commit=False))
            identity.sign_in(request, teacher)
            return redirect(link.classroom or "home")
    return render(request, "classroom/accounts/new_teacher.html", {"form": form, "link": link})


def _co_teach(request: HttpRequest, link: Link, teacher: Teacher) -> HttpResponse:
    already = teacher.classes.filter(id=link.classroom_id or "").exists()
    if request.method == "POST" and not already:
        links.accept(link, teacher)
        return redirect(link.classroom or "home")
    return render(request, "classroom/accounts/co_teach.html", {"link": link, "already": already})


def _new_password(request: HttpRequest, link: Link, teacher: Teacher) -> HttpResponse:
    form = NewPasswordForm(teacher, request.POST or None)
    if form.is_valid():
        links.save_password(form.save(commit=False), link=link)
        identity.sign_in(request, teacher)
        messages.success(request, _("Your new password is saved."))
        return redirect("home")
    context = {"form": form, "teacher": teacher}
    return render(request, "classroom/accounts/new_password.html", context)


@for_anyone
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST or None)
    if form.is_valid():
        identity.sign_in(request, form.get_user())
        wanted = request.GET.get("next", "")
        local = wanted.startswith("/") and wanted.isprintable()
        return redirect(
            wanted if local and url_has_allowed_host_and_scheme(wanted, None) else "home"
        )
    devices.mark(request)
    throttled = form.has_error(NON_FIELD_ERRORS, Throttled.code)
    context = {"form": form, "throttled": throttled}
    return render_page(request, "classroom/accounts/sign_in.html", context)


@for_anyone
def teach(request: HttpRequest) -> HttpResponse:
    """A teacher's home. Anyone else is asked for a password, and not for a class's code."""
    viewer = viewer_of(request)
    return redirect("classes" if viewer and viewer.is_teacher else "sign-in")


@for_anyone
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    identity.sign_out(request)
    return redirect(onward.wanted(request) or "welcome")
