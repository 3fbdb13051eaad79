"""Moves, whether a person, a bot or the clock makes them. The match's lock puts them in order."""

from classroom import lookups
from common.refusals import Forbidden, Invalid, NotOpen, Refusal
from common.text import say
from live.viewers import Viewer
from live.writer import writes
from pattern_games.engine import Json
from pattern_games.matches import storing
from pattern_games.matches.starting import DICE
from pattern_games.models import Match, Seat


@writes
def move(player: Viewer, match_id: str, *, move: Json, version: int | None) -> Match:
    match = storing.lock(match_id)
    play(match, own_seat(player, match).number, move, version=version)
    return match


def own_seat(player: Viewer, match: Match) -> Seat:
    lookups.require_member(player, match.classroom_id)
    if seat := match.seat_of(player.id):
        return seat
    raise Forbidden(say("You are not playing in this match."))


def play(match: Match, seat: int, sent: Json, *, version: int | None) -> None:
    rules, now = match.rules, match.now()
    move = rules.parse_move(sent)
    if version is None and move.can_be_stale:
        raise Invalid(say("Send the “version” of the view on which the move was chosen."))
    storing.require_unfinished(match)
    if match.status == Match.Status.PAUSED:
        raise NotOpen(say("Your teacher has paused this match."))
    rules.refuse_if_stale(move, version=version or 0, outdated_at=match.outdated_at)
    if move.can_be_stale and seat == rules.to_move(match.state) and _out_of_time(match, now):
        raise NotOpen(say("Your time ran out, so this turn is played for you."))
    storing.take_step(match, rules.apply(match.state, seat, move, now, DICE))


@writes
def wake(match_id: str) -> None:
    """Do whatever is due. It is harmless to call this early, or twice."""
    match = storing.lock(match_id)
    if match.status != Match.Status.PLAYING:
        return
    now = match.now()
    if (step := match.rules.advance(match.state, now)).events:
        storing.take_step(match, step)
    elif _out_of_time(match, now):
        storing.take_step(match, match.rules.time_out(match.state, now, DICE))
    elif match.bot_plan and (plan := storing.BotPlan.from_json(match.bot_plan)).at <= now:
        try:
            play(match, plan.seat, plan.move, version=match.outdated_at)
        except Refusal:  # A bot is refused as a person would be, and thinks again.
            storing.ask_bots(match)
            storing.save(match)


def _out_of_time(match: Match, now: float) -> bool:
    return match.turn_ends is not None and match.turn_ends <= now
