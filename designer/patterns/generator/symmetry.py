"""A jumble in one part of the grid, carried to the rest by mirrors or turns."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from common.text import Text, say
from designer.patterns.generator.paint import LAST, Brush, following, shown
from designer.patterns.pattern import ReadyMade
from designer.rules.grid import SIZE

Place: TypeAlias = tuple[int, int]
Move: TypeAlias = Callable[[int, int], Place]
Change: TypeAlias = Mapping[str, str]


def across(row: int, col: int) -> Place:
    return row, LAST - col


def down(row: int, col: int) -> Place:
    return LAST - row, col


def falling(row: int, col: int) -> Place:
    return col, row


def rising(row: int, col: int) -> Place:
    return LAST - col, LAST - row


def quarter_turn(row: int, col: int) -> Place:
    return col, LAST - row


def half_turn(row: int, col: int) -> Place:
    return LAST - row, LAST - col


def plain(brush: Brush) -> ReadyMade:
    kaleidoscope = (
        [across, down, falling],
        say("Kaleidoscope"),
        say("Fold it left to right, top to bottom or corner to corner: the halves always match."),
    )
    two_mirrors = (
        [across, down],
        say("Two mirrors"),
        say("The right half mirrors the left half, and the bottom half mirrors the top half."),
    )
    windmill = (
        [quarter_turn],
        say("Windmill"),
        say("Give the grid a quarter turn and it looks just the same."),
    )
    butterfly = [across], say("Butterfly"), say("The right half mirrors the left half.")
    lake = [down], say("Still lake"), say("The bottom half mirrors the top half.")
    envelope = (
        [falling, rising],
        say("Envelope"),
        say("Fold it along either line from corner to corner and the halves match."),
    )
    playing_card = (
        [half_turn],
        say("Playing card"),
        say("Turn the grid upside down and it looks just the same."),
    )
    kite = (
        [falling],
        say("Kite"),
        say("Fold it along the line from the top left to the bottom right and the halves match."),
    )
    moves, title, rule = brush.choose(
        easy=[kaleidoscope, two_mirrors],
        medium=[windmill, butterfly, lake],
        hard=[envelope, playing_card, kite],
    )
    return _spread(brush, [(move, {}) for move in moves], title, rule)


def swapping(brush: Brush) -> ReadyMade:
    return brush.choose(
        easy=[_day_and_night], medium=[_trick_mirrors, _magic_mirror], hard=[_carousel, _headstand]
    )(brush)


def _day_and_night(brush: Brush) -> ReadyMade:
    change, swaps = _swaps(brush, most=1)
    rule = say(
        "The right half mirrors the left half. The bottom half mirrors the top half, "
        "but these symbols swap: %(swaps)s.",
        swaps=swaps,
    )
    return _spread(brush, [(across, {}), (down, change)], say("Day and night"), rule)


def _trick_mirrors(brush: Brush) -> ReadyMade:
    change, swaps = _swaps(brush)
    rule = say(
        "The right half mirrors the left half, and the bottom half mirrors the top half. "
        "In each mirror, these symbols swap: %(swaps)s.",
        swaps=swaps,
    )
    return _spread(brush, [(across, change), (down, change)], say("Trick mirrors"), rule)


def _magic_mirror(brush: Brush) -> ReadyMade:
    change, swaps = _swaps(brush)
    rule = say(
        "The right half mirrors the left half, but these symbols swap: %(swaps)s.", swaps=swaps
    )
    return _spread(brush, [(across, change)], say("Magic mirror"), rule)


def _headstand(brush: Brush) -> ReadyMade:
    change, swaps = _swaps(brush)
    rule = say(
        "Turn the top half upside down to get the bottom half, but these symbols swap: %(swaps)s.",
        swaps=swaps,
    )
    return _spread(brush, [(half_turn, change)], say("Headstand"), rule)


def _carousel(brush: Brush) -> ReadyMade:
    # Four turns must bring every symbol back to itself.
    cycle = brush.different(4 if len(brush.marks) >= 4 else 2)
    rule = say(
        "Turn each quarter of the grid clockwise to get the next. With each turn, these symbols "
        "move on one step: %(cycle)s.",
        cycle=" → ".join(map(shown, cycle + cycle[0])),
    )
    change = {mark: following(cycle, mark) for mark in cycle}
    return _spread(brush, [(quarter_turn, change)], say("Carousel"), rule)


def _swaps(brush: Brush, most: int = 3) -> tuple[Change, str]:
    marks = brush.different(2 * min(most, len(brush.marks) // 2))
    pairs = [sorted(marks[start : start + 2]) for start in range(0, len(marks), 2)]
    swaps = ", ".join(f"{shown(one)} ↔ {shown(other)}" for one, other in sorted(pairs))
    return dict(pairs) | {other: one for one, other in pairs}, swaps


def _spread(
    brush: Brush, moves: Sequence[tuple[Move, Change]], title: Text, rule: Text
) -> ReadyMade:
    marks: dict[Place, str] = {}

    def put(place: Place, mark: str) -> None:
        if place not in marks:
            marks[place] = mark
            for move, change in moves:
                put(move(*place), change.get(mark, mark))

    # Easy patterns keep to three symbols, so that they read as a picture.
    palette = brush.different(3) if brush.difficulty == "easy" else brush.marks
    for row, col in product(range(SIZE), repeat=2):
        put((row, col), brush.rng.choice(palette))
    design = brush.paint(lambda row, col: marks[row, col], title, rule)
    swapped = {mark for _, change in moves for mark in change}
    # A rule should not speak of a swap that the grid never shows.
    return design if swapped <= set(marks.values()) else _spread(brush, moves, title, rule)
