"""What can be said of a number: what it is like, and what kind it is."""

from collections.abc import Callable
from functools import cache, partial
from math import isqrt, prod
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.solver.ages import EXPERT
from designer.solver.clues import Flags, Ints

# Numbers are read modulo this, which every size of set divides.
SPAN = 240
NUMBER = np.arange(SPAN)
PRIMES = [n for n in range(2, SPAN) if all(n % d for d in range(2, n))]
FIBONACCI = [0, 1]
while len(FIBONACCI) < SPAN:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


class Fact(NamedTuple):
    answers: Ints  # for each number
    text: Text
    weight: float
    age: int


class Kind(NamedTuple):
    members: Flags
    gets: Callable[[str], Text]  # given the symbol that its members get
    weight: float
    age: int


def _digits(number: int) -> list[int]:
    return [int(digit) for digit in str(number)]


def _prime_factors(number: int) -> list[int]:
    least = next((prime for prime in PRIMES if number > 1 and number % prime == 0), None)
    return [least, *_prime_factors(number // least)] if least else []


def _hailstones(number: int) -> int:
    return 1 + _hailstones(3 * number + 1 if number % 2 else number // 2) if number > 1 else 0


def _roman_length(number: int) -> int:
    return sum((0, 1, 2, 3, 2, 1, 2, 3, 4, 2)[digit] for digit in _digits(number))


def _each(answer: Callable[[int], int]) -> Ints:
    return np.array([answer(number) for number in range(SPAN)])


@cache
def facts() -> list[Fact]:
    tens, ones = NUMBER // 10 % 10, NUMBER % 10
    factors = [_prime_factors(number) for number in range(SPAN)]
    divisors = (NUMBER[:, None] % NUMBER[1:] == 0).sum(axis=1)
    smallest = _each(lambda n: PRIMES.index(factors[n][0]) + 1 if factors[n] else 0)
    return [
        Fact(_each(lambda n: sum(_digits(n))), say("Add up the number’s digits."), 0.8, 12),
        Fact(_each(lambda n: prod(_digits(n))), say("Multiply the number’s digits."), 0.25, 14),
        Fact(np.maximum(tens, ones), say("Take the number’s largest digit."), 0.15, 14),
        Fact(abs(tens - ones), say("Take the gap between the number’s digits."), 0.15, 14),
        Fact(np.sign(ones - tens) + 1, say("Compare the ones digit with the tens."), 0.15, 14),
        Fact(_each(isqrt), say("Take the whole part of the number’s square root."), 0.25, 14),
        Fact(divisors, say("Count the number’s factors."), 0.5, 14),
        Fact(_each(lambda n: len(factors[n])), say("Count the primes that make it."), 0.4, 14),
        Fact(smallest, say("Find the smallest prime that goes into it."), 0.3, 14),
        Fact(_each(lambda n: factors[n].count(2)), say("Count how often it halves."), 0.5, 14),
        Fact(np.bitwise_count(NUMBER), say("Write it in binary, and count the ones."), 0.7, 14),
        Fact(np.frexp(NUMBER)[1], say("Write it in binary, and count the digits."), 0.15, 14),
        Fact(_each(_roman_length), say("Count the letters of its Roman numeral."), 0.15, EXPERT),
        Fact(
            _each(_hailstones),
            say("Halve it if even, or triple it and add 1. Count the steps down to 1."),
            0.1,
            EXPERT,
        ),
    ]


def _times_table(number: int, symbol: str) -> Text:
    return say(
        "Numbers in the %(number)s times table get %(symbol)s.", number=number, symbol=symbol
    )


@cache
def kinds() -> list[Kind]:
    triangles = NUMBER * (NUMBER + 1) // 2
    special: list[tuple[Ints | list[int], Callable[[str], Text], float, int]] = [
        (PRIMES, lambda mark: say("Prime numbers get %(symbol)s.", symbol=mark), 1.5, 14),
        (NUMBER**2, lambda mark: say("Square numbers get %(symbol)s.", symbol=mark), 0.7, 12),
        (triangles, lambda mark: say("Triangle numbers get %(symbol)s.", symbol=mark), 0.5, 14),
        (
            FIBONACCI[:14],
            lambda mark: say("Fibonacci numbers get %(symbol)s.", symbol=mark),
            0.4,
            14,
        ),
    ]
    tables = {2: 0.4, 3: 0.7, 4: 0.4, 5: 0.7, 6: 0.15, 7: 0.4}
    special += [(NUMBER * n, partial(_times_table, n), often, 10) for n, often in tables.items()]
    return [Kind(np.isin(NUMBER, these), gets, often, age) for these, gets, often, age in special]
