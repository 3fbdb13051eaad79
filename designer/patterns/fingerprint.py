"""Recognise a pattern however it is turned, mirrored or given other symbols."""

from hashlib import sha256

from common.grids import Grid, mirrored, turned
from designer.rules.grid import SYMBOLS

FINGERPRINT_LENGTH = 16


def fingerprint(grid: Grid) -> str:
    """Hexadecimal digits that never change between releases, so that they can be stored.

    A simple pattern can be found from its fingerprint by trial: keep both equally secret.
    """
    forms = []
    for _ in range(4):
        grid = turned(grid)
        forms += [_renamed(grid), _renamed(mirrored(grid))]
    return sha256(min(forms).encode()).hexdigest()[:FINGERPRINT_LENGTH]


def _renamed(grid: Grid) -> str:
    """In reading order, with the symbols lettered as they first appear."""
    marks = "".join(grid)
    met = "".join(dict.fromkeys(marks))
    return marks.translate(str.maketrans(met, SYMBOLS[: len(met)]))
