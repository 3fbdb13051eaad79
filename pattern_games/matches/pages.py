"""The pages of one match."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom import languages
from classroom.rendering import render_in_class
from live.access import for_anyone, for_members, for_teachers
from live.feeds import not_found
from live.viewers import Viewer
from pattern_games.catalogue import GAMES
from pattern_games.engine import AnyRules
from pattern_games.matches import feed, replays, starting
from pattern_games.matches.api import MATCHES
from pattern_games.models import Match


@for_members
def match_page(request: HttpRequest, viewer: Viewer, match_id: str) -> HttpResponse:
    return _page(request, viewer, feed.match_for(viewer, match_id), "match")


@for_teachers
@languages.of_the_class
def projector(request: HttpRequest, viewer: Viewer, match_id: str) -> HttpResponse:
    return _page(request, viewer.as_projector(), feed.match_for(viewer, match_id), "projector")


@for_members
def replay(request: HttpRequest, viewer: Viewer, match_id: str) -> HttpResponse:
    match = feed.match_for(viewer, match_id)
    if not match.is_finished:
        return redirect(match)
    context = {"match": match, "replay": replays.replay(viewer, match_id)}
    return render_in_class(request, match.classroom, "pattern_games/replay.html", context)


@for_anyone
def how_to_play(request: HttpRequest, slug: str) -> HttpResponse:
    rules = offered_rules(slug)
    templates = [f"pattern_games/how_to/{name}.html" for name in (rules.name, "plain")]
    return render(request, templates, {"rules": rules})


def offered_rules(slug: str) -> AnyRules:
    """The game that an address names."""
    if slug not in GAMES:
        raise not_found()
    return starting.offered_rules(slug)


def _page(request: HttpRequest, viewer: Viewer, match: Match, template: str) -> HttpResponse:
    view = MATCHES.view(viewer, match.id)
    gave_up = [seat for seat in view["resigned"] if seat not in view["winners"]]
    context = {
        "match": match,
        "view": view,
        "seated": view["seat"] is not None,
        "winners": [feed.who_plays(view["players"][seat]) for seat in view["winners"]],
        "resigners": [view["players"][seat]["name"] for seat in gave_up],
        "askers": [view["players"][seat]["name"] for seat in view["rematch"]["wanted_by"]],
    }
    return render_in_class(request, match.classroom, f"pattern_games/{template}.html", context)
