"""Ways to turn a cell's number into a symbol."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import accumulate, permutations
from typing import NamedTuple

import numpy as np

from common.text import Text, and_then, say, say_count
from designer.solver.ages import EXPERT, YOUNGEST
from designer.solver.clues import Ints
from designer.solver.ideas.numbers import FIBONACCI, NUMBER, PRIMES, SPAN, Kind, facts, kinds

PI = "3141592653589793238462643383279502884197"


class Reading(NamedTuple):
    table: Ints  # the symbol for each number
    weight: float
    words: Callable[[str], Text]  # given the symbols of `shown`
    shown: Sequence[int] = ()
    age: int = YOUNGEST


def _repeating(order: str) -> Text:
    return say("The symbols go %(order)s, again and again.", order=order)


def _once(order: str) -> Text:
    return say("The symbols go %(order)s.", order=order)


def _growing(order: str) -> Text:
    return say("The runs change in length: %(order)s and so on.", order=order)


def _remainder(divisor: int, order: str) -> Text:
    return say(
        "Divide by %(divisor)s, and what is left over (0, 1 …) picks from %(order)s.",
        divisor=divisor,
        order=order,
    )


def _steps(width: int, order: str) -> Text:
    return say_count(
        "The symbol changes after every %(count)s number: %(order)s.",
        "The symbol changes after every %(count)s numbers: %(order)s.",
        count=width,
        order=order,
    )


def _picks(instruction: Text, order: str) -> Text:
    return and_then(instruction, say("The answer picks from %(order)s.", order=order))


def _sorts(sorts: Sequence[Kind], order: str) -> Text:
    marks = order.split()
    sentences = [kind.gets(mark) for kind, mark in zip(sorts, marks, strict=False)]
    sentences += [say("Those that are both get %(symbol)s.", symbol=mark) for mark in marks[2:]]
    return reduce(and_then, sentences)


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
    yield Reading(NUMBER % size, 10, partial(_remainder, size), range(size), 10)
    yield Reading(NUMBER // 2 % size, 0.6, partial(_steps, 2), range(size), 12)


def number_facts(size: int) -> Iterator[Reading]:
    """What a number is like: prime, in a times table, large, or of certain digits."""
    marks, last = range(size), size - 1
    for width in (3, 4, 5, 6, 7, 8, 9, 10, 12):
        yield Reading(NUMBER // width % size, 0.15, partial(_steps, width), marks, 12)
        yield Reading(np.minimum(NUMBER // width, last), 0.05, partial(_steps, width), marks, 12)
    for divisor in range(size + 1, 12):
        rest, weight = NUMBER % divisor, 0.4 if divisor in (5, 7, 10) else 0.06
        halved = [np.clip((rest - start) // 2, 0, last) for start in (1, 0)]
        for table in (rest % size, np.minimum(rest, last), rest * size // divisor, *halved):
            yield Reading(table, weight, partial(_remainder, divisor), table[:divisor].tolist(), 14)
            weight /= 1.5
    for answers, text, weight, age in facts():
        yield Reading(answers % size, weight, partial(_picks, text), marks, age)
        for least, often in enumerate((0.5, 0.3, 0.1)):
            table = np.clip(answers - least, 0, last)
            yield Reading(table, weight * often, partial(_picks, text), marks, age)
    yield from _sorted_numbers(size)


def _sorted_numbers(size: int) -> Iterator[Reading]:
    if size == 2:
        for kind in kinds():
            yield Reading(kind.members * 1, kind.weight, partial(_sorts, [kind]), [1], kind.age)
    if size in (3, 4):
        for first, second in permutations(kinds(), 2):
            table = first.members + 2 * second.members
            yield Reading(
                np.where(table < size, table, 1),
                first.weight * second.weight / (2 if first.age == second.age else 6),
                partial(_sorts, [first, second]),
                range(1, size),
                max(first.age, second.age),
            )


def sequences(size: int) -> Iterator[Reading]:
    """Sequences that need a long path to show themselves."""

    def growing(marks: Sequence[int] | Ints, weight: float, age: int = 12) -> Reading:
        table = np.resize(marks, SPAN) % size
        return Reading(table, weight, _growing, table[:10].tolist(), age)

    def picking(numbers: Sequence[int], instruction: Text, weight: float, age: int) -> Reading:
        table = np.resize([number % size for number in numbers], SPAN)
        return Reading(table, weight, partial(_picks, instruction), range(size), age)

    runs = range(12)
    for lengths, weight, age in [
        ([n + 1 for n in runs], 7.0, 10),
        ([n + 2 for n in runs], 0.2, 12),
        ([2 * n + 1 for n in runs], 0.4, 12),
        ([2 * n + 2 for n in runs], 0.1, 12),
        ([n // 2 + 1 for n in runs], 0.4, 12),
        ([n // size + 1 for n in range(24)], 0.6, 12),
        ([n % 3 + 1 for n in range(24)], 0.4, 12),
        ([n % 2 + 1 for n in range(24)], 0.3, 12),
        ([6 - abs(5 - n) for n in range(11)], 0.2, 12),
        *((list(range(top, 0, -1)), 0.5 if top == 8 else 0.1, 12) for top in range(5, 11)),
        ([2**n for n in range(6)], 0.3, 14),
        (FIBONACCI[1:10], 0.5, 14),
        (PRIMES[:6], 0.1, 14),
    ]:
        yield growing(np.repeat(np.arange(len(lengths)), lengths), weight, age)
    yield growing([mark for n in runs for mark in range(n + 1)], 0.6)
    yield growing([mark for n in range(size) for mark in range(n + 1)], 0.6)
    yield growing([mark for n in range(9) for mark in range(n, n + size)], 0.3)
    yield growing(np.repeat(range(11), [6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]), 0.4)
    for gap in (0, 1):
        posts = [[0] * (n + gap) + [n % (size - 1) + 1] for n in runs]
        yield growing([mark for post in posts for mark in post], 0.5)
        yield growing([mark for post in posts for mark in post[::-1]], 0.3)
    fibonacci = say("Take each Fibonacci number in turn.")
    for start, weight in enumerate((0.6, 1.0, 0.2)):
        yield picking(FIBONACCI[start:], fibonacci, weight, 14)
    triangles = say("Take each triangle number in turn.")
    for start, weight in enumerate((0.6, 0.4)):
        yield picking(list(accumulate(range(start, SPAN))), triangles, weight, 14)
    yield picking([n * n for n in range(SPAN)], say("Take each square number in turn."), 0.2, 14)
    yield picking(PRIMES, say("Take each prime number in turn."), 0.2, 14)
    yield picking([int(each) for each in PI], say("Take each digit of pi in turn."), 0.4, EXPERT)
    for width in (2, 3):
        digits = [n // size**place % size for n in range(40) for place in reversed(range(width))]
        yield picking(digits, say("Count in base %(base)s.", base=size), 0.2, EXPERT)
    ones = say("Write it in binary, and count the ones.")
    yield picking(np.bitwise_count(NUMBER).tolist(), ones, 3 if size == 2 else 0.3, EXPERT)
    for width in (4, 5, 6, 7, 9):
        yield Reading(NUMBER // width % size, 1.8, partial(_steps, width), range(size), 10)
