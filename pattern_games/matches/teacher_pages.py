"""Setting a class's matches up, and following them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom import games, lookups, whereabouts
from classroom.forms import posted, refusals_on
from classroom.rendering import go_back, render_in_class
from classroom.whereabouts import Others
from common.refusals import Invalid
from common.text import say
from live.access import for_teachers
from live.viewers import Viewer
from pattern_games.catalogue import GAMES
from pattern_games.matches import challenges, listing, overview, pairing, starting
from pattern_games.matches.forms import OneMatchForm, PairingForm
from pattern_games.matches.pages import offered_rules
from pattern_games.models import Match, Strength

RECENT = 20


@for_teachers
def matches(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    view = overview.OVERVIEWS.view(viewer, class_id)
    going = listing.listed(viewer, overview.unfinished(class_id).order_by("activity__started_at"))
    over = classroom.matches.filter(status=Match.Status.FINISHED).order_by("-activity__ended_at")
    current = [each for each in going if not each.match.is_suspended]
    context = {
        "view": view,
        "games": [game for game in games.offered() if game.slug in GAMES],
        "current": current,
        "statuses": {each.match.status for each in current},
        "suspended": [each for each in going if each.match.is_suspended],
        "finished": listing.listed(viewer, over, limit=RECENT),
    }
    return render_in_class(request, classroom, "pattern_games/overview.html", context)


@for_teachers
def new_matches(request: HttpRequest, viewer: Viewer, class_id: str, slug: str) -> HttpResponse:
    classroom, rules = lookups.taught_class(viewer, class_id), offered_rules(slug)
    form = PairingForm(rules, posted(request))
    students = classroom.by_name(classroom.students.admitted())
    ticked = None
    if "by_hand" in request.POST:
        ticked = set(request.POST.getlist("students")) & {student.id for student in students}
    if form.is_valid():
        with refusals_on(form):
            _pair(viewer, class_id, form, ticked)
            return redirect("matches", class_id)
    context = {
        "rules": rules,
        "form": form,
        "students": students,
        "ticked": pairing.present(classroom) if ticked is None else ticked,
        "busy": pairing.busy(classroom),
    }
    return render_in_class(request, classroom, "pattern_games/pair.html", context)


def _pair(teacher: Viewer, class_id: str, form: PairingForm, students: set[str] | None) -> None:
    if students is not None and not students:
        raise Invalid(say("Tick the students who will play."))
    pairing.pair_class(
        teacher,
        class_id,
        form.terms(),
        students=students,
        size=form.cleaned_data.get("size") or form.rules.seats[0],
        bot=Strength(form.cleaned_data["bot"] or Strength.EASY),
        others=Others.for_form(form.data),
    )


@for_teachers
def new_match(request: HttpRequest, viewer: Viewer, class_id: str, slug: str) -> HttpResponse:
    classroom, rules = lookups.taught_class(viewer, class_id), offered_rules(slug)
    students = classroom.by_name(classroom.students.admitted())
    people = [(student.id, student.display_name) for student in students]
    form = OneMatchForm(rules, people, posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect(
                starting.start_match(
                    viewer,
                    class_id,
                    form.terms(),
                    players=form.seated(),
                    others=Others.for_form(form.data),
                )
            )
    context = {"rules": rules, "form": form}
    return render_in_class(request, classroom, "pattern_games/new.html", context)


@for_teachers
@require_POST
def resume_suspended(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    which, others = overview.Which(suspended=True), Others.for_form(request.POST)
    resumed = overview.resume(viewer, class_id, which, others)
    if not resumed and others is not Others.ASK:
        messages.info(request, _("No match is suspended any more."))
    elif waiting := [match for match in resumed if not resumed[match]]:
        playing = {student for match in resumed if resumed[match] for student in match.players()}
        shared = {s.student for match in waiting for s in match.table if s.student_id in playing}
        text = ngettext(
            "%(count)s match stays suspended, as nobody can play two at once: %(names)s.",
            "%(count)s matches stay suspended, as nobody can play two at once: %(names)s.",
            len(waiting),
        )
        names = whereabouts.listed(sorted(map(str, shared)))
        messages.warning(request, text % {"count": len(waiting), "names": names})
    return redirect("matches", class_id)


@for_teachers
@require_POST
def free_play(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    allowed = request.POST.get("allowed") == "yes"
    challenges.allow(viewer, class_id, allowed=allowed)
    messages.success(request, _("Free play is on.") if allowed else _("Free play is off."))
    return go_back(request)
