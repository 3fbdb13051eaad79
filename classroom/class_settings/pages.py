from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import addresses, codes, languages, lookups
from classroom.accounts import links
from classroom.accounts.managing import own_account
from classroom.class_settings import deleting, editing
from classroom.class_settings.forms import SettingsForm
from classroom.forms import posted, posted_id
from classroom.models import Classroom, Link
from classroom.rendering import render_in_class
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def class_settings(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    form = SettingsForm(classroom, posted(request))
    if not form.is_valid():
        return _page(request, classroom, form=form)
    editing.change(viewer, class_id, form.changes)
    languages.speak_to(viewer, [class_id])  # It may have a new one.
    messages.success(request, _("Saved."))
    return redirect("class-settings", class_id)


def _page(request: HttpRequest, classroom: Classroom, **given: object) -> HttpResponse:
    context = {
        "form": SettingsForm(classroom),
        "teachers": languages.by_name(classroom.teachers.all()),
        "invitations": _invitations(classroom).count(),
        **given,
    }
    template = "classroom/class_settings/settings.html"
    return render_in_class(request, classroom, template, context)


def _invitations(classroom: Classroom) -> QuerySet[Link]:
    return classroom.links.filter(purpose=Link.Purpose.INVITATION, expires_at__gt=timezone.now())


@for_teachers
@require_POST
def new_code(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    editing.new_code(viewer, class_id)
    messages.success(request, _("The class has a new code. Personal codes still work."))
    return redirect("class-settings", class_id)


@for_teachers
def invite(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    if request.method != "POST":
        return redirect("class-settings", class_id)
    if "cancel" in request.POST:
        links.cancel(_invitations(classroom))
        messages.success(request, _("The invitations no longer work."))
        return redirect("class-settings", class_id)
    inviter = own_account(viewer)
    path = links.make_link(Link.Purpose.INVITATION, teacher=inviter, classroom=classroom)
    return _page(request, classroom, invitation=addresses.for_students(request) + path)


@for_teachers
@require_POST
def remove_teacher(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    leaving = posted_id(request, "teacher")
    editing.remove_teacher(viewer, class_id, teacher_id=leaving)
    return redirect("classes") if leaving == viewer.id else redirect("class-settings", class_id)


@for_teachers
@require_POST
def archive(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    archived = "bring-back" not in request.POST
    editing.set_archived(viewer, class_id, archived=archived)
    messages.success(request, _("The class is archived.") if archived else _("The class is back."))
    return redirect("classes") if archived else redirect("class", class_id)


@for_teachers
def delete(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    refused = request.method == "POST"
    if refused and codes.as_typed(request.POST.get("code", "")) == classroom.code:
        deleting.delete_class(viewer, class_id)
        messages.success(request, _("The class is deleted."))
        return redirect("classes")
    context = {"size": classroom.students.enrolled().count(), "refused": refused}
    template = "classroom/class_settings/delete.html"
    return render_in_class(request, classroom, template, context, status=400 if refused else 200)
