"""Writing a plan. Each change is saved as it is made."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.forms import posted, refusals_on
from classroom.rendering import render_page
from common.refusals import Invalid
from common.text import say
from designer.models.plans import SavedPlan
from designer.plans import files, library
from designer.plans.forms import AboutForm, StepForm
from designer.plans.plan import MOST_STEPS, NAMES, USUAL_STEPS, Kind, Plan, Step
from designer.studio.audience import class_in_mind
from designer.studio.editor import editor_context
from live.access import for_teachers
from live.feeds import not_found
from live.viewers import Viewer


@for_teachers
def new_plan(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AboutForm(posted(request))
    if form.is_valid():
        plan = Plan(form.cleaned_data["title"], form.cleaned_data["objective"])
        with refusals_on(form):
            return redirect("edit-plan", library.add(viewer, plan).id)
    return render_page(request, "designer/plans/new.html", {"form": form})


@for_teachers
def edit(request: HttpRequest, viewer: Viewer, plan_id: str) -> HttpResponse:
    saved = library.own_plan(viewer, plan_id)
    plan = files.from_json(saved.document)
    form = AboutForm(posted(request), initial={"title": plan.title, "objective": plan.objective})
    if form.is_valid():
        library.describe(viewer, plan_id, **form.cleaned_data)
        return redirect("edit-plan", plan_id)
    kinds = NAMES if len(plan.steps) < MOST_STEPS else {}
    context = {"saved": saved, "plan": plan, "form": form, "kinds": kinds}
    return render_page(request, "designer/plans/edit.html", context)


@for_teachers
@require_POST
def delete(request: HttpRequest, viewer: Viewer, plan_id: str) -> HttpResponse:
    library.delete(viewer, plan_id)
    messages.success(request, _("The plan is deleted."))
    return redirect("plans")


@for_teachers
def new_step(request: HttpRequest, viewer: Viewer, plan_id: str, kind: str) -> HttpResponse:
    saved = library.own_plan(viewer, plan_id)
    if kind not in list(Kind):
        raise not_found()
    usual = USUAL_STEPS[Kind(kind)]
    form = StepForm(usual.kind, posted(request), initial=asdict(usual))

    def add() -> str:
        library.add_step(viewer, plan_id, form.step())
        return plan_id

    if form.is_valid():
        with refusals_on(form):
            return redirect("edit-plan", form.once(viewer, f"plans/{plan_id}/steps", add))
    return _step_page(request, viewer, saved, usual, form)


@for_teachers
def edit_step(request: HttpRequest, viewer: Viewer, plan_id: str, number: int) -> HttpResponse:
    saved = library.own_plan(viewer, plan_id)
    steps = files.from_json(saved.document).steps
    if not 1 <= number <= len(steps):
        raise not_found()
    step = steps[number - 1]
    form = StepForm(step.kind, posted(request), initial=asdict(step) | {"seen": saved.version})
    if form.is_valid():
        with refusals_on(form):
            seen = form.cleaned_data["seen"]
            library.change_step(viewer, plan_id, number - 1, form.step(), seen=seen)
            return redirect("edit-plan", plan_id)
    if form.has_error("__all__", "stale"):  # They have been told, so saving again is meant.
        form.data = {**request.POST.dict(), "seen": saved.version}
    return _step_page(request, viewer, saved, step, form)


def _step_page(
    request: HttpRequest, teacher: Viewer, saved: SavedPlan, step: Step, form: StepForm
) -> HttpResponse:
    design = form.cleaned_data.get("pattern") if form.is_bound else step.pattern
    classroom = class_in_mind(request, teacher)
    editor = form.has_pattern and editor_context(teacher, design, classroom=classroom)
    context = {"saved": saved, "step": step, "form": form, "editor": editor}
    return render_page(request, "designer/plans/step.html", context)


@for_teachers
@require_POST
def arrange(request: HttpRequest, viewer: Viewer, plan_id: str, number: int) -> HttpResponse:
    version = library.own_plan(viewer, plan_id).version
    seen = version if request.POST.get("seen") == str(version) else 0
    match request.POST.get("change"):
        case "up" | "down" as way:
            library.move_step(viewer, plan_id, number - 1, by=-1 if way == "up" else 1, seen=seen)
        case "remove":
            library.remove_step(viewer, plan_id, number - 1, seen=seen)
        case _:
            raise Invalid(say("A step can be moved up, moved down or removed."))
    return redirect("edit-plan", plan_id)
