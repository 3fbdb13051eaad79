"""A small tile that covers the grid: copied, staggered, turned or changed as it goes."""

from common.grids import Grid, from_marks, turned
from common.text import say
from designer.patterns.generator.paint import Brush, following, shown
from designer.patterns.pattern import ReadyMade


def draw(brush: Brush) -> ReadyMade:
    return brush.choose(
        easy=[_wallpaper, _wallpaper, _blocks],
        medium=[_bricks, _two_tiles],
        hard=[_tumbling, _changing],
    )(brush)


def _wallpaper(brush: Brush) -> ReadyMade:
    height, width = brush.rng.choice([(2, 2), (2, 3), (3, 2), (3, 3)])
    tile = _tile(brush, height, width)
    rule = say(
        "One tile is copied all over the grid. Its rows, from the top, are %(tile)s.",
        tile=_described(tile),
    )
    return brush.paint(lambda row, col: tile[row % height][col % width], say("Wallpaper"), rule)


def _blocks(brush: Brush) -> ReadyMade:
    motif = brush.motif(brush.rng.randint(2, 4))
    rule = say(
        "The grid is nine blocks of 2×2 cells. Read like a book, the blocks go %(motif)s, "
        "again and again.",
        motif=shown(motif),
    )
    return brush.repeat(motif, lambda row, col: row // 2 * 3 + col // 2, say("Patchwork"), rule)


def _bricks(brush: Brush) -> ReadyMade:
    width = brush.rng.randint(2, 3)
    tile = _tile(brush, 2, width)
    rule = say(
        "A wall of bricks. The rows of each brick, from the top, are %(tile)s. The middle layer "
        "of bricks is slid one cell to the left.",
        tile=_described(tile),
    )
    return brush.paint(
        lambda row, col: tile[row % 2][(col + row // 2 % 2) % width], say("Brick wall"), rule
    )


def _two_tiles(brush: Brush) -> ReadyMade:
    tiles = _tile(brush, 2, 2), _tile(brush, 2, 2)
    rule = say(
        "Two tiles take turns like a chessboard. The rows of the corner tile, from the top, are "
        "%(one)s. The rows of the other are %(other)s.",
        one=_described(tiles[0]),
        other=_described(tiles[1]),
    )
    design = brush.paint(
        lambda row, col: tiles[(row // 2 + col // 2) % 2][row % 2][col % 2],
        say("Kitchen floor"),
        rule,
    )
    return design if tiles[0] != tiles[1] else _two_tiles(brush)


def _tumbling(brush: Brush) -> ReadyMade:
    size = brush.rng.randint(2, 3)
    tile = _tile(brush, size, size)
    turns = [turned(tile, quarters) for quarters in range(4)]
    rule = say(
        "The rows of the top left tile, from the top, are %(tile)s. Each step right or down to "
        "the next tile gives it a quarter turn clockwise.",
        tile=_described(tile),
    )
    return brush.paint(
        lambda row, col: turns[(row // size + col // size) % 4][row % size][col % size],
        say("Tumbling tiles"),
        rule,
    )


def _changing(brush: Brush) -> ReadyMade:
    size = brush.rng.randint(2, 3)
    tile = _tile(brush, size, size)
    rule = say(
        "The rows of the top left tile, from the top, are %(tile)s. With each step right or down "
        "to the next tile, every symbol moves on: %(cycle)s.",
        tile=_described(tile),
        cycle=" → ".join(map(shown, brush.marks + brush.marks[0])),
    )

    def mark_at(row: int, col: int) -> str:
        return following(brush.marks, tile[row % size][col % size], row // size + col // size)

    return brush.paint(mark_at, say("Chameleon tiles"), rule)


def _tile(brush: Brush, height: int, width: int) -> Grid:
    return from_marks(brush.jumble(height * width), cols=width)


def _described(tile: Grid) -> str:
    return " / ".join(map(shown, tile))
