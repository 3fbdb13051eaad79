"""The one step by which a bot or a made-up student plays a sheet: from its own view alone."""

from random import Random

from classroom.games import Bot
from common import grids
from designer import solver
from designer.models.rounds import Round
from designer.patterns.pattern import LONGEST_RULE
from designer.rounds import playing
from designer.rounds.feed import round_views
from designer.rules.grid import BLANK
from live import thinking, wire


def can_be_played(round: Round) -> bool:
    return round.status == Round.Status.OPEN and not round.pattern_hidden


def step(round_id: str, bot: Bot, rng: Random) -> None:
    """Ask one question, or hand in."""
    view = round_views(round_id, [bot.viewer]).get(bot.viewer)
    if not (view and view["sheet"]) or view["sheet"]["handed_in"]:
        return
    known = tuple(view["sheet"]["revealed"])
    choice = thinking.think(solver.bot_decide, known, view["symbols"], bot.strength, fork(rng))
    if isinstance(choice, solver.Ask):
        expected = {str(cell): grids.at(choice.expected or BLANK, cell) for cell in choice.cells}
        playing.ask(bot.viewer, round_id, cells=list(expected), predictions=expected)
    else:
        rule = wire.translate(choice.rule)[:LONGEST_RULE] if view["needs_rule"] else None
        playing.hand_in(bot.viewer, round_id, grid=choice.grid, rule=rule)


def fork(rng: Random) -> Random:
    """The thinking process gets a copy, so `rng` itself would give everyone the same choices."""
    return Random(rng.getrandbits(64))
