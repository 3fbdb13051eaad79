"""Rounding as it is taught at school. Python's own takes 13.25 to 13.2, but 29.75 to 29.8."""

import math
from collections.abc import Collection
from fractions import Fraction


def rounded(number: Fraction, places: int) -> float:
    """A half goes away from zero."""
    steps = math.floor(abs(number) * 10**places + Fraction(1, 2))
    return float(Fraction(steps if number >= 0 else -steps, 10**places))


def average(scores: Collection[int], places: int) -> float:
    return rounded(Fraction(sum(scores), len(scores)), places)
