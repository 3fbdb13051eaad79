"""Starting a round for the whole class, with the teacher's pattern or a student's."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from classroom import lookups
from classroom.forms import posted, refusals_on
from classroom.rendering import go_back, render_in_class
from designer.models.rounds import Round
from designer.rounds.starting import start_class_round
from designer.studio import submissions
from designer.studio.editor import editor_context
from designer.studio.forms import NewRoundForm, RoundForm
from designer.studio.links import linked_design, links_starter
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def new_round(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    form = NewRoundForm(classroom, posted(request))
    if form.is_valid() and form.design:
        with refusals_on(form):
            start = partial(start_class_round, viewer, class_id, form.design)
            return _start_once(viewer, class_id, form, start)
    design = form.design or linked_design(viewer, request.GET)
    ready_made = links_starter(request.GET) and not form.design
    editor = editor_context(viewer, design, ready_made=ready_made, classroom=classroom)
    context = {"form": form, "editor": editor}
    return render_in_class(request, classroom, "designer/studio/new_round.html", context)


@for_teachers
def submission(
    request: HttpRequest, viewer: Viewer, class_id: str, submission_id: str
) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    form = RoundForm(classroom, posted(request))
    if form.is_valid():
        with refusals_on(form):
            start = partial(submissions.play, viewer, class_id, submission_id)
            return _start_once(viewer, class_id, form, start)
    waiting = submissions.waiting(class_id).filter(id=submission_id).first()
    template, context = "designer/studio/submission.html", {"form": form, "submission": waiting}
    return render_in_class(
        request, classroom, template, context, status=200 if waiting or form.errors else 404
    )


@for_teachers
@require_POST
def decline(
    request: HttpRequest, viewer: Viewer, class_id: str, submission_id: str
) -> HttpResponse:
    submissions.decline(viewer, class_id, submission_id)
    return go_back(request)


def _start_once(
    teacher: Viewer, class_id: str, form: RoundForm, start: Callable[..., Round]
) -> HttpResponse:
    route = f"classes/{class_id}/rounds"
    return redirect("round", form.once(teacher, route, lambda: start(**form.options()).id))
