"""What a learner may be asked once, after their first launch: an earlier code, or their name."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from classroom import lookups
from classroom.forms import NameForm, refusals_on
from classroom.joining import entering
from classroom.rendering import render_in_class
from live.access import for_signed_in
from live.viewers import Viewer
from lti.claims import one_line
from lti.courses import tying
from lti.launching import courses, learners

TYPED_CODE = {"class": "code", "autocomplete": "off", "autocapitalize": "characters"}


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Your personal code"), max_length=20, widget=forms.TextInput(TYPED_CODE)
    )


@for_signed_in
def seat(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not (viewer.class_id and (course := tying.course_of(viewer.class_id))):
        return redirect("home")
    student = lookups.own_seat(viewer)
    homework = courses.homework_in(course, one_line(request.GET.get("homework", "")))
    onward = homework.get_absolute_url() if homework else reverse("home")
    context: dict[str, Any] = {"onward": reverse("home") if viewer.is_waiting else onward}
    if learners.may_claim(course, student):
        context["code_form"] = form = CodeForm(request.POST if "code" in request.POST else None)
        if form.is_valid():
            with refusals_on(form):
                opened = entering.opened_by(request, form.cleaned_data["code"])
                learners.claim(course, viewer, opened)
                return redirect(onward)
    if learners.is_unnamed(course, student):
        named = NameForm(
            request.POST if "name" in request.POST else None, label=str(_("Your name"))
        )
        if named.is_valid():
            learners.take_name(course, viewer, name=named.cleaned_data["name"])
            return redirect(context["onward"])
        context["name_form"] = named
    if not context.keys() & {"code_form", "name_form"}:
        return redirect(context["onward"])
    return render_in_class(request, course.classroom, "lti/launching/seat.html", context)
