"""The moves of Dominoes. Every seat sees the board the same way up."""

from dataclasses import dataclass

from common.grids import Cell
from common.refusals import Invalid
from common.text import say
from pattern_games.dominoes.board import COLS, ROWS
from pattern_games.engine.moves import Move, one_cell, some_cells
from pattern_games.engine.stored import Json


@dataclass(frozen=True)
class Fill(Move):
    kind = "fill"
    told = say("%(name)s placed a token")

    cell: Cell

    def to_json(self) -> Json:
        return {"fill": str(self.cell)}

    @classmethod
    def from_json(cls, sent: Json) -> "Fill":
        return cls(one_cell(sent["fill"], rows=ROWS, cols=COLS))


@dataclass(frozen=True)
class Lift(Move):
    kind = "lift"
    told = say("%(name)s lifted a group")

    cells: tuple[Cell, ...]

    def to_json(self) -> Json:
        return {"lift": [str(cell) for cell in self.cells]}

    @classmethod
    def from_json(cls, sent: Json) -> "Lift":
        cells = some_cells(sent["lift"], rows=ROWS, cols=COLS)
        if len(cells) != 4:
            raise Invalid(say("A group has four tokens."))
        return cls(cells)


@dataclass(frozen=True)
class Done(Move):
    kind = "done"
    told = say("%(name)s was done")
    outdates = False
