from math import comb

from common.grids import EMPTY, cells
from designer.rules.grid import BLANK
from designer.solver import HandIn
from designer.solver.playing import reveal, score


def board(text):
    return tuple(text.split())


def drawn(formula, symbols):
    return tuple(
        "".join("ABCDEF"[formula(row, col) % symbols] for col in range(6)) for row in range(6)
    )


def referee(player, pattern):
    known = BLANK
    while not isinstance(move := player(known), HandIn):
        hidden = {cell for cell, mark in cells(known) if mark == EMPTY}
        assert move.cells
        assert set(move.cells) <= hidden
        known = reveal(known, pattern, move.cells)
    return score(move.grid, known, pattern)


STRIPES = drawn(lambda row, col: row + col, 4)
MIRRORED = board("ADBBDA CCAACC BDCCDB DABBAD ACDDCA BBAABB")
NOISE = board("CADBBD ABBCAC DDACBA BCDAAB ACBDCD CBADDA")
HOUSE = board("AABBAD ABBBBA BBBBBB ACCCCA ACDCCA ACDCCA")
FISH = board("AAAAAA AABBAC ABBBBC BDBBBC ABBBAC AAAAAA")
PASCAL = drawn(lambda row, col: comb(row + col, row), 3)
PRIMES = drawn(lambda row, col: 6 * row + col + 1 in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31), 2)
TIMES_TABLE = drawn(lambda row, col: (row + 1) * (col + 1), 4)
