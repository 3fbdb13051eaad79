"""How bots choose where to put a token, and whether to roll first."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from random import Random
from statistics import fmean

from common.grids import EMPTY, Cell, at, cells
from pattern_games.dominoes.board import BLANK
from pattern_games.dominoes.deck import DECK
from pattern_games.dominoes.groups import (
    Group,
    best_lifts,
    everywhere,
    holding,
    mask_of,
    scoring,
    within,
)
from pattern_games.dominoes.moves import Fill
from pattern_games.dominoes.view import DominoesView
from pattern_games.engine import Move, Roll

LAPSES = 0.5  # The share of its moves that the easy bot makes without looking.
# What one more token adds to a group's chance, by how many of its four are there already.
PROMISE = (0.01, 0.05, 0.22, 1.0)
SHARED = 0.2  # Discounts a group for each token that a finished group needs too.
BLOCKING = 0.5  # What spoiling a rival's point is worth, against making one.


def known_groups(view: DominoesView, seat: int) -> tuple[Group, ...]:
    cards = [tuple(card) if card else None for card in view["cards"]]
    return scoring(cards, seat, diagonals=view["diagonal_lines"])


def anywhere(view: DominoesView, moves: list[Move], rng: Random) -> Move:
    return rng.choice(moves)


def build_with_lapses(view: DominoesView, moves: list[Move], rng: Random) -> Move:
    """Work towards lines and its own card, with no thought for anyone else's."""
    fills = [move for move in moves if isinstance(move, Fill)]
    if not fills or rng.random() < LAPSES:
        return rng.choice(moves)
    seat = view["turn"]
    worth = _worth(view, seat, [(group, 1.0) for group in known_groups(view, seat)], spent=0)
    return max(fills, key=lambda fill: (worth[mask_of([fill.cell])], rng.random()))


def build_and_block(view: DominoesView, moves: list[Move], rng: Random) -> Move:
    """Take the space that is worth most, unless a roll can be expected to offer a better one."""
    fills = [move for move in moves if isinstance(move, Fill)]
    if not fills:
        return Roll()
    worth = _worth_to_all(view)
    best = max(fills, key=lambda fill: (worth[fill.cell], rng.random()))
    return Roll() if Roll() in moves and _after_a_roll(view, worth) > worth[best.cell] else best


def _worth_to_all(view: DominoesView) -> dict[Cell, float]:
    me, seats = view["turn"], len(view["scores"])
    tokens = tuple(view["tokens"])
    worth = {cell: 0.0 for cell, mark in cells(tokens) if mark == EMPTY}
    unseen = [card for card in DECK if list(card) not in view["cards"]]
    # Any unseen card may be a neighbour's, and is weighted by the chance that it is.
    chance = len(view["neighbours"]) / len(unseen)
    guessed = [(group, chance) for card in unseen for group in everywhere(card, "neighbour")]
    for seat in range(seats):
        if seat in view["resigned"]:
            continue
        known = known_groups(view, seat)
        spent = sum(group.mask for group in best_lifts(within(holding(tokens, str(seat)), known)))
        to_seat = _worth(view, seat, [*((group, 1.0) for group in known), *guessed], spent=spent)
        weight = 1.0 if seat == me else BLOCKING / (seats - 1)
        for cell in worth:
            worth[cell] += weight * to_seat[mask_of([cell])]
    return worth


def _worth(
    view: DominoesView, seat: int, groups: Iterable[tuple[Group, float]], *, spent: int
) -> Mapping[int, float]:
    """For each free space, by its bit, how much a token there would help `seat`."""
    tokens = tuple(view["tokens"])
    free = holding(tokens, EMPTY)
    blocked = ~(free | holding(tokens, str(seat)))
    worth: defaultdict[int, float] = defaultdict(float)
    for (mask, points, _), weight in groups:
        if not mask & blocked and (lacking := mask & free):
            promise = PROMISE[4 - lacking.bit_count()] * SHARED ** (mask & spent).bit_count()
            while lacking:
                space = lacking & -lacking
                worth[space] += weight * points * promise
                lacking ^= space
    return worth


def _after_a_roll(view: DominoesView, worth: Mapping[Cell, float]) -> float:
    numbers = tuple(view["numbers"])
    best: dict[str, float] = {}
    for cell, value in worth.items():
        number = at(numbers, cell)
        best[number] = max(value, best.get(number, value))
    faces = (best.get(face, best.get(BLANK)) for face in "123456")
    return fmean(value for value in faces if value is not None)
