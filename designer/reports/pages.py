"""Reports to print, and the page from which the raw data is downloaded."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from classroom import games, lookups
from classroom.models import Classroom, Student
from classroom.records import terms
from classroom.records.choices import Choice
from classroom.rendering import render_in_class
from designer.reports import reading, report
from designer.reports.figures import MOST_LESSONS
from live.access import for_teachers
from live.viewers import Viewer

LESSONS = {str(number): number for number in range(1, MOST_LESSONS + 1)}


@for_teachers
def class_report(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = _choice(request, classroom)
    made = report.of_class(reading.read(choice.term), _roll(classroom, choice), _lessons(request))
    return _render(request, classroom, choice, "class", report=made)


@for_teachers
def all_student_reports(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    choice = _choice(request, classroom)
    record = reading.read(choice.term)
    made = report.of_students(record, _roll(classroom, choice), _lessons(request))
    return _render(request, classroom, choice, "students", reports=made)


@for_teachers
def student_report(request: HttpRequest, viewer: Viewer, student_id: str) -> HttpResponse:
    student = lookups.taught_student(viewer, student_id)
    choice = _choice(request, student.classroom)
    made = report.of_students(reading.read(choice.term, student), [student], _lessons(request))
    return _render(request, student.classroom, choice, "students", reports=made, student=student)


@for_teachers
def class_data(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    return _render(request, classroom, _choice(request, classroom), "data")


def _choice(request: HttpRequest, classroom: Classroom) -> Choice:
    term = terms.chosen(classroom, request.GET.get("term"))
    return Choice(games.named("designer"), term, list(classroom.terms.all()))


def _lessons(request: HttpRequest) -> int | None:
    return LESSONS.get(request.GET.get("lessons", ""))


def _roll(classroom: Classroom, choice: Choice) -> list[Student]:
    return classroom.by_name(terms.students_of(choice.term))


def _render(
    request: HttpRequest, classroom: Classroom, choice: Choice, page: str, **context: object
) -> HttpResponse:
    context |= {
        "choice": choice,
        "lessons": _lessons(request),
        "lesson_choices": LESSONS.values(),
        "today": timezone.localdate(timezone=classroom.zone),
    }
    return render_in_class(request, classroom, f"designer/reports/{page}.html", context)
