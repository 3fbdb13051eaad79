from random import Random

import numpy as np
import pytest

from bench.eye import __main__ as teaching
from bench.eye.sketches import sketch
from common.grids import filled
from designer.rules.grid import parse_cell
from designer.solver import believe, eye
from designer.solver.clues import Clues
from designer.solver.pictures import Pictures
from tests.designer.solver.boards import board

PLAIN, MIRROR = 0, 1
SCATTERED = board("A..B.. ...... ..C... .....B .A.... ...C..")


@pytest.mark.parametrize(
    ("known", "cell", "symbol"),
    [
        ("AAAAAA ABBBAA AB.BAA ABBBAA AAAAAA AAAACC", "c3", "B"),  # inside an object
        ("AAAAAA ABBBAA ABBBAA ABB.AA AAAAAA AAAACC", "d4", "B"),  # its last corner
        ("AAAAAA AAAABB CC.CCC AAAAAA ABAAAA AAAAAA", "c3", "C"),  # a line goes on
        ("A.A..A ..B... A..C.A .A..A. ..A... A...A.", "f6", "A"),  # the background
    ],
)
def test_it_completes_shapes(known, cell, symbol):
    chances = Pictures(Clues.read(board(known), 3)).chances(np.array([PLAIN]))[:, 0]
    row, col = parse_cell(cell)
    assert chances["ABC".index(symbol), 6 * row + col] > 0.6


def test_it_treats_every_symbol_alike():
    renamed = tuple(row.translate(str.maketrans("ABC", "CAB")) for row in SCATTERED)
    before, after = (Pictures(Clues.read(each, 3)) for each in (SCATTERED, renamed))
    assert after.evidence() == pytest.approx(before.evidence(), rel=1e-4)


def test_a_broken_symmetry_is_ruled_out():
    evidence = Pictures(Clues.read(filled(SCATTERED, {parse_cell("f1"): "B"}), 3)).evidence()
    assert evidence[PLAIN] > 0 == evidence[MIRROR]


@pytest.mark.parametrize("style", [PLAIN, MIRROR])
def test_what_it_foresees_after_a_question_is_what_it_then_sees(style):
    clues = Clues.read(SCATTERED, 3)
    asked = clues.hidden.tolist().index(7)  # b2
    foreseen = Pictures(clues).after(style)[2, asked]
    then = Pictures(Clues.read(filled(SCATTERED, {parse_cell("b2"): "C"}), 3))
    assert foreseen == pytest.approx(then.chances(np.array([style]))[:, 0, clues.hidden], abs=1e-5)


def test_the_pairs_of_a_belief_add_up_to_its_probabilities():
    belief = believe(SCATTERED, 3)
    alone = belief.pairs()[:, :, :, 0].sum(axis=2).T
    assert alone == pytest.approx(belief.probabilities[belief.clues.hidden], abs=0.005)


@pytest.mark.parametrize("symbols", range(2, 7))
def test_a_sketch_keeps_to_its_set_and_its_style(symbols):
    rng = Random(symbols)
    for groups in list(eye.STYLES) * 10:
        marks = sketch(rng, symbols, groups)
        assert 0 <= marks.min() <= marks.max() < symbols
        assert (marks == marks[groups]).all()


def test_a_correction_is_the_slope_of_the_surprise():
    rng, styles = np.random.default_rng(0), np.zeros(8, dtype=int)
    grids = np.array([sketch(Random(seed), 3, eye.STYLES[PLAIN]) for seed in range(8)])
    shown = grids, teaching.peep(rng, styles), styles, 3
    weights = {name: each.astype(float) for name, each in teaching.untaught(rng).items()}
    surprise, slopes = teaching.corrections(weights, *shown)
    for name, slope in slopes.items():
        step = 1e-6 * rng.normal(size=slope.shape)
        after, _ = teaching.corrections(weights | {name: weights[name] + step}, *shown)
        assert (after - surprise) * np.log(2) == pytest.approx((slope * step).sum(), rel=0.02)
