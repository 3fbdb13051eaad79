from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom import lookups
from live.access import for_teachers
from live.viewers import Viewer


@for_teachers
def guide(request: HttpRequest, viewer: Viewer, chapter: str | None = None) -> HttpResponse:
    from classroom.guide import chapters  # Start-up need not wait for the Markdown parser.

    found = lookups.found(chapters.named(chapter or chapters.FIRST))
    context = {"chapter": found, "is_first": found.name == chapters.FIRST}
    return render(request, "classroom/guide/chapter.html", context)
