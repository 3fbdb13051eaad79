"""The owner's page of teachers. It counts their classes and shows nothing of them."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import addresses, languages
from classroom.accounts import links, managing
from classroom.forms import posted_id
from classroom.models import Link, Teacher
from common.refusals import Invalid
from common.text import say
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def teachers(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    owner = managing.owner(viewer)
    invitations = Link.objects.filter(
        purpose=Link.Purpose.INVITATION, expires_at__gt=timezone.now()
    )
    context: dict[str, object] = {
        "teachers": languages.by_name(Teacher.objects.annotate(size=Count("classes"))),
        "invitations": invitations,
    }
    address = addresses.for_students(request)
    match request.POST.get("action"):
        case None:
            pass
        case "invite":
            context["invitation"] = address + links.make_link(
                Link.Purpose.INVITATION, teacher=owner
            )
        case "password":
            teacher = managing.colleague(viewer, posted_id(request, "teacher"))
            context |= {"forgetful": teacher, "reset": address + links.password_path(teacher)}
        case "cancel":
            links.cancel(invitations)
            messages.success(request, _("The invitations no longer work."))
            return redirect("teachers")
        case action:
            _change(managing.colleague(viewer, posted_id(request, "teacher")), action)
            messages.success(request, _("Saved."))
            return redirect("teachers")
    return render(request, "classroom/accounts/teachers.html", context)


def _change(teacher: Teacher, action: str) -> None:
    match action:
        case "owner":
            managing.make_owner(teacher)
        case "lock":
            managing.lock_out(teacher)
        case "delete":
            managing.delete_teacher(teacher)
        case _:
            raise Invalid(say("That request cannot be read."))
