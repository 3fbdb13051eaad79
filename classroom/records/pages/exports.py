"""The term as a table, and grades for Canvas and Moodle."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation

from classroom import gradebook, lookups
from classroom.forms import refusals_on
from classroom.models import Classroom
from classroom.records import choices
from classroom.records.choices import Choice
from classroom.records.columns import gradebook_term
from classroom.records.forms import GradeFileForm
from classroom.rendering import download, render_in_class, render_page
from live.access import for_teachers
from live.viewers import Viewer

ROUNDS_IN_PREVIEW = 6


@for_teachers
def term_table(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = choices.asked_for(request, classroom)
    term, rows = _table(classroom, choice)
    earlier = {each.title for each in term.rounds[:-ROUNDS_IN_PREVIEW]}
    shown = [index for index, heading in enumerate(rows[0]) if heading not in earlier]
    context = {
        "choice": choice,
        "rounds": len(term.rounds),
        "rounds_shown": len(term.rounds) - len(earlier),
        "table": [[row[index] for index in shown] for row in rows],
    }
    return render_in_class(request, classroom, "classroom/records/gradebook.html", context)


@for_teachers
def term_file(request: HttpRequest, viewer: Viewer, class_id: str, kind: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = choices.asked_for(request, classroom)
    _, rows = _table(classroom, choice)
    content = (
        gradebook.to_csv(rows) if kind == "csv" else gradebook.to_xlsx(rows, sheet=str(choice.term))
    )
    return download(content, f"{classroom} {choice.term} {choice.game.slug}", kind)


@for_teachers
def grades(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = choices.asked_for(request, classroom)
    term = gradebook_term(classroom, choice.term, choice.game)
    form = GradeFileForm(request.POST, term, choice.game, title=choice.grade_title)
    context: dict[str, Any] = {"classroom": classroom, "choice": choice, "form": form}
    if form.is_valid():
        with refusals_on(form):
            given = form.grades()
            context["export"] = export = form.export(given)
            in_file = (each for each in given if each.student not in export.left_out)
            context["all_alike"] = gradebook.all_alike(in_file)
    if "download" in request.POST and not form.errors:
        name = f"{classroom} {choice.term} {form.cleaned_data['target']}"
        return download(gradebook.to_csv(context["export"].rows), name, "csv")
    return render_grades(request, "classroom/records/grades.html", context)


def render_grades(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A form's defaults may be refused, as in a term with no rounds, which is no fault of a GET."""
    return (render_page if request.POST else render)(request, template, context)


def _table(classroom: Classroom, choice: Choice) -> tuple[gradebook.Term, gradebook.Table]:
    term = gradebook_term(classroom, choice.term, choice.game)
    if choice.game.ranked_by == "wins":
        return term, gradebook.match_table(term, translation)
    designers_count = classroom.designer_points_count
    return term, gradebook.term_table(term, translation, designers_count=designers_count)
