"""The solver plays a whole sheet, with a referee who alone sees the pattern."""

from collections.abc import Iterable

from common import grids
from common.grids import EMPTY, Cell, Grid
from designer.rules.grid import BLANK, parse_pattern
from designer.solver.answers import HandIn
from designer.solver.belief import believe
from designer.solver.decisions import choose
from designer.solver.playthrough import Playthrough, Step, rounded


def reveal(known: Grid, pattern: Grid, cells: Iterable[Cell]) -> Grid:
    return grids.filled(known, {cell: grids.at(pattern, cell) for cell in cells})


def score(guess: Grid, known: Grid, pattern: Grid) -> int:
    return sum(
        1 if grids.at(guess, cell) == grids.at(pattern, cell) else -1
        for cell, mark in grids.cells(known)
        if mark == EMPTY
    )


def play(pattern: Grid, symbols: int, given: Iterable[Cell] = ()) -> Playthrough:
    pattern = parse_pattern(pattern, symbols=symbols)
    known, steps = reveal(BLANK, pattern, given), []
    belief = believe(known, symbols)
    while not isinstance(move := choose(belief), HandIn):
        (cell,) = move.cells
        known = reveal(known, pattern, [cell])
        belief = believe(known, symbols)
        answer = grids.at(pattern, cell)
        sure, idea = rounded(belief.confidence), belief.explanations[0].text
        steps.append(Step(cell, answer, belief.guess, sure, idea))
    return Playthrough(tuple(steps), move.grid, move.rule, score(move.grid, known, pattern))
