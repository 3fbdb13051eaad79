from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from classroom import identity
from classroom.accounts import links
from classroom.accounts.forms import NewTeacherForm, SignInForm
from classroom.models import Link
from live.access import for_anyone


@for_anyone
def follow_link(request: HttpRequest, secret: str) -> HttpResponse:
    link = links.find_link(secret)
    if link.purpose == Link.Purpose.DEMO and link.teacher:
        identity.sign_in(request, link.teacher)
        return redirect(link.classroom or "home")
    form = NewTeacherForm(request.POST or None)
    if form.is_valid():
        teacher = form.save(commit=False)
        links.make_teacher(link, teacher)
        identity.sign_in(request, teacher)
        return redirect("home")
    return render(request, "classroom/accounts/new_teacher.html", {"form": form})


@for_anyone
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST or None, label_suffix="")
    if form.is_valid():
        identity.sign_in(request, form.get_user())
        wanted = request.GET.get("next", "")
        safe = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
        return redirect(wanted if safe else "home")
    return render(request, "classroom/accounts/sign_in.html", {"form": form})


@for_anyone
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    identity.sign_out(request)
    return redirect("welcome")
