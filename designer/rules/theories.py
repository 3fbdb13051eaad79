"""A class's rival theories: its most common answers, with those that nearly agree grouped."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations

from common import grids
from common.grids import EMPTY, Cell, Grid
from designer.rules.grid import BLANK, CELLS, SIZE, SYMBOLS, count_empty

MOST_THEORIES = 3
# A sheet holds the nearest theory, unless it differs from it in more cells than this.
FURTHEST = 6
# The search starts from the most crowded places, with each of these radii in turn.
RADII = (6, 3, 1, 0)
MOST_TRIED = 60  # As the middle of a group, the commonest answers first.
# One that differs from a larger in no more cells than this is a slip, unless several hold it.
A_SLIP = 3
# Those must be a quarter as many as hold the larger, as a third theory's must be of the second's.
SUPPORT = 4


@dataclass(frozen=True)
class Theory:
    grid: Grid  # In each cell, what most of its sheets hold.
    sheets: tuple[int, ...]  # Places among the answers.


@lru_cache(maxsize=32)  # Every phone asks at once.
def rival_theories(answers: tuple[Grid, ...]) -> tuple[Theory, ...]:
    """The few grids that leave the fewest cells of the answers unexplained, most widely held
    first. An answer that is mostly empty holds no theory."""
    full = {at: each for at, each in enumerate(answers) if count_empty(each) <= CELLS // 2}
    if not full:
        return ()
    tried = (_settled(_crowded(list(full.values()), radius), full) for radius in RADII)
    best = min(tried, key=lambda theories: _unexplained(theories, full))
    if best[2:] and len(best[2].sheets) * SUPPORT < len(best[1].sheets):
        best = _held([theory.grid for theory in best[:2]], full)
    return tuple(best)


def disputed_cells(theories: Sequence[Theory]) -> list[Cell]:
    return [cell for cell, _ in grids.cells(BLANK) if _pairs_told_apart(theories, cell)]


def deciding_cells(theories: Sequence[Theory], asked: Counter[Cell]) -> list[Cell]:
    """A few that together tell each theory from each other. Of cells that do so equally well,
    the one that was `asked` for least: that is the test which the class left out."""
    splits = {cell: _pairs_told_apart(theories, cell) for cell in disputed_cells(theories)}
    left, deciding = set().union(*splits.values()), []
    while left:
        deciding.append(max(splits, key=lambda cell: (len(splits[cell] & left), -asked[cell])))
        left -= splits[deciding[-1]]
    return sorted(deciding)


def _pairs_told_apart(theories: Sequence[Theory], cell: Cell) -> set[tuple[int, int]]:
    marks = enumerate(grids.at(theory.grid, cell) for theory in theories)
    return {
        (one, other)
        for (one, mark), (other, rival) in combinations(marks, 2)
        if mark != rival and EMPTY not in (mark, rival)
    }


@lru_cache(maxsize=2048)
def _as_bits(answer: Grid) -> int:
    """A bit for each symbol in each cell, so that two sheets are compared in one step."""
    marks = enumerate("".join(answer))
    return sum(1 << at * len(SYMBOLS) + SYMBOLS.index(mark) for at, mark in marks if mark != EMPTY)


def _distance(answer: Grid, theory: Grid) -> int:
    """A cell that the answer leaves empty is no difference."""
    return (_as_bits(answer) & ~_as_bits(theory)).bit_count()


def _crowded(answers: Sequence[Grid], radius: int) -> list[Grid]:
    """Again and again, what the most crowded group of those that are left agrees on."""
    left, centres = [(_as_bits(each), each) for each in answers], list[Grid]()
    while left and len(centres) < MOST_THEORIES:
        candidates = [bits for bits, _ in Counter(bits for bits, _ in left).most_common(MOST_TRIED)]
        groups = (
            [each for each in left if (each[0] & ~bits).bit_count() <= radius]
            for bits in candidates
        )
        group = max(groups, key=len)
        centres.append(_consensus([answer for _, answer in group]))
        taken = set(group)
        left = [each for each in left if each not in taken]
    return centres


def _held(theories: Sequence[Grid], answers: Mapping[int, Grid]) -> list[Theory]:
    holders: dict[Grid, list[int]] = {theory: [] for theory in theories}
    for place, answer in answers.items():
        nearest = min(holders, key=partial(_distance, answer))
        if _distance(answer, nearest) <= FURTHEST:
            holders[nearest].append(place)
    held = (Theory(grid, tuple(places)) for grid, places in holders.items() if places)
    return sorted(held, key=lambda theory: -len(theory.sheets))


def _settled(centres: Sequence[Grid], answers: Mapping[int, Grid]) -> list[Theory]:
    """Each becomes what its holders agree on, which evens their slips out."""
    groups = ([answers[place] for place in each.sheets] for each in _held(centres, answers))
    theories = _held([_consensus(group) for group in groups] or centres, answers)
    apart = [each for at, each in enumerate(theories) if not _is_slip(each, theories[:at])]
    return _held([each.grid for each in apart] or centres, answers)


def _is_slip(theory: Theory, larger: Sequence[Theory]) -> bool:
    support = len(theory.sheets)
    near = (each for each in larger if _distance(theory.grid, each.grid) <= A_SLIP)
    return any(support == 1 or support * SUPPORT < len(each.sheets) for each in near)


def _unexplained(theories: Sequence[Theory], answers: Mapping[int, Grid]) -> int:
    near = [_distance(answers[place], each.grid) for each in theories for place in each.sheets]
    return sum(near) + (FURTHEST + 1) * (len(answers) - len(near))


def _consensus(answers: Sequence[Grid]) -> Grid:
    def commonest(marks: tuple[str, ...]) -> str:
        votes = Counter(sorted(mark for mark in marks if mark != EMPTY))
        return votes.most_common(1)[0][0] if votes else EMPTY

    by_cell = zip(*map("".join, answers), strict=True)
    return grids.from_marks([commonest(marks) for marks in by_cell], cols=SIZE)
