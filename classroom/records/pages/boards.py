"""Leaderboards, terms and a student's progress."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import languages, lookups
from classroom.forms import NameForm, refusals_on
from classroom.models import Classroom
from classroom.records import choices, leaderboards, progress, terms
from classroom.rendering import render_in_class
from live.access import for_members, for_teachers
from live.viewers import Viewer

MOST_ON_WALL = 36


@for_members
def leaderboard(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.class_for(viewer, class_id)
    choice = choices.asked_for(request, classroom)
    rows = leaderboards.leaderboard(classroom, choice.term, choice.game, viewer)["rows"]
    context = {
        "choice": choice,
        "rows": rows,
        "own": next((row for row in rows if row["student"] == viewer.id), None),
    }
    if viewer.is_teacher:
        listed = {row["student"] for row in rows}
        context["unlisted"] = classroom.by_name(
            each for each in terms.students_of(choice.term) if each.id not in listed
        )
        context["wall_path"] = reverse("leaderboard-wall", args=[class_id]) + choice.query
    return render_in_class(request, classroom, "classroom/records/leaderboard.html", context)


@for_teachers
@languages.of_the_class
def leaderboard_wall(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = choices.asked_for(request, classroom)
    board = leaderboards.leaderboard(classroom, choice.term, choice.game, viewer.as_projector())
    rows = board["rows"]
    context = {"choice": choice, "rows": rows[:MOST_ON_WALL], "more": len(rows[MOST_ON_WALL:])}
    return render_in_class(request, classroom, "classroom/records/wall.html", context)


@for_members
def student_progress(request: HttpRequest, viewer: Viewer, student_id: str) -> HttpResponse:
    student = progress.student_for(viewer, student_id)
    choice = choices.asked_for(request, student.classroom)
    context = {
        "choice": choice,
        "student": student,
        "progress": progress.progress(student, choice.term, choice.game, viewer),
    }
    return render_in_class(request, student.classroom, "classroom/records/progress.html", context)


@for_teachers
def term_list(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    return _terms_page(request, lookups.taught_class(viewer, class_id))


def _terms_page(request: HttpRequest, classroom: Classroom, **refused: object) -> HttpResponse:
    current = classroom.current_term()
    past = classroom.terms.exclude(id=current.id).reverse()
    context = {"current": current, "past": past, "unplayed": not current.activities.exists()}
    return render_in_class(request, classroom, "classroom/records/terms.html", context | refused)


@for_teachers
@require_POST
def rename_term(request: HttpRequest, viewer: Viewer, class_id: str, term_id: str) -> HttpResponse:
    classroom, form = lookups.taught_class(viewer, class_id), NameForm(request.POST)
    term = terms.chosen(classroom, term_id)
    if not form.is_valid():
        return _terms_page(request, classroom, renaming=form, renamed=term)
    terms.rename(viewer, class_id, term_id, name=form.cleaned_data["name"])
    messages.success(request, _("The term has its new name."))
    return redirect("terms", class_id)


@for_teachers
@require_POST
def next_term(request: HttpRequest, viewer: Viewer, class_id: str, term_id: str) -> HttpResponse:
    classroom, form = lookups.taught_class(viewer, class_id), NameForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            term = terms.start_next(viewer, class_id, term_id, name=form.cleaned_data["name"])
            messages.success(request, _("“%(term)s” has begun.") % {"term": term})
            return redirect("terms", class_id)
    return _terms_page(request, classroom, starting=form)


@for_teachers
@require_POST
def take_back(request: HttpRequest, viewer: Viewer, class_id: str, term_id: str) -> HttpResponse:
    term = terms.take_back(viewer, class_id, term_id)
    messages.success(request, _("The class is back in “%(term)s”.") % {"term": term})
    return redirect("terms", class_id)
