"""Finding, reading, printing and exchanging plans, and giving one to classes."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom.forms import posted, refusals_on
from classroom.rendering import download, render_page
from common.refusals import Invalid
from common.text import say
from designer.patterns.pattern import LONGEST_TITLE
from designer.plans import course, files, library
from designer.plans.forms import GiveForm
from designer.plans.shipped import SHIPPED, UNITS
from designer.plans.shipped.writing import CREDIT
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def plans(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "own": [(each.id, files.from_json(each.document)) for each in library.plans_of(viewer)],
        "units": [
            (unit, [(each.slug, each.as_plan(translation)) for each in unit.plans])
            for unit in UNITS
        ],
        "credit": CREDIT,
    }
    return render(request, "designer/plans/plans.html", context)


@for_teachers
def plan(request: HttpRequest, viewer: Viewer, source: str) -> HttpResponse:
    """Posting to it gives it to classes."""
    shown, rest = library.named(viewer, source), _rest_of_unit(source)
    form = GiveForm(viewer, posted(request), has_rest=bool(rest))
    if form.is_valid():
        with refusals_on(form):
            sources = [source, *rest] if form.cleaned_data.get("rest") else [source]
            first, *others = course.give(viewer, sources, set(form.cleaned_data["classes"]))
            if not others:
                return redirect(first)
            count = len(others) + 1
            text = ngettext("%(count)s class has it.", "%(count)s classes have it.", count)
            messages.success(request, text % {"count": count})
            return redirect("classes")
    context = {"plan": shown, "source": source, "is_own": source not in SHIPPED, "form": form}
    return render_page(request, "designer/plans/plan.html", context)


def _rest_of_unit(source: str) -> list[str]:
    units = ([each.slug for each in unit.plans] for unit in UNITS)
    return next((slugs[slugs.index(source) + 1 :] for slugs in units if source in slugs), [])


@for_teachers
@require_POST
def copy(request: HttpRequest, viewer: Viewer, source: str) -> HttpResponse:
    original = library.named(viewer, source)
    title = (_("Copy of %(title)s") % {"title": original.title})[:LONGEST_TITLE].rstrip()
    credit = original.credit
    if source in SHIPPED:
        credit = _("Adapted from a model-authored lesson")
    saved = library.add(viewer, replace(original, title=title, credit=credit))
    return redirect("edit-plan", saved.id)


@for_teachers
def export(request: HttpRequest, viewer: Viewer, source: str) -> HttpResponse:
    shown = library.named(viewer, source)
    return download(files.write_plan(shown), shown.title, "json", otherwise="plan")


@for_teachers
@require_POST
def import_file(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not (upload := request.FILES.get("file")):
        raise Invalid(say("Choose a plan file first."))
    saved = library.add(viewer, files.read_plan(upload.read(files.LARGEST_FILE + 1)))
    messages.success(request, _("It is among your plans."))
    return redirect(saved)
