"""Weighs freehand pictures, in which a cell tends to match the cells near it.

A picture is drawn one cell at a time. Each cell drawn so far votes for its own symbol, with more
votes the nearer it is, and overwhelmingly if it is the new cell's mirror image.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from common.text import Text, say
from designer.rules.grid import CELLS
from designer.solver.clues import COL, ROW, Clues, Draws, Flags, Floats, Ints, Weighed, pick, spread
from designer.solver.ideas.symmetries import PLACE, symmetries


class Brush(NamedTuple):
    """The votes of a cell by where it lies. Every symbol also starts with one."""

    across: float
    down: float
    fade: float  # how fast votes fall with distance
    anywhere: float
    weight: float


BRUSHES = [
    Brush(across=11, down=7, fade=2.3, anywhere=0.02, weight=0.3),
    Brush(across=2.5, down=3, fade=2.0, anywhere=0.05, weight=0.4),
    Brush(across=1, down=1, fade=2.0, anywhere=0.3, weight=0.1),
    Brush(across=5, down=0.1, fade=0.4, anywhere=0.03, weight=0.16),
    Brush(across=0.1, down=5, fade=0.4, anywhere=0.03, weight=0.04),
]
SHARPNESS = 1.2
EXACTLY, NEARLY = 1e5, 40
ORDERS = np.array([np.random.default_rng(seed).permutation(CELLS) for seed in range(4)])


class Styles(NamedTuple):
    votes: Floats  # [style, voted on, voter]
    twins: Flags  # likewise: whether the two are mirror images
    prior: Floats
    texts: list[Text]


def _nearness(brush: Brush) -> Floats:
    down, across = abs(ROW[:, None] - ROW), abs(COL[:, None] - COL)
    slope = down / np.maximum(down + across, 1)
    strength = brush.across ** (1 - slope) * brush.down**slope
    near: Floats = strength * np.maximum(np.hypot(down, across), 1) ** -(2 * brush.fade)
    return near + brush.anywhere


@cache
def styles() -> Styles:
    mirror, flip, *_ = every = symmetries()
    plain = say("It is a picture: cells next to each other tend to match.")
    kinds: list[tuple[Ints, float, float, Text]] = [(PLACE, 0.0, 8.0, plain)]
    for symmetry in every:
        weight = 8 if symmetry is mirror else symmetry.weight * (0.6 if symmetry is flip else 0.4)
        exact = say("It is a picture. %(symmetry)s", symmetry=symmetry.text)
        nearly = say("It is a picture, and this is nearly true: %(rule)s", rule=symmetry.text)
        kinds += [
            (symmetry.groups, EXACTLY, weight, exact),
            (symmetry.groups, NEARLY, weight * 0.15, nearly),
        ]
    votes, twins, prior, texts = [], [], [], []
    for groups, bond, weight, text in kinds:
        same = groups[:, None] == groups
        for brush in BRUSHES:
            nearest = (_nearness(brush)[:, None, :] * same).max(axis=2)
            votes.append(np.where(same, bond, nearest))
            twins.append(same)
            prior.append(weight * brush.weight)
            texts.append(text)
    # Noise is the picture in which nobody votes. It keeps every answer possible.
    votes.append(np.zeros((CELLS, CELLS)))
    twins.append(np.eye(CELLS, dtype=bool))
    prior.append(1.5)
    texts.append(say("I cannot find a rule."))
    shares = np.array(prior) / sum(prior)
    return Styles(np.array(votes, dtype=np.float32), np.array(twins), shares, texts)


def _votes_in(order: Ints) -> Floats:
    """Votes when cells are drawn in `order`: only earlier cells vote, and twins only once."""
    book = styles()
    earlier = np.tri(len(order), k=-1, dtype=bool)
    twins = book.twins[:, order[:, None], order]
    first = ~(twins & earlier).any(axis=2)
    votes: Floats = book.votes[:, order[:, None], order] * (earlier & (twins | first[:, None, :]))
    return votes


def weigh(clues: Clues) -> Weighed:
    book, known = styles(), len(clues)
    marks = np.eye(clues.symbols, dtype=np.float32)[clues.marks]
    surprise = np.zeros(len(book.prior))
    for ranks in ORDERS:
        order = np.argsort(ranks[clues.places])
        odds = (1 + _votes_in(clues.places[order]) @ marks[order]) ** SHARPNESS
        surprise -= np.log((odds * marks[order]).sum(axis=2) / odds.sum(axis=2)).sum(axis=1)
    weights = book.prior * np.exp(-surprise / len(ORDERS))

    def draw(count: int, rng: np.random.Generator) -> Draws:
        drawn = spread(weights, count)
        hidden = rng.permutation(clues.hidden)
        votes = _votes_in(np.concatenate([clues.places, hidden]))[:, known:]
        settled = (1 + votes[:, :, :known] @ marks).transpose(1, 2, 0)
        among = np.ascontiguousarray(votes[:, :, known:].transpose(1, 2, 0))
        held = np.zeros((clues.symbols, len(hidden), count), dtype=np.float32)
        grids = np.zeros((count, CELLS), dtype=np.uint8)
        grids[:, clues.places] = clues.marks
        for step, place in enumerate(hidden):
            cast = np.einsum("sjn,jn->sn", held[:, :step], among[step, :step][:, drawn])
            chosen = pick((settled[step][:, drawn] + cast) ** SHARPNESS, rng)
            held[chosen, step, np.arange(count)] = 1
            grids[:, place] = chosen
        return Draws(grids, drawn // len(BRUSHES), np.zeros(count))

    return Weighed(float(weights.sum()), 0, draw, lambda kind, _: book.texts[kind * len(BRUSHES)])
