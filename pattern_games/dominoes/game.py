"""Dominoes, fitted to the engine."""

from common.text import say
from pattern_games.dominoes import bot, rules
from pattern_games.dominoes.moves import Done, Fill, Lift
from pattern_games.dominoes.state import DominoesState
from pattern_games.dominoes.view import DominoesView, view
from pattern_games.engine import Roll, Rules

# Finding a group takes longer than placing a token, and running out of time ends one's lifting.
LIFTING_PATIENCE = 3


class Dominoes(Rules[DominoesState, DominoesView]):
    name = "dominoes"
    title = say("Dominoes")
    seats = range(2, 5)
    options = {"pay_it_forward": say("Pay It Forward"), "diagonal_lines": say("Diagonal lines")}
    move_kinds = (Roll, Fill, Lift, Done)
    state_type = DominoesState
    view_type = DominoesView
    bots = {"easy": bot.EASY, "strong": bot.STRONG}

    _deal = staticmethod(rules.deal)
    start = staticmethod(rules.start)
    _play = staticmethod(rules.play)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)

    def turn_seconds(self, state: DominoesState, clock: float) -> float:
        return clock * LIFTING_PATIENCE if state.phase == "lifting" else clock
