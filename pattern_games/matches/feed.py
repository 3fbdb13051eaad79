"""What one person sees of a match: the game's own view, and who plays it on what terms."""

from collections.abc import Collection
from typing import Any, Literal, NotRequired, cast

from django.utils import translation
from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from classroom import lookups, privacy
from common.refusals import Forbidden, NotOpen
from common.text import say
from live.viewers import Role, Viewer
from pattern_games.engine import Json, View
from pattern_games.matches import playing, scoring, storing
from pattern_games.models import Match, Seat, Strength

# Fields that the rules give in seconds on the match's clock. A view gives them as ISO times.
MOMENTS = {"at", "dealt_at", "open_at", "barred_until", "closes_at"}


class PlayerView(TypedDict):
    name: str
    student: str | None
    bot: str | None  # Its strength, also where it has taken over from the student.
    ruling: str | None  # After a takeover: forfeit or void.


class RematchView(TypedDict):
    open: bool
    wanted_by: list[int]
    match: str | None


class MatchView(View):
    """Each game adds further fields to these."""

    id: str
    class_id: str
    version: int
    game: str
    status: Literal["playing", "paused", "finished"]
    suspended: bool
    players_may_resume: bool
    abandoned: bool
    counts: bool
    players: list[PlayerView]
    paused_at: str | None  # While it is set, measure other times from it and not from now.
    turn_ends_at: str | None
    rematch: RematchView
    hints: bool
    best: list[Json] | None
    phase: str
    die: str | int | None
    cards: list[Any]
    board: NotRequired[list[str]]
    barred_until: NotRequired[str | None]
    closes_at: NotRequired[str | None]
    numbers: NotRequired[list[str]]
    tokens: NotRequired[list[str]]


class HintView(TypedDict):
    cells: list[str] | None


class ReplayStep(TypedDict):
    view: MatchView
    seat: int | None
    kind: str  # A move's kind, "time" when last claims ran out, or "start".
    timed_out: bool


class ReplayView(TypedDict):
    steps: list[ReplayStep]


def match_views(match_id: str, viewers: Collection[Viewer]) -> dict[Viewer, MatchView]:
    match = storing.matches().filter(id=match_id).first()
    return views_of(match, lookups.members(match.classroom_id, viewers)) if match else {}


def views_of(match: Match, viewers: Collection[Viewer]) -> dict[Viewer, MatchView]:
    by_seat: dict[int | None, Json] = {}  # However many watch, their board is built once.
    views = {}
    for viewer in viewers:
        seat = match.seat_of(viewer.id)
        number = seat.number if seat else None
        if number not in by_seat:
            by_seat[number] = _game_view(match, match.state, number) | _terms(match)
        views[viewer] = cast(MatchView, by_seat[number] | {"players": players(match, viewer)})
    return views


def players(match: Match, viewer: Viewer) -> list[PlayerView]:
    at_table = any(seat.student_id == viewer.id for seat in match.table)
    with translation.override(match.classroom.language):
        return [_player(match, seat, viewer, at_table=at_table) for seat in match.table]


def _player(match: Match, seat: Seat, viewer: Viewer, *, at_table: bool) -> PlayerView:
    label: privacy.Label
    if seat.student is None:
        name = str(Strength(seat.bot).label) if seat.bot else _("A former student")
        twins = [each for each in match.table if each.bot == seat.bot and not each.student]
        label = {"student": None, "name": f"{name} {twins.index(seat) + 1}" if twins[1:] else name}
    elif at_table:
        name = privacy.name_at_table(viewer, seat.student)
        label = {"student": seat.student.id if name == seat.student.name else None, "name": name}
    else:
        label = privacy.label(match.classroom, viewer, seat.student)
        if viewer.role is Role.PROJECTOR and match.classroom.aliases:
            # The room can see who is playing, and would learn their aliases for the term.
            label["name"] = _("Player %(number)s") % {"number": seat.number + 1}
    return {**label, "bot": seat.bot or None, "ruling": seat.ruling or None}


def _game_view(match: Match, state: Any, seat: int | None) -> Json:
    view: Json = _with_moments(match, match.rules.view(state, seat))
    # A hint is sent only to someone who asks for it.
    return {"best": None} | view | {"hints": match.offers_hints}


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
    return match.moment(value).isoformat() if field in MOMENTS and value is not None else value


def match_for(viewer: Viewer, match_id: str) -> Match:
    match = lookups.one(storing.matches().filter(id=match_id))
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
    events, terms = match.events(), _terms(match) | {"players": players(match, viewer)}
    unfinished = {"status": "playing", "winners": [], "drawn": False}
    shown_at_the_end = match.rules.view(match.state, None)["cards"]
    steps: list[ReplayStep] = []
    for event, state in zip([None, *events], match.rules.history(match.setup, events), strict=True):
        view: Json = _game_view(match, state, None) | terms | {"version": len(steps)}
        if len(steps) < len(events):
            view |= unfinished
        if None in view["cards"]:  # They are no secret now, and they explain the moves.
            view["cards"] = shown_at_the_end
        steps.append(
            ReplayStep(
                view=cast(MatchView, view),
                seat=event.seat if event else None,
                kind=event.kind if event else "start",
                timed_out=bool(event and event.timed_out),
            )
        )
    return {"steps": steps}
