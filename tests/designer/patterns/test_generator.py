import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from common.grids import cells, mirrored, turned
from common.refusals import Invalid, NotOpen
from designer.patterns.fingerprint import fingerprint
from designer.patterns.formula import EXAMPLES, formula_grid
from designer.patterns.generator import DIFFICULTIES, FAMILIES, is_for_practice, practice, surprise
from designer.patterns.pattern import parse_design
from designer.patterns.starters import STARTERS
from tests.designer.patterns.starter_rules import number, snake, spiral


@cache
def drawn(source):
    """Four patterns for everything that can be asked for."""
    rng = Random(1)
    return [
        (asked, source(rng, family=asked[0], difficulty=asked[1], symbols=asked[2]))
        for asked in product(FAMILIES, DIFFICULTIES, range(2, 7))
        for _ in range(4)
    ]


def titled(title):
    found = [one for _, one in drawn(surprise) + drawn(practice) if str(one.title) == title]
    assert found
    return found


def named(words):
    return "".join(re.findall(r"\[(.)\]", str(words)))


@pytest.mark.parametrize("source", [surprise, practice])
def test_both_pools_serve_every_family_difficulty_and_number_of_symbols(source):
    for asked, one in drawn(source):
        assert (one.family, one.difficulty, one.symbols) == asked
        title, rule = str(one.title), str(one.rule)
        assert parse_design(one.grid, symbols=one.symbols, title=title, rule=rule)
        assert set(named(rule)) <= set("ABCDEF"[: one.symbols])
        assert max(Counter("".join(one.grid)).values()) <= 28


def test_practice_and_the_studio_share_no_pattern():
    studio, practised = (
        {fingerprint(one.grid) for _, one in drawn(source)} for source in (surprise, practice)
    )
    assert min(len(studio), len(practised)) > 300
    assert not studio & practised


def test_practice_never_shows_a_starter_or_an_example():
    examples = [formula_grid(one.formula, symbols=n) for one in EXAMPLES for n in range(2, 7)]
    for grid in examples + [starter.grid for starter in STARTERS]:
        assert not is_for_practice(turned(grid))


def test_the_split_never_moves():
    assert {int(fingerprint(one.grid), 16) % 2 for _, one in drawn(practice)} == {1}


def test_practice_avoids_what_the_class_has_and_says_when_nothing_is_left():
    rng, had = Random(2), []

    def practise_for_ever():
        for _ in range(100):
            one = practice(rng, symbols=2, family="layers", difficulty="easy", avoid=had)
            had.append(fingerprint(one.grid))

    with pytest.raises(NotOpen, match="no new patterns"):
        practise_for_ever()
    assert len(set(had)) == len(had) > 3


def test_the_same_seed_gives_the_same_pattern():
    assert surprise(Random(7)) == surprise(Random(7)) != surprise(Random(8))


@pytest.mark.parametrize("asked", [{"family": "plaid"}, {"difficulty": "evil"}, {"symbols": 7}])
def test_asking_for_what_does_not_exist_is_refused(asked):
    with pytest.raises(Invalid):
        surprise(Random(1), **asked)


def flipped(grid):
    return grid[::-1]


def transposed(grid):
    return mirrored(turned(grid))


def upside_down(grid):
    return turned(grid, 2)


@pytest.mark.parametrize(
    ("title", "keeping", "swapping"),
    [
        ("Kaleidoscope", [mirrored, flipped, transposed, turned], []),
        ("Two mirrors", [mirrored, flipped], []),
        ("Windmill", [turned], []),
        ("Butterfly", [mirrored], []),
        ("Still lake", [flipped], []),
        ("Envelope", [transposed, upside_down], []),
        ("Playing card", [upside_down], []),
        ("Kite", [transposed], []),
        ("Day and night", [mirrored], [flipped]),
        ("Trick mirrors", [], [mirrored, flipped]),
        ("Magic mirror", [], [mirrored]),
        ("Headstand", [], [upside_down]),
    ],
)
def test_symmetries_are_as_their_rules_say(title, keeping, swapping):
    for one in titled(title):
        left, right = named(one.rule)[::2], named(one.rule)[1::2]
        swapped = tuple(
            row.translate(str.maketrans(left + right, right + left)) for row in one.grid
        )
        assert all(move(one.grid) == one.grid for move in keeping)
        assert all(move(one.grid) == swapped != one.grid for move in swapping)


def test_a_carousel_moves_its_symbols_on_with_each_clockwise_turn():
    for one in titled("Carousel"):
        onwards = str.maketrans(named(one.rule)[:-1], named(one.rule)[1:])
        assert tuple(row.translate(onwards) for row in turned(one.grid)) == one.grid


@pytest.mark.parametrize(
    ("title", "place"),
    [
        ("Layer cake", "row"),
        ("Deckchair", "col"),
        ("Uphill", "row + col - 1"),
        ("Downhill", "row + 6 - col"),
        ("Zigzag", "row + even(col)"),
        ("Rooftops", "row + pick(col, 0, 1, 2, 2, 1, 0)"),
        ("Target", "3.5 - max(abs(row - 3.5), abs(col - 3.5))"),
        ("Jewel", "abs(row - 3.5) + abs(col - 3.5)"),
        ("Patchwork", "3 ceil(row / 2) + ceil(col / 2) - 3"),
        ("Times table", "row * col + 1"),
        ("Halfway house", "floor(col / 2) + row + 1"),
        ("Digit detective", "digitsum(row * col) + 1"),
        ("Running total", "pick(row, 1, 3, 6, 10, 15, 21) + col + 1"),
    ],
)
def test_following_the_rule_draws_the_grid(title, place):
    for one in titled(title):
        formula = f"pick({place}, {', '.join(named(one.rule))})"
        assert formula_grid(formula, symbols=one.symbols) == one.grid


@pytest.mark.parametrize(
    ("title", "order"),
    [
        ("Story book", number),
        ("Raindrops", lambda row, col: number(col, row)),
        ("Snake", snake),
        ("Snail shell", spiral),
        ("Whirlpool", lambda row, col: -spiral(row, col)),
        ("Ski slopes", lambda row, col: (row + col, row)),
    ],
)
def test_walking_the_path_meets_the_sequence_in_the_rule(title, order):
    for one in titled(title):
        walk = sorted(cells(one.grid), key=lambda step: order(step[0].row + 1, step[0].col + 1))
        sequence = named(one.rule) * 36
        if first := re.search(r"Lay down (\d)", str(one.rule)):
            sequence = "".join(mark * run for run, mark in enumerate(sequence[:9], int(first[1])))
        assert "".join(mark for _, mark in walk) == sequence[:36]


def test_wallpaper_repeats_the_tile_in_its_rule():
    for one in titled("Wallpaper"):
        tile = [named(row) for row in str(one.rule).split("/")]
        assert one.grid == tuple((row * 3)[:6] for row in tile * 3)[:6]
