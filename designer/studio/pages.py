"""The studio, and what teachers and students do with their libraries."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom import lookups
from classroom.forms import posted, refusals_on
from classroom.rendering import download, go_back, render_page
from common.refusals import Invalid
from common.text import say
from designer.models.studio import SavedPattern
from designer.patterns import files
from designer.patterns.pattern import LONGEST_TITLE, Design
from designer.studio import library, submissions
from designer.studio.audience import class_in_mind
from designer.studio.editor import DesignForm, editor_context
from designer.studio.links import linked_design, links_starter
from live.access import for_members, for_students, for_teachers
from live.viewers import Viewer


@for_members
def studio(request: HttpRequest, viewer: Viewer, pattern_id: str | None = None) -> HttpResponse:
    pattern = library.own_pattern(viewer, pattern_id) if pattern_id else None
    design = pattern.design if pattern else linked_design(viewer, request.GET)
    form = DesignForm(posted(request))
    if form.is_valid() and form.design:
        with refusals_on(form):
            return _after_saving(request, viewer, _save(viewer, pattern, form.design, form))
    ready_made = links_starter(request.GET) and not (pattern or form.design)
    editor = editor_context(
        viewer,
        form.design or design,
        choose_first=False,
        ready_made=ready_made,
        classroom=class_in_mind(request, viewer),
    )
    context = {"form": form, "pattern": pattern, "editor": editor}
    return render_page(request, "designer/studio/studio.html", context)


def _save(viewer: Viewer, pattern: SavedPattern | None, design: Design, form: DesignForm) -> str:
    if pattern is None:
        return form.once(viewer, "patterns", lambda: library.add(viewer, design).id)
    library.change(viewer, pattern.id, design)
    return pattern.id


def _after_saving(request: HttpRequest, viewer: Viewer, pattern_id: str) -> HttpResponse:
    if "play" not in request.POST:
        messages.success(request, _("Your pattern is saved."))
        return redirect("library")
    if viewer.is_teacher:
        return redirect(reverse("play-pattern", query={"pattern": pattern_id}))
    submissions.send(viewer, pattern_id)
    return redirect("library")


@for_members
@require_POST
def copy(request: HttpRequest, viewer: Viewer, pattern_id: str) -> HttpResponse:
    design = library.own_pattern(viewer, pattern_id).design
    title = _("Copy of %(title)s") % {"title": design.title} if design.title else ""
    library.add(viewer, replace(design, title=title[:LONGEST_TITLE].rstrip()))
    messages.success(request, _("The copy is first in your patterns."))
    return redirect("library")


@for_members
@require_POST
def delete(request: HttpRequest, viewer: Viewer, pattern_id: str) -> HttpResponse:
    library.delete(viewer, pattern_id)
    messages.success(request, _("The pattern is deleted."))
    return go_back(request, "library")


@for_students
@require_POST
def send(request: HttpRequest, viewer: Viewer, pattern_id: str) -> HttpResponse:
    submissions.send(viewer, pattern_id)
    return redirect("library")


@for_students
@require_POST
def take_back(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    submissions.take_back(viewer)
    return redirect("library")


@for_teachers
def play(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Asks which class, unless there is only one."""
    classes = lookups.classes_of(viewer)
    if len(classes) == 1:
        return redirect(reverse("new-round", args=[classes[0].id], query=request.GET))
    return render(request, "designer/studio/which_class.html", {"classes": classes})


@for_members
def export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The pattern that the link names, or the whole library."""
    if design := linked_design(viewer, request.GET):
        return download(files.write_patterns([design]), design.title, "json", otherwise="pattern")
    designs = [pattern.design for pattern in library.patterns_of(viewer)]
    return download(files.write_patterns(designs), "patterns", "json")


@for_members
@require_POST
def import_file(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not (upload := request.FILES.get("file")):
        raise Invalid(say("Choose a pattern file first."))
    designs = files.read_patterns(upload.read(files.LARGEST_FILE + 1))
    added = len(library.add_new(viewer, designs))
    if added:
        text = ngettext("%(count)s pattern added.", "%(count)s patterns added.", added)
        messages.success(request, text % {"count": added})
    if known := len(designs) - added:
        text = ngettext(
            "%(count)s pattern was there already.", "%(count)s patterns were there already.", known
        )
        messages.info(request, text % {"count": known})
    return redirect("library")
