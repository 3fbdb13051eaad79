"""Positions drawn as text."""

from functools import partial

from pattern_games.dominoes.game import Dominoes
from pattern_games.dominoes.state import DominoesState
from tests.pattern_games.engine import dice

DOMINOES = Dominoes()
send = partial(dice.send, DOMINOES)
view = DOMINOES.view

# Row 1 is all blanks, row 2 all ones, and so on.
NUMBERS = tuple(str(number) * 8 for number in range(7))
CARDS = (("###", "#.."), ("###", ".#."), ("##.", "#.#"), ("#.#", ".#.", ".#."))


def position(drawing="", *, seats=2, **fields):
    """The drawing gives the tokens in the topmost rows."""
    rows = drawing.split()
    defaults = {"turn": 0, "pay_it_forward": False, "diagonal_lines": False, "hints": False}
    return DominoesState(
        **defaults | fields,
        seats=seats,
        numbers=NUMBERS,
        tiling=(),
        cards=CARDS[:seats],
        placed=tuple(rows) + ("........",) * (7 - len(rows)),
    )


def lift(cells):
    return {"lift": cells.split()}
