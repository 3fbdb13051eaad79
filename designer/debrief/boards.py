"""Grids with something written on them, for `designer/debrief/_board.html`."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from math import ceil

from common import grids
from common.grids import EMPTY, Cell, Grid
from designer.rules.sheet import Play, Question
from designer.solver import Playthrough

HEATS = 4


@dataclass(frozen=True)
class Square:
    cell: Cell
    mark: str = ""
    state: str = ""  # shown, guessed, given, revealed, right, wrong, counted or believed
    number: int | None = None  # The question that revealed it, a count, or a percentage.
    heat: int = 0  # From 0 to HEATS.
    newest: bool = False
    predicted: str = ""  # The symbol that was expected in a revealed cell.


Board = list[Square]


def uncovered(pattern: Grid) -> Board:
    return [Square(cell, mark, "shown") for cell, mark in grids.cells(pattern)]


def theory(grid: Grid, disputed: Collection[Cell], deciding: Collection[Cell]) -> Board:
    """The cells on which the theories differ stand out."""
    return [
        Square(cell, mark, "shown" if cell in disputed else "guessed", newest=cell in deciding)
        if mark != EMPTY
        else Square(cell)
        for cell, mark in grids.cells(grid)
    ]


def heat_map(pattern: Grid, counts: Counter[Cell]) -> Board:
    most = max(counts.values(), default=1)
    return [
        Square(cell, mark, "counted", counts[cell], ceil(HEATS * counts[cell] / most))
        for cell, mark in grids.cells(pattern)
    ]


def asked_cells(plays: Collection[Play]) -> Counter[Cell]:
    return Counter(cell for play in plays for cell in play.asked)


def wrong_cells(plays: Collection[Play], pattern: Grid) -> Counter[Cell]:
    return Counter(
        square.cell for play in plays for square in marked(play, pattern) if square.state == "wrong"
    )


def after(play: Play, questions: int, pattern: Grid) -> Board:
    """What was known once so many questions were answered."""
    asked = enumerate(play.questions[:questions], 1)
    numbers = {cell: number for number, cells in asked for cell in cells}

    def square(cell: Cell, mark: str) -> Square:
        if number := numbers.get(cell):
            predicted = grids.at(play.predictions, cell).strip(EMPTY)
            newest = number == questions
            return Square(cell, mark, "revealed", number, newest=newest, predicted=predicted)
        if cell in play.given:
            return Square(cell, mark, "given")
        return Square(cell)

    return [square(cell, mark) for cell, mark in grids.cells(pattern)]


def marked(play: Play, pattern: Grid, *, ringed: Cell | None = None) -> Board:
    def mark(square: Square) -> Square:
        guess = grids.at(play.guesses, square.cell)
        if square.state or guess == EMPTY:
            return replace(square, newest=square.cell == ringed)
        right = guess == grids.at(pattern, square.cell)
        return Square(
            square.cell, guess, "right" if right else "wrong", newest=square.cell == ringed
        )

    return [mark(square) for square in after(play, len(play.questions), pattern)]


def machine_play(playthrough: Playthrough, given: Question = ()) -> Play:
    return Play(tuple((step.cell,) for step in playthrough.steps), playthrough.grid, given=given)


def believed(playthrough: Playthrough, index: int, pattern: Grid, given: Question = ()) -> Board:
    """The solver's best guesses after one of its questions, and how sure it was of each."""
    step = playthrough.steps[index]

    def guess(cell: Cell) -> Square:
        sure = step.confidence[cell.row][cell.col]
        percent = min(99, round(100 * sure))  # No hidden cell is certain.
        return Square(
            cell, grids.at(step.guess, cell), "believed", percent, int(HEATS * sure + 0.4)
        )

    known = after(machine_play(playthrough, given), index + 1, pattern)
    return [square if square.state else guess(square.cell) for square in known]


def tally(board: Board) -> Counter[str]:
    return Counter(square.state or "empty" for square in board)
