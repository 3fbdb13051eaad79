"""Grids with something written on them, for `designer/debrief/_board.html`."""

from collections import Counter
from collections.abc import Collection, Sequence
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
    state: str = ""  # shown, revealed, right, wrong, counted or believed
    number: int | None = None  # The question that revealed it, a count, or a percentage.
    heat: int = 0  # From 0 to HEATS.
    newest: bool = False
    better: bool = False


Board = list[Square]


def uncovered(pattern: Grid) -> Board:
    return [Square(cell, mark, "shown") for cell, mark in grids.cells(pattern)]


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


def after(questions: Sequence[Question], pattern: Grid, *, better: Cell | None = None) -> Board:
    """What was known once the last of `questions` was answered."""
    numbers = {cell: number for number, cells in enumerate(questions, 1) for cell in cells}
    return [
        Square(cell, mark, "revealed", numbers[cell], newest=numbers[cell] == len(questions))
        if cell in numbers
        else Square(cell, better=cell == better)
        for cell, mark in grids.cells(pattern)
    ]


def marked(play: Play, pattern: Grid) -> Board:
    def mark(square: Square) -> Square:
        guess = grids.at(play.guesses, square.cell)
        if square.state or guess == EMPTY:
            return replace(square, newest=False)
        right = guess == grids.at(pattern, square.cell)
        return Square(square.cell, guess, "right" if right else "wrong")

    return [mark(square) for square in after(play.questions, pattern)]


def machine_play(playthrough: Playthrough) -> Play:
    return Play(tuple((step.cell,) for step in playthrough.steps), playthrough.grid)


def believed(playthrough: Playthrough, index: int, pattern: Grid) -> Board:
    """The solver's best guesses after one of its questions, and how sure it was of each."""
    step = playthrough.steps[index]

    def guess(cell: Cell) -> Square:
        sure = step.confidence[cell.row][cell.col]
        percent = min(99, round(100 * sure))  # No hidden cell is certain.
        return Square(
            cell, grids.at(step.guess, cell), "believed", percent, int(HEATS * sure + 0.4)
        )

    known = after(machine_play(playthrough).questions[: index + 1], pattern)
    return [square if square.state else guess(square.cell) for square in known]


def tally(board: Board) -> Counter[str]:
    return Counter(square.state or "empty" for square in board)
