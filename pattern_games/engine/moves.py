"""The moves that all games have, and the parts from which each game reads its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from common.grids import Cell, parse_cell
from common.refusals import Invalid
from common.text import Text, say
from pattern_games.engine.stored import Json


@dataclass(frozen=True)
class Move:
    """A well-formed move, which may still be illegal. As it stands it is `{kind: true}`."""

    kind: ClassVar[str]
    told: ClassVar[Text] = say("%(name)s moved")  # In a replay.
    can_be_stale: ClassVar[bool] = True
    outdates: ClassVar[bool] = True  # Moves that were chosen before it are stale.
    ends_turn: ClassVar[bool] = True  # The turn clock starts again, whoever is next.

    def to_json(self) -> Json:
        return {self.kind: True}

    @classmethod
    def from_json(cls, sent: Json) -> "Move":
        if sent[cls.kind] is not True:
            raise Invalid(say("“%(kind)s” must be true.", kind=cls.kind))
        return cls()


@dataclass(frozen=True)
class Roll(Move):
    kind = "roll"
    told = say("%(name)s rolled")
    ends_turn = False


@dataclass(frozen=True)
class Resign(Move):
    kind = "resign"
    told = say("%(name)s resigned")
    can_be_stale = outdates = ends_turn = False


# Throws the die, for a number from 1 to 6.
Throw: TypeAlias = Callable[[], int]


def parse_move(sent: object, kinds: tuple[type[Move], ...]) -> Move:
    if isinstance(sent, Mapping):
        named = [move for move in kinds if move.kind in sent]
        if len(named) == 1:
            return named[0].from_json(dict(sent))
    names = ", ".join(move.kind for move in kinds)
    raise Invalid(say("A move has exactly one of these fields: %(names)s.", names=names))


def one_cell(sent: object, *, rows: int, cols: int) -> Cell:
    if not isinstance(sent, str):
        raise Invalid(say("A cell is a letter and a number, such as “b3”."))
    return parse_cell(sent, rows=rows, cols=cols)


def some_cells(sent: object, *, rows: int, cols: int) -> tuple[Cell, ...]:
    """Different cells, in reading order."""
    if not isinstance(sent, list) or not 1 <= len(sent) <= rows * cols:
        raise Invalid(say("Give a list of 1 to %(most)s cells.", most=rows * cols))
    found = {one_cell(name, rows=rows, cols=cols) for name in sent}
    if len(found) < len(sent):
        raise Invalid(say("Name each cell only once."))
    return tuple(sorted(found))
