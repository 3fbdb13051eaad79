"""Where the marks of a progress chart go. Places are percentages, so the chart fits any width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from classroom.models import Result

STEP = 12  # Between the ruled lines: a third of a sheet.
MOST_STEPS = 6  # Past this the lines are further apart, so that their labels stay legible.
MOST_DOTS = 40
WIDEST_BAR = 5


@dataclass(frozen=True)
class Point:
    result: Result
    par: int | None = None
    average: int | None = None  # The class's.

    def height(self, score: int) -> int:
        return score - (self.par or 0)


@dataclass(frozen=True)
class Mark:
    result: Result
    value: int
    x: float
    y: float
    bar_x: float
    bar_y: float
    bar_height: float


@dataclass(frozen=True)
class Chart:
    marks: list[Mark]
    averages: list[tuple[float, float]]
    bar_width: float
    rules: list[tuple[int, float]]
    against_par: bool
    left_out: int  # For want of a par.

    @property
    def has_dots(self) -> bool:
        return len(self.marks) <= MOST_DOTS

    @property
    def best(self) -> int:
        return max(mark.value for mark in self.marks)


def chart(played: Sequence[Point]) -> Chart | None:
    """Lines for the student's scores and the class's, oldest first. They are measured from par,
    so that a hard pattern makes no dip. Until there is one, bars give the cells asked."""
    if not played:
        return None
    with_par = [point for point in played if point.par is not None]
    points = with_par or played
    scores = [point.height(point.result.score) for point in points]
    bars = [0 if with_par else point.result.asked or 0 for point in points]
    averages = {i: p.height(p.average) for i, p in enumerate(points) if p.average is not None}
    values = [0, *scores, *bars, *averages.values()]
    step = STEP * max(1, math.ceil((max(values) - min(values)) / STEP / MOST_STEPS))
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)
    slot = 100 / len(points)
    bar_width = min(slot * 0.6, WIDEST_BAR)

    def x(index: int) -> float:
        return (index + 0.5) * slot

    def y(value: int) -> float:
        return 100 * (high - value) / (high - low)

    def mark(index: int, result: Result) -> Mark:
        score, top = scores[index], y(bars[index])
        return Mark(result, score, x(index), y(score), x(index) - bar_width / 2, top, y(0) - top)

    return Chart(
        [mark(index, point.result) for index, point in enumerate(points)],
        [(x(index), y(value)) for index, value in averages.items()],
        bar_width,
        [(value, y(value)) for value in range(low, high + 1, step)],
        against_par=bool(with_par),
        left_out=len(played) - len(points),
    )
