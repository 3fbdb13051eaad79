from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import lookups
from classroom.forms import posted, refusals_on
from classroom.rendering import render_in_class
from designer.homework import link, running
from designer.homework.forms import HomeworkForm, LongerForm, TimesForm
from designer.homework.times import usual_closing
from designer.models.rounds import Round
from designer.studio.editor import editor_context
from live.access import for_teachers
from live.viewers import Viewer

USUAL_DAYS = 7


@for_teachers
def new_homework(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    closes = usual_closing(timezone.now(), classroom.zone, days=USUAL_DAYS)
    others = [each for each in lookups.classes_of(viewer) if each != classroom]
    form = HomeworkForm(others, posted(request), initial={"closes": closes})
    if form.is_valid() and (design := form.design):
        options = {each.id: form.options_for(each) for each in (classroom, *form.also)}
        with refusals_on(form):
            made = form.once(
                viewer,
                f"classes/{class_id}/homework",
                lambda: running.set_for_each(viewer, design, options)[0].id,
            )
            return redirect("homework", made)
    context = {
        "form": form,
        "editor": editor_context(viewer, form.design, classroom=classroom),
        "reachable": bool(settings.PUBLIC_URL),
    }
    return render_in_class(request, classroom, "designer/homework/new.html", context)


@for_teachers
def homework(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    """Its times. Posting to it changes them, for the class or for one student."""
    round = running.taught_homework(viewer, round_id)
    for_all = "closes" in request.POST
    times = TimesForm(
        request.POST if for_all else None,
        initial={
            "opens": timezone.make_naive(round.opens_at, round.classroom.zone),
            "closes": round.deadline and timezone.make_naive(round.deadline, round.classroom.zone),
        },
    )
    if round.status != Round.Status.SCHEDULED:
        del times.fields["opens"]
    admitted = round.classroom.by_name(round.classroom.students.admitted())
    students = [(each.id, each.display_name) for each in admitted]
    one = LongerForm(students, None if for_all else posted(request))
    form = times if for_all else one
    if form.is_valid():
        with refusals_on(form):
            messages.success(request, _change(viewer, round_id, form))
            return redirect("homework", round_id)
    longer = list(round.sheets.filter(extra_seconds__gt=0).select_related("student"))
    longer.sort(key=lambda sheet: round.classroom.filed(sheet.student))
    context = {
        "round": round,
        "links": [
            (each, link.address_of(request, each))
            for each in (round, *running.set_alike(viewer, round))
        ],
        "times": times,
        "form": one,
        "longer": [(sheet, sheet.clock.deadline) for sheet in longer],
        "reachable": bool(settings.PUBLIC_URL),
    }
    return render_in_class(request, round.classroom, "designer/homework/times.html", context)


def _change(teacher: Viewer, round_id: str, form: TimesForm | LongerForm) -> str:
    """Answers with what to tell the teacher."""
    chosen = form.cleaned_data
    if isinstance(form, TimesForm):
        running.change_times(teacher, round_id, **chosen)
        return _("The times are changed.")
    running.give_longer(teacher, round_id, student_id=chosen["student"], until=chosen["until"])
    return _("Done. Scores and the solution wait for them.")


@for_teachers
@require_POST
def cancel(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    class_id = running.taught_homework(viewer, round_id).classroom_id
    running.cancel(viewer, round_id)
    messages.success(request, _("The homework is cancelled."))
    return redirect("class", class_id)
