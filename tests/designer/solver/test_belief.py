import numpy as np
import pytest

from common.grids import Cell, filled
from common.refusals import Invalid
from designer.rules.grid import BLANK
from designer.solver import believe, chained, exact, matching
from designer.solver.clues import Clues
from designer.solver.minds import mind_of
from tests.designer.solver.boards import MIRRORED, NOISE, PRIMES, STRIPES, board, drawn

EXPERT = mind_of(None)


@pytest.mark.parametrize("symbols", range(2, 7))
def test_revealed_cells_are_certain_and_hidden_ones_never_are(symbols):
    belief = believe(board("AB.... ...... ...... ...... ...... ......"), symbols)
    assert belief.probabilities.shape == (36, symbols)
    assert belief.probabilities.sum(axis=1) == pytest.approx(1)
    assert belief.probability(Cell(0, 1), "B") == 1
    assert belief.probabilities[2:].min() > 0


@pytest.mark.parametrize("weigh", [exact.weigh, matching.weigh])
def test_the_answers_to_a_question_share_out_the_evidence(weigh):
    known = board("A..B.. ...... ..C... ...... .A.... ......")
    answers = [filled(known, {Cell(5, 5): symbol}) for symbol in "ABC"]
    after = sum(weigh(Clues.read(answer, 3), EXPERT).evidence for answer in answers)
    assert after == pytest.approx(weigh(Clues.read(known, 3), EXPERT).evidence, rel=0.03)


@pytest.mark.parametrize(
    ("pattern", "symbols", "words"),
    [
        (STRIPES, 4, "Diagonal stripes. The symbols go [A] [B] [C] [D], again and again."),
        (drawn(lambda row, col: [2, 0, 1][row % 3], 3), 3, "The symbols go [C] [A] [B]"),
        (drawn(lambda row, col: (row + 1) * (col + 1), 4), 4, "row × column"),
        (MIRRORED, 4, "The right half mirrors the left half."),
        (board("AABABB BABABA BBBAAA ABABAB BAABBA AAABBB"), 2, "[A] → [B], [B] → [A]"),
        (board("ABCABC DDADDA BCBBCB ABCABC DDADDA BCBBCB"), 4, "3 wide and 3 high"),
        (board("ABBCCC CCCDDD CBBBBB BBBBBC DDDDDD AAAAAA"), 4, "picture"),
        (filled(STRIPES, {Cell(2, 1): "A"}), 4, "The rule is broken at b3."),
        (board("AABBCC AABBCC DDAABB DDAABB BBCCCC BBCCCC"), 4, "blocks 2 wide and 2 high"),
        (board("BCDAAA DBCAAA CCBAAA AAABCD AAADBC AAACCB"), 4, "Copies of one small picture"),
        (PRIMES, 2, "(numbered from 1). Prime numbers get [B]."),
        (drawn(lambda r, c: min((r + 1) * (c + 1) // 7, 2), 3), 3, "Work out: row × column."),
        (NOISE, 4, "I cannot find a rule."),
    ],
)
def test_a_whole_pattern_is_explained_in_words(pattern, symbols, words):
    assert words in str(believe(pattern, symbols).explanations[0].text)


@pytest.mark.parametrize("symbols", [2, 3, 4])
def test_sums_of_neighbours_are_solved_from_any_edges_under_any_naming(symbols):
    rng = np.random.default_rng(symbols)
    for _ in range(10):
        numbers = rng.integers(symbols, size=(6, 6))
        for row, col in np.ndindex(5, 5):
            numbers[row + 1, col + 1] = numbers[row, col + 1] + numbers[row + 1, col]
        marks = rng.permutation(symbols)[numbers.ravel() % symbols]
        places = np.sort(rng.permutation(36)[:20])
        weighed = chained.weigh(Clues(places, marks[places], symbols))
        assert (weighed.draw(20, rng).grids[:, places] == marks[places]).all()
        last = np.delete(np.arange(36), places)[0]
        answers = (
            Clues(np.append(places, last), np.append(marks[places], mark), symbols)
            for mark in range(symbols)
        )
        assert sum(chained.weigh(each).evidence for each in answers) == pytest.approx(
            weighed.evidence, rel=1e-9, abs=0
        )
        whole = chained.weigh(Clues(np.arange(36), marks, symbols))
        assert whole.evidence > 0.2 / symbols**12  # Eleven cells are free, and so is the naming.


def test_a_mirror_is_used_once_it_shows():
    known = (*MIRRORED[:3], *(row[:3] + "..." for row in MIRRORED[3:]))
    belief = believe(known, 4)
    assert belief.guess == MIRRORED
    assert belief.confidence[5][5] > 0.9


def test_every_rule_drawn_for_an_empty_sheet_can_be_put_into_words():
    for weigh in (exact.weigh, matching.weigh):
        weighed = weigh(Clues.read(BLANK, 4), EXPERT)
        draws = weighed.draw(400, np.random.default_rng(0))
        for grid, idea in zip(draws.grids, draws.ideas, strict=True):
            sentence = str(weighed.explain(idea, grid))
            assert sentence[0].isupper()
            assert sentence.endswith(".")
            assert "[F]" not in sentence


def test_the_same_clues_give_the_same_belief():
    known = board("A..... ..B... ...... ...C.. ...... .....A")
    first, second = believe(known, 4), believe(known, 4)
    assert (first.probabilities == second.probabilities).all()
    assert first.explanations == second.explanations


def test_a_symbol_outside_the_set_is_refused():
    with pytest.raises(Invalid, match="only A to C"):
        believe(STRIPES, 3)
