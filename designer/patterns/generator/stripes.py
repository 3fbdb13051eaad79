"""Stripes: straight, slanting, bent and woven."""

from common.text import say
from designer.patterns.generator.paint import LAST, Brush, shown
from designer.patterns.pattern import ReadyMade


def draw(brush: Brush) -> ReadyMade:
    return brush.choose(
        easy=[_straight, _slanting], medium=[_zigzag, _arrows], hard=[_steep, _woven]
    )(brush)


def _straight(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(2, 5))
    if brush.rng.random() < 0.5:
        rule = say(
            "Each row is all one symbol. From the top they go %(motif)s, again and again.",
            motif=shown(motif),
        )
        return brush.repeat(motif, lambda row, col: row, say("Layer cake"), rule)
    rule = say(
        "Each column is all one symbol. From the left they go %(motif)s, again and again.",
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: col, say("Deckchair"), rule)


def _slanting(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(2, 5))
    if brush.rng.random() < 0.5:
        rule = say(
            "Slanting stripes spread from the top left corner: %(motif)s, again and again.",
            motif=shown(motif),
        )
        return brush.repeat(motif, lambda row, col: row + col, say("Uphill"), rule)
    rule = say(
        "Slanting stripes spread from the top right corner: %(motif)s, again and again.",
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: row + LAST - col, say("Downhill"), rule)


def _zigzag(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(3, 5))
    rule = say(
        "Columns a, c and e go %(motif)s from the top, again and again. "
        "The other columns do the same, slid up by one cell.",
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: row + col % 2, say("Zigzag"), rule)


def _arrows(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(3, 5))
    rule = say(
        "The two outside columns go %(motif)s from the top, again and again. "
        "Each step towards the middle slides that up by one cell.",
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: row + min(col, LAST - col), say("Rooftops"), rule)


def _steep(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(5, 7))
    slide = brush.rng.randint(2, len(motif) - 2)
    rule = say(
        "The top row is the start of a ribbon that goes %(motif)s, again and again. "
        "For each new row, slide the ribbon %(slide)s cells to the left.",
        slide=slide,
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: col + slide * row, say("Sliding ribbon"), rule)


def _woven(brush: Brush) -> ReadyMade:
    rows, columns = brush.motif(brush.rng.randint(2, 3)), brush.motif(brush.rng.randint(3, 4))
    rule = say(
        "Ribbons across go %(rows)s from the top. Ribbons down go %(columns)s from the left. "
        "Both lists repeat. They weave over and under, with the ribbon across on top at a1.",
        rows=shown(rows),
        columns=shown(columns),
    )

    def on_top(row: int, col: int) -> str:
        return columns[col % len(columns)] if (row + col) % 2 else rows[row % len(rows)]

    return brush.paint(on_top, say("Basket weave"), rule)
