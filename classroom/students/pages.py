from django.contrib import messages
from django.db.models import Count
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import addresses, lookups
from classroom.forms import NameForm, posted, posted_id, posted_ids, refusals_on
from classroom.joining import passes
from classroom.rendering import go_back, render_in_class
from classroom.students import editing, newcomers
from classroom.students.forms import StudentForm
from common.refusals import Invalid
from common.text import say
from live import wire
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def students(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    form = NameForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            added = editing.add(viewer, class_id, name=form.cleaned_data["name"])
            messages.success(
                request, _("%(name)s is in the class.") % {"name": wire.isolate(added)}
            )
            return redirect("students", class_id)
    enrolled = classroom.students.enrolled().annotate(played=Count("results"))
    by_name = classroom.by_name(enrolled)
    context = {
        "form": form,
        "shared_names": {each.name for each in by_name if each.namesake > 1},
        "students": [each for each in by_name if not each.is_removed],
        "removed": [each for each in by_name if each.is_removed],
    }
    return render_in_class(request, classroom, "classroom/students/students.html", context)


@for_teachers
def student(request: HttpRequest, viewer: Viewer, class_id: str, student_id: str) -> HttpResponse:
    seat = editing.student_in(viewer, class_id, student_id)
    form = StudentForm(posted(request), initial=model_to_dict(seat))
    if form.is_valid():
        editing.change(viewer, class_id, student_id, form.changes)
        messages.success(request, _("Saved."))
        return redirect("students", class_id)
    others = seat.classroom.by_name(seat.classroom.students.enrolled().exclude(id=seat.id))
    context: dict[str, object] = {
        "student": seat,
        "name": seat.display_name,
        "form": form,
        "others": others,
    }
    if "code" in request.GET and not seat.is_removed:  # This screen may be on the wall.
        link = addresses.for_students(request) + passes.seat_path(seat)
        context["qr_code"] = addresses.qr_code(link)
    return render_in_class(request, seat.classroom, "classroom/students/student.html", context)


@for_teachers
@require_POST
def reset_code(
    request: HttpRequest, viewer: Viewer, class_id: str, student_id: str
) -> HttpResponse:
    editing.reset_code(viewer, class_id, student_id)
    messages.success(request, _("There is a new code. The old code and card no longer work."))
    return redirect(reverse("student", args=[class_id, student_id]))


@for_teachers
@require_POST
def remove(request: HttpRequest, viewer: Viewer, class_id: str, student_id: str) -> HttpResponse:
    editing.remove(viewer, class_id, student_id)
    messages.success(request, _("Removed and signed out. Their results are kept."))
    return redirect("students", class_id)


@for_teachers
@require_POST
def bring_back(
    request: HttpRequest, viewer: Viewer, class_id: str, student_id: str
) -> HttpResponse:
    editing.bring_back(viewer, class_id, student_id)
    messages.success(request, _("Back in the class. Their personal code works again."))
    return redirect("students", class_id)


@for_teachers
@require_POST
def answer_newcomers(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    """The form names whom it showed, so that nobody slips in unseen with the others."""
    lookups.require_teacher(viewer, class_id)
    ids = posted_ids(request, "newcomers")
    match request.POST.get("answer"):
        case "in":
            newcomers.let_in(viewer, class_id, ids=ids)
        case "all":
            newcomers.let_all_in(viewer, class_id, ids=ids)
        case "away":
            newcomers.turn_away(viewer, class_id, ids=ids)
        case "seat" if ids and (seat_id := posted_id(request, "seat")):
            newcomers.give_seat(viewer, class_id, newcomer_id=ids[0], seat_id=seat_id)
        case _:
            raise Invalid(say("Choose a student first."))
    return go_back(request, reverse("students", args=[class_id]))
