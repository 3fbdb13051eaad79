"""Sharing a class out between tables."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

T = TypeVar("T")

SMALLEST = 3
USUAL = 4
LARGEST = 6


def split(people: Sequence[T], *, size: int = USUAL) -> list[list[T]]:
    """As even as can be. A larger table needs more rounds, so none is over `size` if it can be
    helped. Fewer than three people make one table, which needs bots."""
    count = min(ceil(len(people) / size), max(1, len(people) // SMALLEST))
    return [list(people[first::count]) for first in range(count)]
