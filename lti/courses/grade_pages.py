from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import gradebook, lookups
from classroom.forms import posted_id, refusals_on
from classroom.models import Activity
from classroom.records import choices
from classroom.records.columns import gradebook_term
from classroom.records.forms import GradesForm
from classroom.records.pages.exports import render_grades
from classroom.rendering import go_back, render_in_class
from live.access import for_teachers
from live.viewers import Viewer
from lti.courses import pages, tying
from lti.courses.forms import HomeworkForm
from lti.grades import columns, standing
from lti.grades.policies import Recipe


@for_teachers
def send_term(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    course = tying.taught_course(viewer, class_id)
    choice = choices.asked_for(request, course.classroom)
    term = gradebook_term(course.classroom, choice.term, choice.game)
    form = GradesForm(request.POST, term, choice.game, title=choice.grade_title)
    if "send" in request.POST and form.is_valid():
        with refusals_on(form):
            columns.send_term(course, choice, form)
            messages.success(request, _("The grades are on their way."))
            return redirect(course)
    grades = form.grades() if form.is_valid() else []
    in_course = set(course.learners().graded().seats())
    context = {
        "classroom": course.classroom,
        "choice": choice,
        "form": form,
        "grades": grades,
        "in_course": in_course,
        "all_alike": gradebook.all_alike(each for each in grades if each.student.key in in_course),
    }
    return render_grades(request, "lti/courses/send.html", context)


@for_teachers
@require_POST
def send_homework(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    course = tying.taught_course(viewer, class_id)
    over = columns.homework_of(course).filter(state=Activity.State.OVER)
    columns.send_homework(course, lookups.one(over.filter(id=posted_id(request, "homework"))))
    messages.success(request, _("The grades are on their way."))
    return redirect(course)


@for_teachers
def homework_settings(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    course = tying.taught_course(viewer, class_id)
    if request.method != "POST":
        return redirect(course)
    form = HomeworkForm(course, request.POST)
    if form.is_valid():
        with refusals_on(form):
            policy = form.policy() if set(form.changed_data) - {"sends"} else None
            columns.set_homework(course, policy, sends=form.cleaned_data["sends"])
            messages.success(request, _("Saved."))
            return redirect(course)
    return pages.show(request, viewer, course, homework_form=form)


@for_teachers
def column(request: HttpRequest, viewer: Viewer, class_id: str, column_id: str) -> HttpResponse:
    course = tying.taught_course(viewer, class_id)
    column = lookups.one(course.columns.asked_for().filter(id=column_id))
    if request.method == "POST":
        columns.send_again(course, column)
        messages.success(request, _("The grades are on their way."))
        return go_back(request, course.get_absolute_url())
    rows = standing.of_students(course, column)
    context = {
        "course": course,
        "column": column,
        "recipe": Recipe.from_json(column.recipe),
        "rows": rows,
        "is_waiting": any(row.score and row.score.state == row.score.State.WAITING for row in rows),
    }
    return render_in_class(request, course.classroom, "lti/courses/column.html", context)
