"""The solver plays a whole sheet, with a referee who alone sees the pattern."""

from collections.abc import Iterable
from math import log2

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.text import say
from designer.rules.grid import BLANK, CELLS, parse_pattern
from designer.solver.ages import STAGES, YOUNGEST, level_of
from designer.solver.answers import Ask, Difficulty, HandIn, Moves
from designer.solver.belief import believe
from designer.solver.decisions import choose, decide
from designer.solver.playthrough import Playthrough, Step, rounded

# A guessable grid is 2**5 times likelier under the solver's ideas than by chance. At most one
# random grid in 2**5 can be.
NOISE_BITS = 5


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


def _estimate(pattern: Grid, symbols: int, age: int) -> int:
    known = BLANK
    while isinstance(move := choose(believe(known, symbols, age)), Ask):
        known = reveal(known, pattern, move.cells)
    return score(move.grid, known, pattern)


def estimates(pattern: Grid, symbols: int) -> dict[int, int]:
    """The pupil's score at each of `STAGES`."""
    pattern = parse_pattern(pattern, symbols=symbols)
    return {age: _estimate(pattern, symbols, age) for age in STAGES}


def difficulty(
    pattern: Grid, symbols: int, recalled: Moves | None = None, age: int = YOUNGEST
) -> Difficulty:
    """`recalled` is the `moves` of an earlier answer for as many symbols, and only saves time."""
    pattern = parse_pattern(pattern, symbols=symbols)
    known, recalled = BLANK, recalled or {}
    moves: dict[Grid, Ask | HandIn] = {}
    while True:
        move = moves[known] = recalled.get(known) or decide(known, symbols)
        if isinstance(move, HandIn):
            break
        known = reveal(known, pattern, move.cells)
    par = score(move.grid, known, pattern)
    # A lucky par does not make noise guessable: the whole grid must show some order too.
    guessable = par > 0 and _bits_of_order(pattern, symbols) >= NOISE_BITS
    estimate = _estimate(pattern, symbols, age) if guessable else 0
    rule = move.rule if guessable else say("I cannot find a rule.")
    return Difficulty(level_of(estimate), estimate, par, guessable, rule, moves)


def _bits_of_order(pattern: Grid, symbols: int) -> float:
    return log2(believe(pattern, symbols).evidence) + CELLS * log2(symbols)
