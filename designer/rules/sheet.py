"""A player's sheet: asking, guessing and handing in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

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

    @property
    def asked(self) -> list[Cell]:
        return [cell for question in self.questions for cell in question]

    @property
    def filled(self) -> int:
        return CELLS - count_empty(self.guesses)

    @property
    def is_untouched(self) -> bool:
        """Whoever neither asked nor filled a cell was absent."""
        return not self.questions and self.guesses == BLANK

    @property
    def best_score_open(self) -> int:
        return CELLS - len(self.asked)


def ask(play: Play, cells: Iterable[Cell]) -> Play:
    question = tuple(sorted(set(cells).difference(play.asked)))
    if not question:
        return play
    return guess(replace(play, questions=(*play.questions, question)), play.guesses)


def guess(play: Play, grid: Grid) -> Play:
    return replace(play, guesses=grids.filled(grid, dict.fromkeys(play.asked, EMPTY)))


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
    return _revealed(play.questions, tuple(pattern))


@lru_cache(maxsize=2048)  # Each change to a round shows every sheet again.
def _revealed(questions: tuple[Question, ...], pattern: Grid) -> Grid:
    return grids.filled(BLANK, {cell: grids.at(pattern, cell) for cell in Play(questions).asked})
