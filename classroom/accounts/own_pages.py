"""A person's own page."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import addresses, identity, lookups
from classroom.accounts import links, managing
from classroom.accounts.forms import NAME_LABEL, ChangePasswordForm
from classroom.forms import NameForm, refusals_on
from classroom.joining import passes
from classroom.models import SignIn, Student, Teacher
from classroom.rendering import render_in_class, render_page
from live.access import for_members, for_signed_in, for_students, for_teachers
from live.viewers import Viewer


@for_signed_in
def account(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _page(request, viewer) if viewer.is_teacher or viewer.is_student else redirect("home")


def _person(viewer: Viewer) -> Teacher | Student:
    return managing.own_account(viewer) if viewer.is_teacher else lookups.own_seat(viewer)


def _page(request: HttpRequest, viewer: Viewer, **given: object) -> HttpResponse:
    person = _person(viewer)
    context: dict[str, object] = {
        "person": person,
        "tokens": person.sign_ins.filter(kind=SignIn.Kind.TOKEN).order_by("created_at"),
        "elsewhere": _other_browsers(viewer, person).count(),
    }
    if isinstance(person, Student):
        here = person.sign_ins.filter(id=viewer.sign_in or "", kind=SignIn.Kind.OWN_DEVICE)
        context |= {"own_device": here.exists(), **given}
        return render_in_class(
            request, person.classroom, "classroom/accounts/student.html", context
        )
    context |= {
        "name_form": NameForm(initial={"name": person.name}, label=str(NAME_LABEL)),
        "password_form": ChangePasswordForm(request, person),
        "sign_in_link": addresses.for_students(request) + passes.sign_in_path(person),
        **given,
    }
    return render_page(request, "classroom/accounts/teacher.html", context)


def _other_browsers(viewer: Viewer, person: Teacher | Student) -> QuerySet[SignIn]:
    browsers = person.sign_ins.filter(expires_at__gt=timezone.now())
    return browsers.exclude(id=viewer.sign_in or "")


@for_members
def issue_token(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    form = NameForm({"name": request.POST.get("label")})
    if form.is_valid():
        with refusals_on(form):
            token = identity.issue_token(_person(viewer), label=form.cleaned_data["name"])
            return _page(request, viewer, new_token=token)
    return _page(request, viewer, token_form=form)


@for_members
@require_POST
def revoke_token(request: HttpRequest, viewer: Viewer, token_id: str) -> HttpResponse:
    tokens = _person(viewer).sign_ins.filter(kind=SignIn.Kind.TOKEN, id=token_id)
    lookups.one(tokens)
    identity.end(tokens)
    messages.success(request, _("The token no longer works."))
    return redirect("account")


@for_members
@require_POST
def sign_out_elsewhere(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    identity.end(_other_browsers(viewer, _person(viewer)))
    messages.success(request, _("You are signed out everywhere else."))
    return redirect("account")


@for_students
@require_POST
def own_device(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    identity.set_own_device(viewer, own="own_device" in request.POST)
    messages.success(request, _("Saved."))
    return redirect("account")


@for_teachers
def change_name(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    form = NameForm(request.POST, label=str(NAME_LABEL))
    if not form.is_valid():
        return _page(request, viewer, name_form=form)
    managing.rename(viewer, name=form.cleaned_data["name"])
    messages.success(request, _("Saved."))
    return redirect("account")


@for_teachers
def change_password(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    teacher = managing.own_account(viewer)
    form = ChangePasswordForm(request, teacher, request.POST)
    if not form.is_valid():
        return _page(request, viewer, password_form=form)
    form.save(commit=False)
    links.save_password(teacher, stay=viewer.sign_in)
    messages.success(request, _("Your new password is saved."))
    return redirect("account")
