"""A player's sheet: asking, guessing and handing in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.refusals import Invalid
from common.text import say_count
from designer.rules.grid import BLANK, CELLS, count_empty

Question = tuple[Cell, ...]


@dataclass(frozen=True)
class Play:
    """What a player has done. It holds nothing of the pattern."""

    questions: tuple[Question, ...] = ()
    guesses: Grid = BLANK  # Always empty where a cell is revealed.
    predictions: Grid = BLANK  # The guess that stood in each cell when it was asked for.
    given: tuple[Cell, ...] = ()  # Revealed from the start.

    @property
    def asked(self) -> list[Cell]:
        return [cell for question in self.questions for cell in question]

    @property
    def seen(self) -> list[Cell]:
        return [*self.given, *self.asked]

    @property
    def filled(self) -> int:
        return CELLS - count_empty(self.guesses)

    @property
    def is_untouched(self) -> bool:
        """Whoever neither asked nor filled a cell was absent."""
        return not self.questions and self.guesses == BLANK

    @property
    def best_score_open(self) -> int:
        return CELLS - len(self.seen)


def ask(play: Play, cells: Iterable[Cell], unsaved: Mapping[Cell, str] | None = None) -> Play:
    """`unsaved` are guesses that stand in those cells on the player's screen."""
    question = tuple(sorted(set(cells).difference(play.seen)))
    if not question:
        return play
    standing = {cell: (unsaved or {}).get(cell, grids.at(play.guesses, cell)) for cell in question}
    predictions = grids.filled(play.predictions, standing)
    asked = replace(play, questions=(*play.questions, question), predictions=predictions)
    return guess(asked, play.guesses)


def guess(play: Play, grid: Grid) -> Play:
    return replace(play, guesses=grids.filled(grid, dict.fromkeys(play.seen, EMPTY)))


def hand_in(play: Play, grid: Grid, *, blanks: bool) -> Play:
    play = guess(play, grid)
    if not blanks and (empty := play.best_score_open - play.filled):
        raise Invalid(
            say_count(
                "Fill every cell before you hand in. %(count)s is still empty.",
                "Fill every cell before you hand in. %(count)s are still empty.",
                empty,
            )
        )
    return play


def revealed(play: Play, pattern: Grid) -> Grid:
    return grids.filled(BLANK, {cell: pattern[cell.row][cell.col] for cell in play.seen})


def answer(play: Play, pattern: Grid) -> Grid:
    """What the player takes the pattern to be: what they saw, and their guesses for the rest."""
    return grids.filled(play.guesses, {cell: grids.at(pattern, cell) for cell in play.seen})


def tests(play: Play, pattern: Grid) -> dict[Cell, bool]:
    """Whether each prediction held, in the order of asking."""
    predicted = ((cell, grids.at(play.predictions, cell)) for cell in play.asked)
    return {cell: mark == grids.at(pattern, cell) for cell, mark in predicted if mark != EMPTY}


def surprises(play: Play, pattern: Grid) -> list[Cell]:
    return [cell for cell, held in tests(play, pattern).items() if not held]


def rethinks(before: Play, after: Play, pattern: Grid) -> bool:
    """Whether a step follows a surprise with a guess taken back, or a prediction that holds."""
    if before.predictions == BLANK or not surprises(before, pattern):
        return False
    if after.questions != before.questions:
        return sum(tests(after, pattern).values()) > sum(tests(before, pattern).values())
    pairs = zip("".join(before.guesses), "".join(after.guesses), strict=True)
    return any(old not in (EMPTY, new) for old, new in pairs)
