"""A finished match, position by position."""

from dataclasses import replace
from typing import Any, cast

from django.utils.translation import gettext as _

from common.refusals import NotOpen
from common.text import say
from live import wire
from live.viewers import Viewer
from pattern_games.engine import Event
from pattern_games.matches import feed
from pattern_games.matches.schemas import MatchView, PlayerView, ReplayStep, ReplayView
from pattern_games.models import Match, Seat, Strength


def replay(viewer: Viewer, match_id: str) -> ReplayView:
    """The opening position and the one after each event. A player sees them from their side."""
    match = feed.match_for(viewer, match_id)
    if not match.is_finished:
        raise NotOpen(say("A match can be replayed once it is over."))
    own = next((seat.number for seat in match.table if seat.student_id == viewer.id), None)
    lines, at_the_end = match.lines(), feed.terms_view(match) | feed.people_view(match, viewer)
    states = match.rules.history(match.setup, [event for event, _by_bot in lines])
    seats = list(zip(match.table, at_the_end["players"], strict=True))
    players = [_playing(*seat, by_bot=False) for seat in seats]
    steps: list[ReplayStep] = []
    for (event, by_bot), state in zip([(None, None), *lines], states, strict=True):
        caption = _("Time is up") if event else _("The start")
        if event and event.seat is not None:
            players[event.seat] = _playing(*seats[event.seat], by_bot=by_bot)
            caption = _caption(match, event, state, feed.who_plays(players[event.seat]))
        view = feed.board_view(match, state, match.rules.replay_view(state, match.state, own))
        view |= at_the_end | {"version": len(steps)}
        if len(steps) < len(lines):
            view |= {"status": "playing", "winners": [], "drawn": False, "players": list(players)}
        steps.append(
            ReplayStep(
                view=cast(MatchView, view),
                seat=event.seat if event else None,
                kind=event.kind if event else "start",
                timed_out=bool(event and event.timed_out),
                caption=caption,
            )
        )
    return {"steps": steps}


def _playing(seat: Seat, player: PlayerView, *, by_bot: bool | None) -> PlayerView:
    """A seat as it was at one move, whoever had it in the end."""
    if seat.bot and not seat.ruling:  # A bot's from the start.
        return player
    if by_bot:  # A seat that was given back has no ruling left, and was not forfeited.
        return {
            **player,
            "bot": seat.bot or Strength.EASY,
            "ruling": seat.ruling or Seat.Ruling.VOID,
        }
    name = player["name"]
    if by_bot is None and seat.ruling:  # An early log does not say when the bot took over.
        name = _("%(name)s or their bot") % {"name": wire.isolate(name)}
    return {**player, "name": name, "bot": None, "ruling": None}


def _caption(match: Match, event: Event, after: Any, name: str) -> str:
    told = match.rules.told(match.rules.parse_move(event.move), after)
    told = say("The clock played for %(name)s") if event.timed_out else told
    return wire.translate(replace(told, values={"name": name}))
