from collections import Counter
from random import Random

import pytest

from common import grids
from designer.rules.awards import awards
from designer.rules.given import scattered
from designer.rules.grid import BLANK, parse_cell
from designer.rules.sheet import Play, ask, guess, rethinks
from designer.rules.theories import deciding_cells, disputed_cells, rival_theories

COLUMNS = ("ABABAB",) * 6
CHECKS = ("ABABAB", "BABABA") * 3
RINGS = ("CCCCCC", "CDDDDC", "CDAADC", "CDAADC", "CDDDDC", "CCCCCC")
CELLS = [cell for cell, _ in grids.cells(BLANK)]


def changed(grid, **marks):
    return grids.filled(grid, {parse_cell(name): mark for name, mark in marks.items()})


def found(*answers):
    return [(theory.grid, len(theory.sheets)) for theory in rival_theories(answers)]


@pytest.mark.parametrize("seed", range(5))
def test_slips_do_not_split_a_theory(seed):
    rng = Random(seed)

    def with_slips(grid):
        return grids.filled(grid, {cell: rng.choice("ABCD") for cell in rng.sample(CELLS, 2)})

    answers = [with_slips(grid) for grid in [COLUMNS] * 12 + [CHECKS] * 8 + [RINGS] * 5]
    rng.shuffle(answers)
    assert found(*answers) == [(COLUMNS, 12), (CHECKS, 8), (RINGS, 5)]


def test_two_theories_a_few_cells_apart_stay_two_in_a_large_class_that_slips():
    rng, middle = Random(1), changed(RINGS, c3="D", d3="D", c4="D", d4="D")
    answers = [
        grids.filled(
            grid, {cell: rng.choice("ABCD") for cell in rng.sample(CELLS, rng.randrange(3))}
        )
        for grid in [middle] * 90 + [RINGS] * 70 + [CHECKS] * 40
    ]
    (one, most), (other, fewer), third = found(*answers)
    assert (one, other, third) == (middle, RINGS, (CHECKS, 40))
    assert (most + fewer, abs(most - 90) <= 2) == (160, True)


def test_one_sheets_slip_is_no_rival():
    assert found(COLUMNS, COLUMNS, changed(COLUMNS, a1="C"), CHECKS) == [(COLUMNS, 3), (CHECKS, 1)]


def test_an_exception_that_many_share_is_a_theory_of_its_own():
    corner = changed(COLUMNS, f6="C")
    answers = (*[COLUMNS] * 10, *[corner] * 8, RINGS)
    assert found(*answers) == [(COLUMNS, 10), (corner, 8)]
    assert disputed_cells(rival_theories(answers)) == [parse_cell("f6")]


def test_an_unfinished_sheet_joins_the_theory_that_it_fits_unless_it_is_mostly_empty():
    most, little = (*CHECKS[:4], *BLANK[4:]), (*CHECKS[:2], *BLANK[2:])
    assert found(COLUMNS, most, CHECKS, little) == [(CHECKS, 2), (COLUMNS, 1)]
    assert found(little) == found() == []


def test_the_deciding_cells_tell_every_theory_from_every_other_and_were_seldom_asked():
    def deciding(*answers, asked=()):
        counts = Counter(map(parse_cell, asked))
        return list(map(str, deciding_cells(rival_theories(answers), counts)))

    assert deciding(COLUMNS, CHECKS, RINGS) == ["a2"]
    assert deciding(COLUMNS, CHECKS, RINGS, asked=["a2"]) == ["b2"]
    three = COLUMNS, changed(COLUMNS, a1="C", b1="C"), changed(COLUMNS, f6="C")
    assert deciding(*three, *three) == [
        "a1",
        "f6",
    ]
    assert deciding(COLUMNS) == []


def test_a_change_of_mind_needs_a_surprise_first():
    def cells(*names):
        return map(parse_cell, names)

    guessed = guess(Play(), changed(BLANK, a1="B", b1="B", c1="B"))
    held, surprised = ask(guessed, cells("b1")), ask(guessed, cells("a1"))
    for play, expected in ((held, False), (surprised, True)):
        assert rethinks(play, guess(play, changed(play.guesses, c1="A")), COLUMNS) == expected
    assert rethinks(surprised, ask(surprised, cells("b1")), COLUMNS)
    assert not rethinks(surprised, ask(surprised, cells("c1")), COLUMNS)
    assert not rethinks(surprised, guess(surprised, changed(surprised.guesses, f6="B")), COLUMNS)


def test_each_award_has_its_own_reason():
    two = Play(guesses=changed(BLANK, a1="A", b1="B"))

    def won(play, score, par=None, best=None, changed_mind=False):
        return awards(play, score, par=par, best_before=best, changed_mind=changed_mind)

    assert won(two, 2, par=2, best=2) == ["no_mistakes"]
    assert won(two, 0, par=-3) == won(Play(), 0) == []
    assert won(two, -2, best=-3, changed_mind=True) == ["personal_best", "changed_my_mind"]
    assert won(two, 2, par=1) == ["no_mistakes", "beat_the_machine"]


@pytest.mark.parametrize("count", [1, 2])
def test_scattered_cells_are_as_many_in_every_line(count):
    cells = scattered(Random(count), in_each_line=count)
    assert len(set(cells)) == 6 * count
    for lines in zip(*cells, strict=True):
        assert sorted(lines) == sorted([*range(6)] * count)
