"""Score against cells asked, laid out for an SVG."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from designer.rules.grid import CELLS

# The plot's edges in the drawing, which is 600 wide and 560 high.
LEFT, RIGHT, TOP, BOTTOM = 84, 576, 24, 470
TICK = 6


@dataclass(frozen=True)
class Dot:
    asked: int
    score: int
    x: int
    y: int
    sheets: int = 1


@dataclass(frozen=True)
class Chart:
    dots: list[Dot]
    machine: Dot | None
    across: list[Dot]
    up: list[Dot]
    ceiling: tuple[Dot, Dot]  # The line on which every guess was right.


def chart(results: Collection[tuple[int, int]], machine: tuple[int, int] | None) -> Chart:
    """Each result is the cells asked and the score."""
    everyone = [*results, machine or (0, 0)]
    widest = -(-max(3 * TICK, *(asked for asked, _ in everyone)) // TICK) * TICK
    lowest = min(0, *(score for _, score in everyone))
    rise = TICK if lowest >= -2 * TICK else 2 * TICK
    lowest = lowest // rise * rise

    def dot(asked: int, score: int, sheets: int = 1) -> Dot:
        x = LEFT + (RIGHT - LEFT) * asked // widest
        y = TOP + (BOTTOM - TOP) * (CELLS - score) // (CELLS - lowest)
        return Dot(asked, score, x, y, sheets)

    return Chart(
        dots=[dot(*result, sheets) for result, sheets in sorted(Counter(results).items())],
        machine=dot(*machine) if machine else None,
        across=[dot(asked, lowest) for asked in range(0, widest + 1, TICK)],
        up=[dot(0, score) for score in range(lowest, CELLS + 1, rise)],
        ceiling=(dot(0, CELLS), dot(widest, CELLS - widest)),
    )
