"""A small tile that covers the grid: copied, staggered, turned or changed as it goes."""

from common.grids import Grid, from_marks, turned
from common.text import Text, say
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
    rule = say("One tile is copied all over the grid. It has %(tile)s.", tile=_described(tile))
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
        "A wall of bricks, each with %(tile)s. The middle layer of bricks is slid one cell to "
        "the left.",
        tile=_described(tile),
    )
    return brush.paint(
        lambda row, col: tile[row % 2][(col + row // 2 % 2) % width], say("Brick wall"), rule
    )


def _two_tiles(brush: Brush) -> ReadyMade:
    tiles = _tile(brush, 2, 2), _tile(brush, 2, 2)
    rule = say(
        "Two tiles take turns like a chessboard. The corner tile has %(one)s. "
        "The other has %(other)s.",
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
        "The top left tile has %(tile)s. Each step right or down to the next tile gives it a "
        "quarter turn clockwise.",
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
        "The top left tile has %(tile)s. With each step right or down to the next tile, every "
        "symbol moves on: %(cycle)s.",
        tile=_described(tile),
        cycle=" → ".join(map(shown, brush.marks + brush.marks[0])),
    )

    def mark_at(row: int, col: int) -> str:
        return following(brush.marks, tile[row % size][col % size], row // size + col // size)

    return brush.paint(mark_at, say("Chameleon tiles"), rule)


def _tile(brush: Brush, height: int, width: int) -> Grid:
    return from_marks(brush.jumble(height * width), cols=width)


def _described(tile: Grid) -> Text:
    top, *rest = map(shown, tile)
    below = _described(tile[1:]) if rest[1:] else rest[0]
    return say("%(top)s above %(below)s", top=top, below=below)
