"""How bots choose where to drop a disk. Everything is as the bot's own seat sees it."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random
from statistics import fmean

from common.grids import EMPTY, Cell, Grid, at, filled
from pattern_games.disks.board import COLOURS, SIZE, faces_in_play, landing, matches
from pattern_games.disks.moves import Drop
from pattern_games.disks.view import DisksView
from pattern_games.engine.shapes import Placement, placements

LAPSES = 0.3  # The share of its drops that the easy bot makes without looking.
NEARNESS = 0.2  # Discounts a possible match for each drop that it still needs.


@dataclass(frozen=True)
class Prospects:
    """A board, and for each way in which a card could still appear on it, the disks it lacks."""

    board: Grid
    lacking: tuple[tuple[int, Placement], ...]  # Each with the number of the card's stand.

    @classmethod
    def of(cls, view: DisksView) -> "Prospects":
        board = tuple(view["board"])
        lacking = tuple(
            (stand, tuple(disk for disk in placement if at(board, disk[0]) == EMPTY))
            for stand, card in enumerate(tuple(card["grid"]) for card in view["cards"])
            if not any(matches(board, card))  # That card is as good as gone.
            for placement in placements(card, rows=SIZE, cols=SIZE)
            if all(at(board, cell) in (colour, EMPTY) for cell, colour in placement)
        )
        return cls(board, lacking)

    def after(self, drop: Drop) -> tuple[int, "Prospects"]:
        """The number of cards that a drop wins, and what it leaves."""
        cell = landing(self.board, drop.col)
        assert cell is not None
        disk = (cell, drop.colour)
        won = {stand for stand, lacks in self.lacking if lacks == (disk,)}
        spoilers = {(cell, colour) for colour in COLOURS if colour != drop.colour}
        lacking = tuple(
            (stand, tuple(other for other in lacks if other != disk) if disk in lacks else lacks)
            for stand, lacks in self.lacking
            if stand not in won and spoilers.isdisjoint(lacks)
        )
        return len(won), Prospects(filled(self.board, {cell: drop.colour}), lacking)

    def progress(self) -> float:
        """Grows as the cards come closer to appearing."""
        room = ["".join(column).count(EMPTY) for column in zip(*self.board, strict=True)]
        progress = 0.0
        for _, lacks in self.lacking:
            # In each column it takes the topmost lacking disk and all that must lie under it.
            drops = {col: room[col] - row for (row, col), _ in reversed(lacks)}
            progress += NEARNESS ** sum(drops.values())
        return progress

    def threat(self) -> float:
        """The cards that the next player can expect to win with one drop.

        The die treats the two sides of a disk alike, so this is the same for either seat.
        """
        wins: defaultdict[tuple[Cell, str], set[int]] = defaultdict(set)
        for stand, ((cell, colour), *others) in self.lacking:
            if not others and landing(self.board, cell.col) == cell:
                wins[cell, colour].add(stand)
        return fmean(
            max((len(won) for (_, colour), won in wins.items() if colour in face), default=0)
            for face in faces_in_play(self.board)
        )


def anywhere(view: DisksView, drops: list[Drop], rng: Random) -> Drop:
    return rng.choice(drops)


def build(view: DisksView, drops: list[Drop], rng: Random) -> Drop:
    """Win a card if possible, or else bring the cards closer, heedless of who gains by it."""
    now = Prospects.of(view)

    def merit(drop: Drop) -> tuple[float, ...]:
        won, left = now.after(drop)
        return won, left.progress(), rng.random()

    return max(drops, key=merit)


def build_with_lapses(view: DisksView, drops: list[Drop], rng: Random) -> Drop:
    return (anywhere if rng.random() < LAPSES else build)(view, drops, rng)


def build_safely(view: DisksView, drops: list[Drop], rng: Random) -> Drop:
    """Win cards and leave the opponent none to win. Among equals, bring the cards closer."""
    now = Prospects.of(view)

    def merit(drop: Drop) -> tuple[float, ...]:
        won, left = now.after(drop)
        return won - left.threat(), left.progress(), rng.random()

    return max(drops, key=merit)
