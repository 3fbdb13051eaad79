import re

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import addresses, games, languages, lookups, privacy, whereabouts
from classroom.forms import NewClassForm, posted
from classroom.lessons import running
from classroom.models import Activity, Classroom, Student
from classroom.rendering import go_back, render_in_class, render_page
from common.refusals import Invalid
from common.text import say
from live.access import for_teachers
from live.prepared import Prepared
from live.viewers import Viewer

# The Lesson page is fetched again as students join, in every class at once.
_RECENT = Prepared(
    lambda id: Activity.objects.filter(
        classroom=id, state=Activity.State.OVER, whole_class=True
    ).order_by("-ended_at")[:5]
)


@for_teachers
def classes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = NewClassForm(posted(request), label=_("Name of the class"))
    if form.is_valid():
        zone = request.POST.get("time_zone", "UTC")
        language = languages.for_a_new_class(request, viewer)
        made = running.make_class(viewer, **form.cleaned_data, time_zone=zone, language=language)
        return redirect(made)
    size = Count("students", filter=Q(students__status=Student.Status.ADMITTED))
    taught = languages.by_name(Classroom.objects.filter(teachers=viewer.id).annotate(size=size))
    context = {
        "form": form,
        "classes": [each for each in taught if not each.archived],
        "archived": [each for each in taught if each.archived],
        "games": games.offered(),
        "has_sample": any(each.sample for each in taught),
        "has_own": not all(each.sample for each in taught),
    }
    return render_page(request, "classroom/lessons/classes.html", context)


@for_teachers
def lesson(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    address = addresses.for_students(request)
    context = {
        "address": address,
        "unreachable": addresses.is_this_computer(address),
        "students": classroom.by_name(lookups.ADMITTED.all(class_id)),
        "games": games.offered(),
        "current": whereabouts.OF_THE_CLASS.all(class_id),
        "recent": _RECENT.all(class_id),
    }
    return render_in_class(request, classroom, "classroom/lessons/lesson.html", context)


@for_teachers
@languages.of_the_class
def projector(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    if classroom.wall and "join" not in request.GET:
        return redirect(classroom.wall)
    joined = list(classroom.students.admitted().filter(arrived=True).order_by("-joined_at"))
    context = {
        "unreachable": addresses.is_this_computer(addresses.for_students(request)),
        "joined": len(joined),
        "names": privacy.Sight(classroom, viewer.as_projector()).roll(joined),
    }
    return render_in_class(request, classroom, "classroom/lessons/projector.html", context)


@for_teachers
@require_POST
def wall(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    path = request.POST.get("path", "")
    on_this_site = re.fullmatch(r"(/[\w-]+)+/(\?[\w=&-]*)?", path[:200], re.ASCII)
    if path and not (on_this_site and is_valid_path(path.partition("?")[0]) and len(path) <= 200):
        raise Invalid(say("The projector cannot show that page."))
    running.show_on_wall(viewer, class_id, path=path)
    return go_back(request)


@for_teachers
@require_POST
def end_lesson(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    running.end_lesson(viewer, class_id)
    messages.success(request, _("The lesson is over. Shared devices are signed out."))
    return redirect("class", class_id)
