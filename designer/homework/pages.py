from datetime import datetime, time, timedelta

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import lookups
from classroom.rendering import render_in_class
from common.refusals import Invalid, NotOpen
from designer.homework import setting
from designer.homework.forms import HomeworkForm, LongerForm, TimesForm
from designer.models.rounds import Round
from designer.patterns.pattern import Design
from designer.studio.editor import editor_context, posted_design
from live import receipts, wire
from live.access import for_teachers
from live.viewers import Viewer

USUAL_LENGTH = timedelta(days=7)
USUAL_CLOSING = time(18)


@for_teachers
def new_homework(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    closes = datetime.combine(timezone.localdate(timezone=classroom.zone), USUAL_CLOSING)
    posted = request.POST if request.method == "POST" else None
    form = HomeworkForm(posted, initial={"closes": closes + USUAL_LENGTH})
    design = None
    if form.is_bound:
        with timezone.override(classroom.zone):
            form.full_clean()
        try:
            design = posted_design(request.POST)
            if form.is_valid():
                return redirect("homework", _set_once(viewer, class_id, design, form))
        except (Invalid, NotOpen) as refusal:
            form.add_error(None, wire.translate(refusal.text))
    context = {
        "form": form,
        "editor": editor_context(viewer, design),
        "reachable": bool(settings.PUBLIC_URL),
    }
    template, status = "designer/homework/new.html", 400 if form.is_bound else 200
    return render_in_class(request, classroom, template, context, status=status)


def _set_once(teacher: Viewer, class_id: str, design: Design, form: HomeworkForm) -> str:
    options = dict(form.cleaned_data)
    key = options.pop("key")

    def make() -> str:
        return setting.set_homework(teacher, class_id, design, **options).id

    return receipts.make_once(teacher, f"classes/{class_id}/homework", key, make)


@for_teachers
def homework(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    """Its times. Posting to it changes them, for the class or for one student."""
    round = setting.taught_homework(viewer, round_id)
    posted = request.POST if request.method == "POST" else None
    for_all = "closes" in request.POST
    times = TimesForm(
        posted if for_all else None,
        initial={
            "opens": timezone.make_naive(round.opens_at, round.classroom.zone),
            "closes": round.deadline and timezone.make_naive(round.deadline, round.classroom.zone),
        },
    )
    if round.status != Round.Status.SCHEDULED:
        del times.fields["opens"]
    students = list(round.classroom.students.admitted().values_list("id", "name"))
    one = LongerForm(students, None if for_all else posted)
    form = times if for_all else one
    with timezone.override(round.classroom.zone):
        form.full_clean()
    if form.is_valid():
        try:
            messages.success(request, _change(viewer, round_id, form))
        except (Invalid, NotOpen) as refusal:
            form.add_error(None, wire.translate(refusal.text))
        else:
            return redirect("homework", round_id)
    longer = round.sheets.filter(extra_seconds__gt=0).select_related("student")
    context = {
        "round": round,
        "times": times,
        "form": one,
        "longer": [(sheet, sheet.deadline(round)) for sheet in longer.order_by("student__name")],
        "reachable": bool(settings.PUBLIC_URL),
    }
    template, status = "designer/homework/times.html", 400 if form.is_bound else 200
    return render_in_class(request, round.classroom, template, context, status=status)


def _change(teacher: Viewer, round_id: str, form: TimesForm | LongerForm) -> str:
    """Answers with what to tell the teacher."""
    chosen = form.cleaned_data
    if isinstance(form, TimesForm):
        setting.change_times(teacher, round_id, **chosen)
        return _("The times are changed.")
    setting.give_longer(teacher, round_id, student_id=chosen["student"], until=chosen["until"])
    return _("Done. Scores and the solution wait for them.")


@for_teachers
@require_POST
def cancel(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    class_id = setting.taught_homework(viewer, round_id).classroom_id
    setting.cancel(viewer, round_id)
    messages.success(request, _("The homework is cancelled."))
    return redirect("class", class_id)
