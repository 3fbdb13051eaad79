from operator import attrgetter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from classroom import languages
from classroom.lessons.running import show_on_wall
from classroom.rendering import render_in_class
from designer.debrief import boards, coaching, leading
from designer.debrief import replay as replays
from designer.debrief.api import debrief_view
from designer.debrief.deck import SLIDES, Deck
from designer.debrief.slides import slide_of
from live.access import for_members, for_teachers
from live.viewers import Viewer

# Next and Back reach these, and the wall has no room for their buttons.
PASSED_THROUGH = ("rules", "marks")


@for_teachers
@languages.of_the_class
def debrief(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    deck = leading.deck_for(viewer, round_id)
    template = "designer/debrief/wall.html"
    return render_in_class(request, deck.round.classroom, template, _for_the_room(deck))


@for_teachers
def lead(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    """The teacher's own screen. Posting to it puts the debrief on the projector."""
    deck = leading.deck_for(viewer, round_id)
    classroom, wall = deck.round.classroom, reverse("debrief", args=[round_id])
    if request.method == "POST":
        show_on_wall(viewer, classroom.id, path=wall)
        return redirect("lead-debrief", round_id)
    follows_round = deck.round.is_lesson and reverse("round-projector", args=[round_id])
    context = _for_the_room(deck) | {
        "on_wall": classroom.wall in (wall, follows_round),
        "sheets": deck.sheets if "replay" in deck.steps and not deck.round.is_revealing else [],
        "written": sorted((sheet for sheet in deck.sheets if sheet.rule), key=attrgetter("id")),
        "picked": deck.picked,
        "replayed": deck.replayed,
        "disguised": deck.round.disguised,
    }
    return render_in_class(request, classroom, "designer/debrief/lead.html", context)


def _for_the_room(deck: Deck) -> dict[str, Any]:
    activity, places = deck.round.activity, deck.places
    return {
        "view": debrief_view(deck),
        "round_title": activity.title if activity else "",
        "revealing": deck.round.is_revealing,
        "is_lesson": deck.round.is_lesson,
        "symbol_set": deck.round.symbol_set,
        "slide": slide_of(deck),
        "slides": {name: SLIDES[name] for name in deck.steps if name not in PASSED_THROUGH},
        "at_start": deck.place == places[0],
        "at_end": deck.place == places[-1],
    }


@for_members
def replay(request: HttpRequest, viewer: Viewer, round_id: str, student_id: str) -> HttpResponse:
    sheet = replays.sheet_for(viewer, round_id, student_id)
    round, notes = sheet.round, coaching.notes_on(sheet)
    marked = boards.marked(sheet.play, round.pattern, ringed=notes.telling_cell if notes else None)
    context = {
        "round": round,
        "sheet": sheet,
        "symbol_set": round.symbol_set,
        "coaching": notes,
        "frames": replays.frames(sheet, notes),
        "marked": marked,
        "tally": boards.tally(marked),
    }
    return render_in_class(request, round.classroom, "designer/debrief/replay.html", context)
