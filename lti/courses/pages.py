"""The Course tab of a class that is tied to one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import identity
from classroom.accounts.forms import SignInForm
from classroom.accounts.managing import own_account
from classroom.forms import posted_id
from classroom.rendering import render_in_class
from live.access import for_teachers
from live.viewers import Viewer
from lti.courses import tying
from lti.courses.forms import HomeworkForm
from lti.grades import columns, standing
from lti.models import Course


@for_teachers
def course(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    return show(request, viewer, tying.taught_course(viewer, class_id))


def show(request: HttpRequest, viewer: Viewer, course: Course, **given: Any) -> HttpResponse:
    classroom = course.classroom
    seats = classroom.students.admitted()
    account_form = None
    if tying.is_made_by_launch(own_account(viewer)):
        account_form = SignInForm(request)
        account_form.fields["username"].widget.attrs["autofocus"] = False
    context = {
        "course": course,
        "is_new": tying.is_empty(classroom),
        "columns": (listed := standing.of_columns(course)),
        "is_waiting": any(each.waiting for each in listed),
        "homework": columns.unsent_homework(course).filter(term__ended_at=None).reverse(),
        "size": seats.count(),
        "ungraded": classroom.by_name(seats.exclude(id__in=course.learners().graded().seats())),
        "other_classes": tying.other_classes(viewer, course),
        "homework_form": HomeworkForm(course),
        "account_form": account_form,
        **given,
    }
    return render_in_class(request, classroom, "lti/courses/course.html", context)


@for_teachers
def swap_account(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    course, made = tying.taught_course(viewer, class_id), own_account(viewer)
    if request.method != "POST" or not tying.is_made_by_launch(made):
        return redirect(course)
    form = SignInForm(request, request.POST)
    if not form.is_valid():
        return show(request, viewer, course, account_form=form)
    tying.swap_account(made, form.get_user())
    identity.sign_in(request, form.get_user())
    messages.success(request, _("The course opens your own account from now on."))
    return redirect(course)


@for_teachers
@require_POST
def swap_class(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    tying.taught_course(viewer, class_id)
    tying.swap_class(viewer, class_id, wanted_id=(wanted := posted_id(request, "class")))
    said = _("The course opens this class now. Get its list, so that students find their seats.")
    messages.success(request, said)
    return redirect("course", wanted)


@for_teachers
@require_POST
def untie(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    tying.untie(viewer, class_id)
    messages.success(request, _("The class is no longer tied to a course."))
    return redirect("class", class_id)


@for_teachers
@require_POST
def untie_seat(
    request: HttpRequest, viewer: Viewer, class_id: str, student_id: str
) -> HttpResponse:
    learner_id = posted_id(request, "learner")
    tying.untie_seat(viewer, class_id, student_id=student_id, learner_id=learner_id)
    messages.success(request, _("That person no longer opens this seat, and it has a new code."))
    return redirect("student", class_id, student_id)
