"""What one person sees of a match: the game's own view, and who plays it on what terms."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import Any, cast

from django.utils.translation import gettext as _

from classroom import lookups, privacy
from common.refusals import Forbidden, NotOpen
from common.text import say
from live import wire
from live.viewers import Viewer
from pattern_games.engine import Event, Json, View
from pattern_games.matches import playing, scoring, storing
from pattern_games.matches.schemas import (
    HintView,
    MatchView,
    PlayerView,
    RematchView,
    ReplayStep,
    ReplayView,
)
from pattern_games.models import Match, Seat, Strength


def match_views(match_id: str, viewers: Collection[Viewer]) -> dict[Viewer, MatchView]:
    match = storing.load(match_id)
    if match is None:
        return {}

    @cache  # However many watch, their board is built once.
    def from_seat(number: int | None) -> Json:
        return _game_view(match, match.state, match.rules.view(match.state, number)) | _terms(match)

    def view_for(viewer: Viewer) -> MatchView:
        seat = match.seat_of(viewer.id)
        return cast(MatchView, from_seat(seat.number if seat else None) | _people(match, viewer))

    return {viewer: view_for(viewer) for viewer in lookups.members(match.classroom_id, viewers)}


def _sight(match: Match, viewer: Viewer) -> privacy.Sight:
    return privacy.Sight(match.classroom, viewer, [seat.student_id for seat in match.table])


def _people(match: Match, viewer: Viewer) -> Json:
    private = not _sight(match, viewer).sees_others_scores
    people = {"players": players(match, viewer), "private": private}
    return people | ({"winners": [], "drawn": False} if private else {})


def players(match: Match, viewer: Viewer) -> list[PlayerView]:
    sight = _sight(match, viewer)

    def label(seat: Seat) -> privacy.Label:
        if seat.student:
            return sight.label_beside_score(seat.student)
        name = str(Strength(seat.bot).label) if seat.bot else _("A former student")
        twins = [each for each in match.table if each.bot == seat.bot and not each.student]
        return {"student": None, "name": f"{name} {twins.index(seat) + 1}" if twins[1:] else name}

    return [{**label(s), "bot": s.bot or None, "ruling": s.ruling or None} for s in match.table]


def _game_view(match: Match, state: Any, own: View) -> Json:
    # A hint is sent only to someone who asks for it.
    view: Json = {"best": None} | _with_moments(match, own) | {"hints": match.offers_hints}
    if not match.rules.has_own_board:
        labels = [wire.translate(match.rules.label(move)) for move in own["moves"]]
        view["plain"] = {"picture": match.rules.picture(state), "labels": labels}
    return view


def _terms(match: Match) -> Json:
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


def replay(viewer: Viewer, match_id: str) -> ReplayView:
    """The opening position and the one after each event, as a spectator sees them."""
    match = match_for(viewer, match_id)
    if not match.is_finished:
        raise NotOpen(say("A match can be replayed once it is over."))
    events, terms = match.events(), _terms(match) | _people(match, viewer)
    unfinished = {"status": "playing", "winners": [], "drawn": False}
    steps: list[ReplayStep] = []
    for event, state in zip([None, *events], match.rules.history(match.setup, events), strict=True):
        view = _game_view(match, state, match.rules.replay_view(state, match.state))
        view |= terms | {"version": len(steps)} | (unfinished if len(steps) < len(events) else {})
        steps.append(
            ReplayStep(
                view=cast(MatchView, view),
                seat=event.seat if event else None,
                kind=event.kind if event else "start",
                timed_out=bool(event and event.timed_out),
                caption=_caption(match, event, terms["players"]),
            )
        )
    return {"steps": steps}


def _caption(match: Match, event: Event | None, seats: list[PlayerView]) -> str:
    if event is None or event.seat is None:
        return _("Time is up") if event else _("The start")
    told = match.rules.parse_move(event.move).told
    told = say("The clock played for %(name)s") if event.timed_out else told
    return wire.translate(replace(told, values={"name": seats[event.seat]["name"]}))
