"""Arithmetic that cannot run away, and that gives the answers of a school exercise book."""

import math
from typing import TypeAlias

from common.text import Text, say

Number: TypeAlias = int | float

# Below 10¹⁵ a float holds every whole number exactly.
MOST_DIGITS = 15
TOLERANCE = 1e-9


class NoAnswer(Exception):
    """A sum that cannot be worked out. Whoever catches it knows the cell and the position."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


def too_big() -> NoAnswer:
    return NoAnswer(
        say("This number is too big. Numbers can have up to %(limit)s digits.", limit=MOST_DIGITS)
    )


def settled(number: Number) -> Number:
    """Within the limit, and whole if only rounding kept it from being so, as in sqrt(3)^2."""
    if abs(number) >= 10**MOST_DIGITS:
        raise too_big()
    whole = round(number)
    return whole if abs(number - whole) < TOLERANCE else number


def compare(left: Number, right: Number) -> int:
    return 0 if abs(left - right) < TOLERANCE else 1 if left > right else -1


def divide(left: Number, right: Number) -> Number:
    if right == 0:
        raise NoAnswer(say("Nothing can be divided by zero."))
    return left / right


def divide_down(left: Number, right: Number) -> Number:
    if isinstance(left, int) and isinstance(right, int) and right:
        return left // right
    return math.floor(settled(divide(left, right)))


def remainder(left: Number, right: Number) -> Number:
    return left - right * divide_down(left, right)


def power(base: Number, exponent: Number) -> Number:
    if base == 0:
        return divide(1, 0) if exponent < 0 else int(exponent == 0)
    if base < 0 and not isinstance(exponent, int):
        raise NoAnswer(say("A number below zero can only be raised to a whole power."))
    # Judged by its logarithm, so that 9^9^9 is never worked out.
    if exponent * math.log10(abs(base)) > MOST_DIGITS:
        raise too_big()
    result: Number = base**exponent
    return result
