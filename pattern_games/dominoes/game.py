"""Dominoes, fitted to the engine."""

from collections.abc import Sequence

from common.grids import Grid
from common.text import say
from pattern_games.dominoes import bot, rules
from pattern_games.dominoes.moves import Done, Fill, Lift
from pattern_games.dominoes.state import DominoesState
from pattern_games.dominoes.view import DominoesView, view
from pattern_games.engine import Option, Roll, Rules

# Finding a group takes longer than placing a token, and running out of time ends one's lifting.
LIFTING_PATIENCE = 3


class Dominoes(Rules[DominoesState, DominoesView]):
    name = "dominoes"
    title = say("Dominoes")
    blurb = say("Build your secret shape. For two to four.")
    seats = range(2, 5)
    options = {
        "pay_it_forward": Option(
            say("Pay It Forward"),
            say("You may choose to roll only when the die’s number has no free space."),
        ),
        "diagonal_lines": Option(say("Diagonal lines"), say("Four in a diagonal count as a line.")),
    }
    move_kinds = (Roll, Fill, Lift, Done)
    state_type = DominoesState
    bots = {"easy": bot.EASY, "strong": bot.STRONG}
    has_hints = has_own_board = True

    _deal = staticmethod(rules.deal)
    start = staticmethod(rules.start)
    _play = staticmethod(rules.play)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)

    def scores(self, state: DominoesState) -> Sequence[int]:
        return state.scores

    def picture(self, state: DominoesState) -> Grid:
        return tuple(view(state, None)["tokens"])

    def replay_view(
        self, state: DominoesState, final: DominoesState, seat: int | None
    ) -> DominoesView:
        """The cards are no secret now, and they explain the moves."""
        return {**view(state, None), "cards": view(final, None)["cards"]}

    def turn_seconds(self, state: DominoesState, clock: float) -> float:
        return clock * LIFTING_PATIENCE if state.phase == "lifting" else clock


RULES = Dominoes()
