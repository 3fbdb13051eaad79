"""The moves of Disks. Columns, colours and cells are as the player who moves sees them."""

from dataclasses import dataclass
from string import ascii_lowercase

from common.grids import Cell
from common.refusals import Invalid
from common.text import say
from pattern_games.disks.board import COLOURS, SIZE
from pattern_games.engine.moves import Move, some_cells
from pattern_games.engine.stored import Json

COLUMNS = tuple(ascii_lowercase[:SIZE])


@dataclass(frozen=True)
class Drop(Move):
    kind = "drop"
    told = say("%(name)s dropped a disk")

    col: int
    colour: str

    def to_json(self) -> Json:
        return {"drop": COLUMNS[self.col], "colour": self.colour}

    @classmethod
    def from_json(cls, sent: Json) -> "Drop":
        if sent["drop"] not in COLUMNS:
            raise Invalid(say("A column is a letter from a to f."))
        if sent.get("colour") not in COLOURS:
            raise Invalid(say("A drop needs a colour: B, G, P or Y."))
        return cls(COLUMNS.index(sent["drop"]), sent["colour"])


@dataclass(frozen=True)
class Claim(Move):
    kind = "claim"
    told = say("%(name)s claimed a card")
    outdates = ends_turn = False
    can_be_stale = False  # It is judged on the board as it is now.

    card: str
    cells: tuple[Cell, ...]

    def to_json(self) -> Json:
        return {"claim": self.card, "cells": [str(cell) for cell in self.cells]}

    @classmethod
    def from_json(cls, sent: Json) -> "Claim":
        if not isinstance(sent["claim"], str):
            raise Invalid(say("A claim names a card by its id."))
        return cls(sent["claim"], some_cells(sent.get("cells"), rows=SIZE, cols=SIZE))
