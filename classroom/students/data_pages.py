"""Merging, exporting and erasing."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import lookups
from classroom.forms import posted_ids
from classroom.rendering import render_in_class
from classroom.students import editing, erasing, exporting, merging
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def merge(request: HttpRequest, viewer: Viewer, class_id: str, student_id: str) -> HttpResponse:
    keep = editing.student_in(viewer, class_id, student_id)
    others = keep.classroom.students.enrolled().exclude(id=keep.id)
    drop = next((each for each in others if each.id == request.GET.get("other")), None)
    if drop is None:
        messages.error(request, _("Choose a student first."))
        return redirect("student", class_id, student_id)
    if request.method == "POST":
        merging.merge(
            viewer, class_id, keep_id=keep.id, drop_id=drop.id, picked=request.POST.dict()
        )
        messages.success(request, _("They are one student now."))
        return redirect("student", class_id, student_id)
    merging.check_can_merge(keep, drop)
    context: dict[str, object] = {
        "keep": keep,
        "drop": drop,
        "clashes": merging.clashes(keep, drop),
    }
    context["self_played"] = [result.activity for result in merging.self_played(keep, drop)]
    return render_in_class(request, keep.classroom, "classroom/students/merge.html", context)


@for_teachers
def export(request: HttpRequest, viewer: Viewer, class_id: str, student_id: str) -> HttpResponse:
    student = editing.student_in(viewer, class_id, student_id)
    name = f"{slugify(student.name, allow_unicode=True) or student.id}.json"
    return JsonResponse(
        exporting.export(student),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@for_teachers
def erase(request: HttpRequest, viewer: Viewer, class_id: str, student_id: str) -> HttpResponse:
    student = editing.student_in(viewer, class_id, student_id)
    if request.method == "POST":
        erasing.erase(viewer, class_id, ids=[student.id])
        messages.success(request, _("The student is erased."))
        return redirect("students", class_id)
    context = {"student": student, "results": student.results.count()}
    return render_in_class(request, student.classroom, "classroom/students/erase.html", context)


@for_teachers
def clear_out(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    idle = erasing.never_played(classroom).order_by("joined_at", "id")
    if request.method == "POST":
        ids = posted_ids(request, "all" if "everyone" in request.POST else "students")
        count = erasing.clear_out(viewer, class_id, ids=ids)
        said = ngettext("%(count)s name is erased.", "%(count)s names are erased.", count)
        messages.success(request, said % {"count": count})
        return redirect("students", class_id)
    return render_in_class(request, classroom, "classroom/students/clear_out.html", {"idle": idle})
