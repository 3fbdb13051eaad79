"""Positions drawn as text, from seat 0's side."""

from functools import partial

from pattern_games.disks.game import Disks
from pattern_games.disks.state import Card, DisksState, Stand
from tests.pattern_games.engine import dice

DISKS = Disks()
send = partial(dice.send, DISKS)
view = DISKS.view


def position(drawing="", *, left="BBP", right="Y./YG", pile="GGGG", **fields):
    """The drawing gives the lowest rows. The cards are called left, right, 0, 1 and so on."""
    rows = drawing.split()
    return DisksState(
        **{"seats": 2, "turn": 0, **fields},
        board=("......",) * (6 - len(rows)) + tuple(rows),
        stands=tuple(
            Stand(Card(name, tuple(grid.split("/"))))
            for name, grid in [("left", left), ("right", right)]
        ),
        pile=tuple(Card(str(n), tuple(pile.split("/"))) for n in range(9)),
    )


def claim(card, cells):
    return {"claim": card, "cells": cells.split()}


def drop(column, colour):
    return {"drop": column, "colour": colour}
