"""How a sample class's made-up students play a match: as a bot would, from their own view."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random

from classroom.games import Bot, Move
from classroom.models import Activity
from live import thinking
from pattern_games.engine import Event
from pattern_games.matches import playing, storing
from pattern_games.models import Match, Strength

BOTS = {1: Strength.EASY, 2: Strength.STRONG, 3: Strength.STRONG}


def moves_due(activity: Activity, stand_ins: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    for match in storing.matches().filter(id=activity.id, status=Match.Status.PLAYING):
        if players := [stand_ins[each] for each in sorted(match.players() & stand_ins.keys())]:
            yield partial(_move_if_due, match, players)


def _move_if_due(match: Match, players: list[Bot]) -> None:
    """No plan is stored: a position always gives the same one, timed from the move before it."""
    last = match.log.filter(number=match.logged - 1).first()
    since = Event.from_json(last.event).at if last else 0.0
    plans = []
    for player in players:
        seat = playing.own_seat(player.viewer, match).number
        bot, view = match.rules.bots[BOTS[player.strength]], match.rules.view(match.state, seat)
        if plan := thinking.think(bot, view, since, Random(f"{match.id} {match.logged} {seat}")):
            plans.append((plan, player))
    due = [(plan, player) for plan, player in plans if since + plan.delay <= match.now()]
    if due:
        plan, player = min(due, key=lambda each: each[0].delay)
        playing.move(player.viewer, match.id, move=plan.move, version=match.outdated_at)
