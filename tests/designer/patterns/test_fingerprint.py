from hashlib import sha256

from common.grids import Cell, filled, mirrored, turned
from designer.patterns.fingerprint import fingerprint

LOPSIDED = ("AABCDD", "ABBCDA", "CCCABD", "DABCAA", "BBBBCA", "ACDDAB")


def test_turns_mirrors_and_other_symbols_keep_the_fingerprint():
    renamed = tuple(row.translate(str.maketrans("ABCD", "FAEB")) for row in LOPSIDED)
    copies = [
        turned(grid, quarters) for grid in (renamed, mirrored(renamed)) for quarters in range(4)
    ]
    assert len(set(copies)) == 8
    assert set(map(fingerprint, copies)) == {fingerprint(LOPSIDED)}


def test_one_other_cell_changes_it():
    assert fingerprint(filled(LOPSIDED, {Cell(2, 2): "A"})) != fingerprint(LOPSIDED)


def test_stored_fingerprints_stay_valid():
    stripes = ("CDCDCD",) * 6
    assert fingerprint(stripes) == sha256(b"AAAAAABBBBBB" * 3).hexdigest()[:16]
