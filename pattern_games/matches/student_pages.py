"""Where a student finds a match to play, to watch or to look back on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import lookups, privacy, whereabouts
from classroom.forms import posted, refusals_on
from classroom.models import Classroom
from classroom.rendering import go_back, render_in_class
from live.access import for_students
from live.viewers import Viewer
from pattern_games.matches import challenges, listing, pairing, rematches
from pattern_games.matches.forms import ChallengeForm, Choices
from pattern_games.matches.pages import offered_rules
from pattern_games.models import Invitation, Match

RECENT = 10


@for_students
def lobby(request: HttpRequest, viewer: Viewer, slug: str) -> HttpResponse:
    classroom, rules = lookups.own_seat(viewer).classroom, offered_rules(slug)
    people = _classmates(viewer, classroom)
    form = ChallengeForm(rules, people, posted(request))
    if form.is_valid():
        with refusals_on(form):
            match = challenges.challenge(viewer, form.terms(), opponents=form.seated())
            return redirect(match or request.path)
    matches = classroom.matches.filter(game=slug).order_by("-activity__started_at")
    others = matches.filter(status=Match.Status.PLAYING).exclude(seats__student=viewer.id)
    may_watch = privacy.Sight(classroom, viewer).sees_others_scores
    context = {
        "rules": rules,
        "form": form,
        "watchable": listing.listed(viewer, others) if may_watch else [],
        "own": listing.listed(viewer, matches.filter(seats__student=viewer.id), limit=RECENT),
    }
    return render_in_class(request, classroom, "pattern_games/lobby.html", context)


def _classmates(viewer: Viewer, classroom: Classroom) -> Choices:
    here = pairing.present(classroom)
    classmates = classroom.students.admitted().exclude(id=viewer.id)
    named = [(student.id, privacy.name_to_opponents(student)) for student in classmates]
    # An alias is not filed under its name.
    named.sort(key=lambda person: classroom.alphabetical(person[1]))
    groups = [
        (_("Connected"), [person for person in named if person[0] in here]),
        (_("Not connected"), [person for person in named if person[0] not in here]),
    ]
    return [group for group in groups if group[1]]


@for_students
@require_POST
def answer(request: HttpRequest, viewer: Viewer, challenge_id: str) -> HttpResponse:
    match = challenges.answer(viewer, challenge_id, reply=request.POST.get("reply", ""))
    return redirect(match) if match else go_back(request)


@for_students
@require_POST
def answer_rematch(request: HttpRequest, viewer: Viewer, match_id: str) -> HttpResponse:
    if request.POST.get("reply") != Invitation.Answer.ACCEPTED:
        rematches.decline(viewer, match_id)
        return go_back(request)
    rematches.ask(viewer, match_id)
    return redirect(
        whereabouts.here(viewer.id, viewer.class_id or "") or reverse("match", args=[match_id])
    )


@for_students
@require_POST
def take_back(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    challenges.take_back(viewer)
    return go_back(request)
