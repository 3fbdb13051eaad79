"""What one person sees of a match: the game's own view, and who plays it on what terms."""

from collections.abc import Collection
from functools import cache
from typing import Any, cast

from django.utils.translation import gettext as _

from classroom import lookups, privacy
from common.refusals import Forbidden
from common.text import say
from live import wire
from live.viewers import Viewer
from pattern_games.engine import Json, View
from pattern_games.matches import playing, scoring, storing
from pattern_games.matches.schemas import HintView, MatchView, PlayerView, RematchView
from pattern_games.models import Match, Seat, Strength


def match_views(match_id: str, viewers: Collection[Viewer]) -> dict[Viewer, MatchView]:
    match = storing.load(match_id)
    if match is None:
        return {}

    @cache  # However many watch, their board is built once.
    def from_seat(number: int | None) -> Json:
        own = match.rules.view(match.state, number)
        return board_view(match, match.state, own) | terms_view(match)

    def view_for(viewer: Viewer) -> MatchView:
        seat = match.seat_of(viewer.id)
        board = from_seat(seat.number if seat else None)
        return cast(MatchView, board | people_view(match, viewer))

    return {viewer: view_for(viewer) for viewer in lookups.members(match.classroom_id, viewers)}


def _sight(match: Match, viewer: Viewer) -> privacy.Sight:
    return privacy.Sight(match.classroom, viewer, [seat.student_id for seat in match.table])


def people_view(match: Match, viewer: Viewer) -> Json:
    private = not _sight(match, viewer).sees_others_scores
    people = {"players": players(match, viewer), "private": private}
    return people | ({"winners": [], "drawn": False} if private else {})


def players(match: Match, viewer: Viewer) -> list[PlayerView]:
    sight = _sight(match, viewer)

    def nameless(seat: Seat) -> str:
        is_a_bots = seat.bot and not seat.ruling
        return str(Strength(seat.bot).label) if is_a_bots else _("A former student")

    def label(seat: Seat) -> privacy.Label:
        if seat.student:
            return sight.label_beside_score(seat.student)
        name = nameless(seat)
        twins = [each for each in match.table if not each.student and nameless(each) == name]
        return {"student": None, "name": f"{name} {twins.index(seat) + 1}" if twins[1:] else name}

    return [{**label(s), "bot": s.bot or None, "ruling": s.ruling or None} for s in match.table]


def who_plays(player: PlayerView) -> str:
    """A student is not named for what a bot does in their seat."""
    name = player["name"]
    return _("Bot for %(name)s") % {"name": wire.isolate(name)} if player["ruling"] else name


def board_view(match: Match, state: Any, own: View) -> Json:
    # A hint is sent only to someone who asks for it.
    view: Json = {"best": None} | _with_moments(match, own) | {"hints": match.offers_hints}
    view["wins_by_resigning"] = scoring.wins_by_resigning(match, own["seat"])
    if not match.rules.has_own_board:
        labels = [wire.translate(match.rules.label(move)) for move in own["moves"]]
        view["plain"] = {"picture": match.rules.picture(state), "labels": labels}
    return view


def terms_view(match: Match) -> Json:
    ends = None if match.turn_ends is None else match.moment(match.turn_ends).isoformat()
    terms: Json = {
        "id": match.id,
        "class_id": match.classroom_id,
        "version": match.classroom.view_version(match.version),
        "status": match.status,
        "suspended": match.is_suspended,
        "players_may_resume": match.players_may_resume,
        "abandoned": match.abandoned,
        "counts": match.counts,
        "paused_at": match.paused_at and match.paused_at.isoformat(),
        "turn_ends_at": ends,
        "rematch": RematchView(
            open=match.is_finished and match.rematch_open and not match.rematch_id,
            wanted_by=[seat.number for seat in match.table if seat.wants_rematch],
            match=match.rematch_id,
        ),
    }
    if match.status != Match.Status.PLAYING:
        terms["moves"] = []
    if outcome := scoring.outcome(match):
        terms |= {"winners": list(outcome.winners), "drawn": outcome.drawn}
    return terms


def _with_moments(match: Match, value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _with_moments(match, each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_with_moments(match, each) for each in value]
    is_moment = field in match.rules.moments and value is not None
    return match.moment(value).isoformat() if is_moment else value


def match_for(viewer: Viewer, match_id: str) -> Match:
    match = lookups.found(storing.load(match_id))
    lookups.require_member(viewer, match.classroom_id)
    return match


def hint(player: Viewer, match_id: str) -> HintView:
    """One group of the best way to lift what the player has left."""
    match = match_for(player, match_id)
    seat = playing.own_seat(player, match)
    if not match.offers_hints:
        raise Forbidden(say("This match offers no hints."))
    groups = match.rules.view(match.state, seat.number)["hints"]
    return {"cells": groups[0]["cells"] if groups else None}
