import secrets
from collections import defaultdict
from collections.abc import Collection

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom import lookups, privacy, whereabouts
from classroom.forms import posted, posted_id, posted_ids, refusals_on
from classroom.models import Student, Team
from classroom.rendering import go_back, render_in_class
from classroom.teams import grouping, tablets
from live.access import for_tablets, for_teachers
from live.viewers import Viewer


class SizeForm(forms.Form):
    size = forms.TypedChoiceField(
        label=_("Students in each team"),
        choices=[(size, size) for size in range(2, Team.LARGEST + 1)],
        coerce=int,
        initial=3,
    )


@for_teachers
def teams(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom, form = lookups.taught_class(viewer, class_id), SizeForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            size, rng = form.cleaned_data["size"], secrets.SystemRandom()
            _say_who_stays(request, grouping.make_teams(viewer, class_id, size=size, rng=rng))
            return redirect("teams", class_id)
    members = defaultdict(list)
    for student in classroom.by_name(classroom.students.admitted()):
        members[student.team_id].append(student)
    listed = [(team, members[team.id]) for team in classroom.teams.filter(waiting=False)]
    context = {
        "form": form,
        "teams": listed,
        "alone": members[None],
        "has_teams": any(not team.is_tablet for team, _members in listed),
    }
    return render_in_class(request, classroom, "classroom/teams/teams.html", context)


@for_teachers
@require_POST
def move(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    ids = set(posted_ids(request, "students"))
    to = "new" if request.POST.get("to") == "new" else posted_id(request, "to")
    _say_who_stays(request, grouping.move(viewer, class_id, ids=ids, to=to))
    return redirect("teams", class_id)


@for_teachers
@require_POST
def disband(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    _say_who_stays(request, grouping.disband(viewer, class_id))
    return redirect("teams", class_id)


@for_teachers
@require_POST
def answer_tablets(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    tablets.let_in(viewer, class_id, ids=posted_ids(request, "let_in"))
    grouping.remove_tablets(viewer, class_id, ids=posted_ids(request, "remove"))
    return go_back(request)


@for_tablets
def tablet(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    classroom = lookups.found(lookups.CLASS.first(viewer.class_id or ""))
    if request.method == "POST":
        came, left = posted_id(request, "here"), posted_id(request, "gone")
        _say_who_stays(request, tablets.tap(viewer, came or left, here=bool(came)))
        return redirect("tablet")
    context: dict[str, object] = {}
    if not viewer.is_waiting:
        names = tablets.names(classroom, viewer)
        context = {"names": names, "seated": [each for each in names if each.is_here]}
        context["here"] = whereabouts.here(viewer.id, classroom.id)
    return render_in_class(request, classroom, "classroom/teams/tablet.html", context)


def _say_who_stays(request: HttpRequest, students: Collection[Student]) -> None:
    if students:
        text = ngettext(
            "%(names)s cannot change sheets in this round, and moves from the next.",
            "%(names)s cannot change sheets in this round, and move from the next.",
            len(students),
        )
        names = whereabouts.listed([privacy.name_to_opponents(each) for each in students])
        messages.warning(request, text % {"names": names})
