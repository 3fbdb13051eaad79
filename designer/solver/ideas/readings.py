"""Ways to turn a cell's number into a symbol."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.solver.clues import Ints

# Numbers are read modulo this, which every size of set divides.
SPAN = 240
NUMBER = np.arange(SPAN)
PRIMES = [n for n in range(2, SPAN) if all(n % d for d in range(2, n))]
FIBONACCI = [0, 1]
while len(FIBONACCI) < SPAN:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])
PI = "3141592653589793238462643383279502884197"


class Reading(NamedTuple):
    table: Ints  # the symbol for each number
    weight: float
    words: Callable[[str], Text]  # given the symbols of `shown`
    shown: Sequence[int] = ()


def _repeating(order: str) -> Text:
    return say("the symbols go %(order)s, again and again", order=order)


def _once(order: str) -> Text:
    return say("the symbols go %(order)s", order=order)


def _growing(order: str) -> Text:
    return say("the runs change in length, %(order)s and so on", order=order)


def _remainder(divisor: int, order: str) -> Text:
    return say(
        "divide by %(divisor)s, and what is left over (0, 1 …) picks from %(order)s",
        divisor=divisor,
        order=order,
    )


def _steps(width: int, order: str) -> Text:
    return say("the symbol changes every %(width)s numbers, %(order)s", width=width, order=order)


def _marks(which: Text, order: str) -> Text:
    return say("%(which)s get %(symbol)s", which=which, symbol=order)


def _picks(what: Text, order: str) -> Text:
    return say("%(what)s picks from %(order)s", what=what, order=order)


def _word(word: Sequence[int], weight: float) -> Reading:
    return Reading(np.resize(word, SPAN), weight, _repeating, word)


def turns(size: int) -> Iterator[Reading]:
    """Short words, repeated, that use `size` symbols."""
    plain = list(range(size))
    yield _word(plain, 10)
    words = [
        ([mark for mark in plain for _ in range(2)], 2.0),
        ([mark for mark in plain for _ in range(3)], 0.8),
        (plain + plain[-2:0:-1], 1.2),
        (plain + plain[::-1], 0.4),
        ([mark for mark in plain for _ in range(mark + 1)], 0.5),
        ([mark for other in plain[1:] for mark in (0, other)], 0.6),
        ([mark for other in plain[1:] for mark in (0, 0, other)], 0.3),
        *((plain[: twice + 1] + plain[twice:], 0.8 / (twice + 1)) for twice in plain),
    ]
    for word, weight in words:
        yield _word(word, weight)
        for start in range(1, len(word)):
            yield _word(word[start:] + word[:start], weight / 2 / len(word))


def levels(size: int) -> Iterator[Reading]:
    """One symbol after another as the number grows, the last for all the rest."""
    for width, start, weight in [(1, 0, 1.5), (1, 1, 0.3), (2, 0, 0.5), (2, 1, 0.2), (3, 0, 0.4)]:
        table = np.clip((NUMBER - start) // width, 0, size - 1)
        yield Reading(table, weight, _once, range(size))


def remainders(size: int) -> Iterator[Reading]:
    yield Reading(NUMBER % size, 10, partial(_remainder, size), range(size))
    yield Reading(NUMBER // 2 % size, 0.6, partial(_steps, 2), range(size))


def _special() -> list[tuple[Ints, Text, float]]:
    return [
        (np.array(PRIMES), say("prime numbers"), 1.5),
        (NUMBER**2, say("square numbers"), 0.6),
        (NUMBER * (NUMBER + 1) // 2, say("triangle numbers"), 0.5),
        (np.array(FIBONACCI[:14]), say("Fibonacci numbers"), 0.4),
        *(
            (NUMBER * n, say("numbers in the %(number)s times table", number=n), 0.4)
            for n in (2, 3, 4, 5, 7)
        ),
    ]


def number_facts(size: int) -> Iterator[Reading]:
    """What a number is like: prime, in a times table, large, or of certain digits."""
    for width in (3, 4, 5, 6, 7, 8, 9, 10, 12):
        yield Reading(NUMBER // width % size, 0.15, partial(_steps, width), range(size))
        top = np.minimum(NUMBER // width, size - 1)
        yield Reading(top, 0.05, partial(_steps, width), range(size))
    for divisor in range(size + 1, 12):
        rest, weight = NUMBER % divisor, 0.4 if divisor in (5, 7, 10) else 0.06
        for table in (rest % size, np.minimum(rest, size - 1), rest * size // divisor):
            yield Reading(table, weight, partial(_remainder, divisor), table[:divisor].tolist())
            weight /= 2
    divides = NUMBER[:, None] % NUMBER[1:] == 0
    twos = sum(NUMBER % 2**power == 0 for power in range(1, 8))
    factors = sum(
        NUMBER % p**power == 0 for p in PRIMES for power in range(1, 8) if p**power < SPAN
    )
    for values, what, weight in [
        (NUMBER // 100 + NUMBER // 10 % 10 + NUMBER % 10, say("the sum of the digits"), 0.6),
        (np.bitwise_count(NUMBER), say("the number of ones in binary"), 0.7),
        (divides.sum(axis=1), say("how many numbers divide it"), 0.3),
        (np.asarray(twos), say("how often it can be halved"), 0.4),
        (np.asarray(factors), say("how many primes multiply to make it"), 0.2),
        (np.frexp(NUMBER)[1], say("its length in binary"), 0.1),
    ]:
        yield Reading(values % size, weight, partial(_picks, what), range(size))
        yield Reading(np.minimum(values, size - 1), weight / 2, partial(_picks, what), range(size))
    yield from _sorted_numbers(size)


def _sorted_numbers(size: int) -> Iterator[Reading]:
    special = [(np.isin(NUMBER, numbers), text, weight) for numbers, text, weight in _special()]
    for first, text, weight in special:
        if size == 2:
            yield Reading(first * 1, weight, partial(_marks, text), [1])
        for second, other, also in special:
            if size in (3, 4) and other is not text:
                table = first + 2 * second if size == 4 else np.where(first, 1, 2 * second)
                what = say("being one of the %(these)s or the %(those)s", these=text, those=other)
                yield Reading(table, weight * also / 5, partial(_picks, what), range(size))
    if size == 4:
        what = say("being in the 3 or the 5 times table")
        fizz_buzz = (NUMBER % 3 == 0) + 2 * (NUMBER % 5 == 0)
        yield Reading(fizz_buzz, 0.8, partial(_picks, what), range(size))


def sequences(size: int) -> Iterator[Reading]:
    """Sequences that need a long path to show themselves."""

    def growing(marks: Sequence[int] | Ints, weight: float) -> Reading:
        table = np.resize(marks, SPAN) % size
        return Reading(table, weight, _growing, table[:10].tolist())

    runs = range(12)
    for lengths, weight in [
        ([n + 1 for n in runs], 4.0),
        ([n + 2 for n in runs], 0.2),
        ([2 * n + 1 for n in runs], 0.4),
        ([2 * n + 2 for n in runs], 0.1),
        ([n // 2 + 1 for n in runs], 0.4),
        ([n // size + 1 for n in range(24)], 0.8),
        ([n % 3 + 1 for n in range(24)], 0.4),
        ([n % 2 + 1 for n in range(24)], 0.3),
        ([8 - n for n in range(8)], 0.4),
        ([2**n for n in range(6)], 0.3),
        (FIBONACCI[1:10], 0.5),
        (PRIMES[:6], 0.1),
    ]:
        yield growing(np.repeat(np.arange(len(lengths)), lengths), weight)
    yield growing([mark for n in runs for mark in range(n + 1)], 0.6)
    yield growing([mark for n in range(size) for mark in range(n + 1)], 0.6)
    yield growing([mark for n in range(9) for mark in range(n, n + size)], 0.3)
    yield growing(np.repeat(range(11), [6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]), 0.4)
    for gap in (0, 1):
        posts = [[0] * (n + gap) + [n % (size - 1) + 1] for n in runs]
        yield growing([mark for post in posts for mark in post], 0.5)
        yield growing([mark for post in posts for mark in post[::-1]], 0.3)
    for numbers, what, weight in [
        (FIBONACCI, say("each Fibonacci number in turn"), 0.8),
        (FIBONACCI[1:], say("each Fibonacci number in turn"), 1.0),
        (FIBONACCI[2:], say("each Fibonacci number in turn"), 0.2),
        (list(accumulate(range(SPAN))), say("each triangle number in turn"), 0.8),
        (list(accumulate(range(1, SPAN))), say("each triangle number in turn"), 0.4),
        ([n * n for n in range(SPAN)], say("each square number in turn"), 0.2),
        (PRIMES, say("each prime number in turn"), 0.2),
        ([int(digit) for digit in PI], say("each digit of pi in turn"), 0.3),
    ]:
        table = np.resize([number % size for number in numbers], SPAN)
        yield Reading(table, weight, partial(_picks, what), range(size))
    for width in (2, 3):
        digits = [n // size**place % size for n in range(40) for place in reversed(range(width))]
        what = say("counting with only %(size)s digits", size=size)
        yield Reading(np.resize(digits, SPAN), 0.2, partial(_picks, what), range(size))
    what = say("the number of ones when the step is written in binary")
    yield Reading(
        np.bitwise_count(NUMBER) % size, 3 if size == 2 else 0.3, partial(_picks, what), range(size)
    )
    for width in (4, 5, 7, 9):
        yield Reading(NUMBER // width % size, 0.6, partial(_steps, width), range(size))
