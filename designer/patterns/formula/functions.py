"""The functions that a formula can call."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from common.text import Text, say
from designer.patterns.formula.numbers import NoAnswer, Number, power, remainder, settled

LARGEST_PRIME_TEST = 1_000_000


@dataclass(frozen=True)
class Function:
    name: str
    usage: str
    help: Text
    apply: Callable[..., Number]
    takes: int = 1
    or_more: bool = False


def _whole(number: Number) -> int:
    if not isinstance(number, int):
        raise NoAnswer(say("This needs a whole number, not %(number)s.", number=f"{number:.10g}"))
    return number


def _counting(number: Number) -> int:
    if number < 0:
        raise NoAnswer(say("This needs 0 or more, not %(number)s.", number=f"{number:.10g}"))
    return _whole(number)


def _sqrt(number: Number) -> Number:
    if number < 0:
        raise NoAnswer(say("A number below zero has no square root."))
    return math.sqrt(number)


def _prime(number: Number) -> bool:
    if number > LARGEST_PRIME_TEST:
        raise NoAnswer(say("prime can test numbers up to a million."))
    if not isinstance(number, int) or number < 2:
        return False
    return all(number % factor for factor in range(2, math.isqrt(number) + 1))


def _square(number: Number) -> bool:
    return isinstance(number, int) and number >= 0 and math.isqrt(number) ** 2 == number


def _fib(place: Number) -> Number:
    this: Number = 0
    before: Number = 1
    for _ in range(_counting(place)):  # `settled` stops this within 75 steps.
        this, before = settled(this + before), this
    return this


def _choose(among: Number, picked: Number) -> Number:
    among, picked = _counting(among), _counting(picked)
    ways = int(picked <= among)
    for step in range(min(picked, among - picked)):  # The count doubles or more: 50 steps at most.
        ways = int(settled(ways * (among - step) // (step + 1)))
    return ways


def _pick(place: Number, *choices: Number) -> Number:
    return choices[(math.floor(place) - 1) % len(choices)]


_ALL = (
    Function("abs", "abs(row - col)", say("The number without its minus sign."), abs),
    Function("min", "min(row, col)", say("The smallest of the numbers."), min, 2, or_more=True),
    Function("max", "max(row, col)", say("The largest of the numbers."), max, 2, or_more=True),
    Function("floor", "floor(col / 2)", say("Rounds down to a whole number."), math.floor),
    Function("ceil", "ceil(col / 2)", say("Rounds up to a whole number."), math.ceil),
    Function(
        "round",
        "round(col / 3)",
        say("Rounds to the nearest whole number. A half goes up."),
        lambda number: math.floor(settled(number + 0.5)),
    ),
    Function("mod", "mod(n, 5)", say("What is left over after dividing."), remainder, 2),
    Function("pow", "pow(col, row)", say("Raise to a power."), power, 2),
    Function("sqrt", "sqrt(row * col)", say("The square root."), _sqrt),
    Function(
        "even", "even(row + col)", say("1 if the number is even, else 0."), lambda n: n % 2 == 0
    ),
    Function("odd", "odd(row * col)", say("1 if the number is odd, else 0."), lambda n: n % 2 == 1),
    Function("prime", "prime(n)", say("1 if the number is prime, else 0."), _prime),
    Function("square", "square(n)", say("1 if it is a square number, else 0."), _square),
    Function(
        "gcd",
        "gcd(row, col)",
        say("The biggest number that divides both."),
        lambda one, other: math.gcd(_whole(one), _whole(other)),
        2,
    ),
    Function(
        "digitsum",
        "digitsum(row * col)",
        say("Adds up the digits: 24 gives 6."),
        lambda number: sum(map(int, str(abs(_whole(number))))),
    ),
    Function("fib", "fib(n)", say("That place in Fibonacci’s list: 1, 1, 2, 3, 5, 8 …"), _fib),
    Function(
        "choose",
        "choose(row, col)",
        say("Pascal’s triangle: choose(5, 2) counts the ways to pick 2 things from 5."),
        _choose,
        2,
    ),
    Function(
        "pick",
        "pick(col, A, B, B)",
        say("Counts along the list that follows the first number, starting again at its end."),
        _pick,
        2,
        or_more=True,
    ),
)
FUNCTIONS = {function.name: function for function in _ALL}
