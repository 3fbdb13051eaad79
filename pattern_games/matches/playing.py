"""Moves, whether a person, a bot or the clock makes them. The match's lock puts them in order."""

from classroom import lookups
from common.refusals import Forbidden, Invalid, NotOpen
from common.text import say
from live.viewers import Viewer
from live.writer import writes
from pattern_games.engine import Json
from pattern_games.matches import storing
from pattern_games.matches.starting import DICE
from pattern_games.models import Match, Seat


@writes
def move(player: Viewer, match_id: str, *, move: Json, version: int | None) -> None:
    match = storing.lock(match_id)
    play(match, own_seat(player, match).number, move, version=version)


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
        raise NotOpen(say("This match is paused."))
    rules.refuse_if_stale(move, version=version or 0, outdated_at=match.outdated_at)
    if move.can_be_stale and seat == rules.to_move(match.state) and is_out_of_time(match):
        raise NotOpen(say("Your time ran out, so this turn is played for you."))
    step = rules.apply(match.state, seat, move, now, DICE)
    storing.set_missed(match.table[seat], 0)
    storing.take_step(match, step)


def is_out_of_time(match: Match) -> bool:
    return match.turn_ends is not None and match.turn_ends <= match.now()
