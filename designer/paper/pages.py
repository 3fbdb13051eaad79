"""Pages to print. One layout fits both A4 and Letter, so nobody has to choose."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom import languages
from designer.paper.forms import SHEETS_ON_A_PAGE, SheetsForm
from designer.rules.grid import BLANK, symbol_set
from designer.studio.audience import class_in_mind
from designer.studio.editor import editor_context, posted_design
from designer.studio.links import linked_design
from live.access import for_members
from live.viewers import Viewer


@for_members
def paper(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    editor = editor_context(viewer, classroom=class_in_mind(request, viewer))
    context = {"form": SheetsForm(), "editor": editor}
    return render(request, "designer/paper/paper.html", context)


@for_members
@languages.of_the_class
def sheets(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SheetsForm(request.GET)
    if not form.is_valid():
        return redirect("paper")
    chosen = form.cleaned_data
    return _printout(request, chosen["symbols"], chosen["symbol_set"], chosen["on_a_page"])


@for_members
@languages.of_the_class
def key(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A painted pattern comes by POST, which keeps it out of a shared browser's history."""
    posted = request.method == "POST"
    design = posted_design(request.POST) if posted else linked_design(viewer, request.GET)
    if design is None:
        return redirect("paper")
    return _printout(
        request, design.symbols, design.symbol_set, SHEETS_ON_A_PAGE[-1], design=design
    )


def _printout(
    request: HttpRequest, symbols: int, drawn_as: str, on_a_page: int, **more: Any
) -> HttpResponse:
    context = {
        "marks": symbol_set(symbols),
        "symbol_set": drawn_as,
        "copies": range(on_a_page),
        "blank": BLANK,
    }
    return render(request, "designer/paper/printout.html", context | more)
