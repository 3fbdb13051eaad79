"""Where the marks of a progress chart go. Places are percentages, so the chart fits any width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from classroom.models import Result

STEP = 12  # Between the ruled lines: a third of a sheet.
MOST_DOTS = 40
WIDEST_BAR = 5


@dataclass(frozen=True)
class Mark:
    result: Result
    x: float
    y: float
    bar_x: float
    bar_y: float
    bar_height: float


@dataclass(frozen=True)
class Chart:
    marks: list[Mark]
    bar_width: float
    rules: list[tuple[int, float]]

    @property
    def has_dots(self) -> bool:
        return len(self.marks) <= MOST_DOTS

    @property
    def best(self) -> int:
        return max(mark.result.score for mark in self.marks)


def chart(results: Sequence[Result]) -> Chart | None:
    """A line for the scores and bars for the cells asked, oldest first, on one scale."""
    if not results:
        return None
    values = [0, *(result.score for result in results), *(result.asked or 0 for result in results)]
    low = math.floor(min(values) / STEP) * STEP
    high = max(math.ceil(max(values) / STEP) * STEP, STEP)
    slot = 100 / len(results)
    bar_width = min(slot * 0.6, WIDEST_BAR)

    def y(value: int) -> float:
        return 100 * (high - value) / (high - low)

    def mark(x: float, result: Result) -> Mark:
        top = y(result.asked or 0)
        return Mark(result, x, y(result.score), x - bar_width / 2, top, y(0) - top)

    return Chart(
        [mark((index + 0.5) * slot, result) for index, result in enumerate(results)],
        bar_width,
        [(value, y(value)) for value in range(low, high + 1, STEP)],
    )
