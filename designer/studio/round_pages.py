"""Starting a round for the whole class, with the teacher's pattern or a student's."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from classroom import lookups
from classroom.rendering import go_back, render_in_class
from common.refusals import Invalid
from designer.models.rounds import Round
from designer.rounds.starting import start_class_round
from designer.studio import submissions
from designer.studio.editor import editor_context, posted_design
from designer.studio.forms import RoundForm
from designer.studio.links import linked_design
from live import receipts, wire
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def new_round(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    form = RoundForm(request.POST if request.method == "POST" else None)
    if form.is_valid():

        def start() -> str:
            design = posted_design(request.POST)
            return start_class_round(viewer, class_id, design, **form.options()).id

        try:
            return _open_once(viewer, class_id, form, start)
        except Invalid as refusal:
            form.add_error(None, wire.translate(refusal.text))
    context = {
        "form": form,
        "editor": editor_context(viewer, linked_design(viewer, request.GET)),
        "running": _running_round(class_id),
    }
    template = "designer/studio/new_round.html"
    return render_in_class(
        request, classroom, template, context, status=400 if form.errors else 200
    )


@for_teachers
def submission(
    request: HttpRequest, viewer: Viewer, class_id: str, submission_id: str
) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    form = RoundForm(request.POST if request.method == "POST" else None)
    if form.is_valid():

        def start() -> str:
            return submissions.play(viewer, class_id, submission_id, **form.options()).id

        return _open_once(viewer, class_id, form, start)
    context = {
        "form": form,
        "submission": submissions.waiting(class_id).filter(id=submission_id).first(),
        "running": _running_round(class_id),
    }
    status = 404 if not context["submission"] else 400 if form.errors else 200
    return render_in_class(
        request, classroom, "designer/studio/submission.html", context, status=status
    )


@for_teachers
@require_POST
def decline(
    request: HttpRequest, viewer: Viewer, class_id: str, submission_id: str
) -> HttpResponse:
    submissions.decline(viewer, class_id, submission_id)
    return go_back(request)


def _open_once(
    teacher: Viewer, class_id: str, form: RoundForm, start: Callable[[], str]
) -> HttpResponse:
    route, key = f"classes/{class_id}/rounds", form.cleaned_data["key"]
    return redirect("round", receipts.make_once(teacher, route, key, start))


def _running_round(class_id: str) -> Round | None:
    return Round.objects.filter(
        classroom=class_id, mode=Round.Mode.CLASS, status__in=Round.RUNNING
    ).first()
