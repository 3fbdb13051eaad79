from functools import partial
from random import Random
from statistics import median_low

import pytest

from common.grids import EMPTY, at, filled
from designer.rules.grid import BLANK, parse_cell
from designer.solver import HandIn, believe, bot_decide, decide, difficulty, estimates, pupil
from designer.solver.ages import STAGES, stage_of
from tests.designer.solver.boards import (
    FISH,
    HOUSE,
    MIRRORED,
    NOISE,
    PASCAL,
    PRIMES,
    STRIPES,
    TIMES_TABLE,
    board,
    referee,
)


@pytest.mark.parametrize(
    ("age", "stage"), [(None, 9), (6, 9), (9, 9), (11, 10), (13, 12), (14, 14), (19, 14)]
)
def test_an_age_is_taken_for_the_last_stage_that_it_has_reached(age, stage):
    assert stage_of(age) == stage


def test_primes_are_seen_by_those_who_have_met_them():
    seen = {age: str(believe(PRIMES, 2, age).explanations[0].text) for age in STAGES}
    assert [age for age in STAGES if "Prime numbers get [B]." in seen[age]] == [14]


def test_a_pupil_holds_few_rules_at_once():
    known = board("A..... ...... ..B... ...... ...... ......")
    young, expert = (believe(known, 4, age).explanations for age in (9, None))
    rules = [each for each in young if not str(each.text).startswith(("It is a pic", "I cannot"))]
    assert len(rules) <= 2
    assert "picture" in str(young[0].text)
    assert young[0].weight > max(each.weight for each in expert)


@pytest.mark.parametrize("pattern", [HOUSE, FISH, MIRRORED, STRIPES])
def test_pictures_and_plain_symmetries_are_easy_at_nine(pattern):
    assert difficulty(pattern, 4, age=9).level <= 2


@pytest.mark.parametrize(("pattern", "symbols"), [(PASCAL, 3), (TIMES_TABLE, 4)])
def test_arithmetic_gets_easier_with_age_while_par_stays(pattern, symbols):
    young, old = (difficulty(pattern, symbols, age=age) for age in (9, 15))
    assert young.level > 2
    assert young.estimate < old.estimate <= old.par
    assert young.par == old.par == referee(partial(decide, symbols=symbols), pattern)


def test_every_stage_at_once_agrees_with_one_at_a_time():
    found = difficulty(PASCAL, 3, age=12)
    assert estimates(PASCAL, 3)[12] == (found.level, found.estimate)


def test_the_third_pupil_stops_early_or_never_starts_and_the_middle_score_is_the_same():
    def in_full(number, pattern, symbols):
        def player(known):
            return pupil.decide(known, symbols, 9, Random(f"{number} {''.join(known)}"))

        return referee(player, pattern)

    endings = set()
    for pattern, symbols in [(STRIPES, 4), (HOUSE, 4), (FISH, 4), (PRIMES, 2)]:
        found = difficulty(pattern, symbols, age=9)
        middle = median_low(in_full(number, pattern, symbols) for number in range(3))
        assert found.estimate == max(0, min(middle, found.par))
        thirds = [move for (name, _), move in found.moves.items() if name == "pupil 2 of 9"]
        endings.add(isinstance(thirds[-1], HandIn) if thirds else None)
    assert endings == {None, False, True}


def test_noise_is_the_hardest_at_any_age():
    assert set(estimates(NOISE, 4).values()) == {(5, 0)}


def test_moves_recalled_from_another_age_change_no_verdict():
    recalled = difficulty(PASCAL, 3, age=14).moves
    assert difficulty(PASCAL, 3, recalled, age=9) == difficulty(PASCAL, 3, age=9)


def test_a_pupil_carries_a_simple_rule_over_its_exception():
    flawed = filled(STRIPES, {parse_cell("f6"): "A"})
    known = (*flawed[:3], *BLANK[3:])
    assert pupil.decide(known, 4, 9, Random(0)).grid == STRIPES


@pytest.mark.parametrize("strength", [1, 2])
def test_a_weaker_bot_asks_for_a_handful_and_says_what_it_expects(strength):
    known = (STRIPES[0][:3] + "...", *BLANK[1:])
    move = bot_decide(known, 4, strength, Random(0))
    assert len(move.cells) > 1
    assert {at(known, cell) for cell in move.cells} == {EMPTY}
    assert move.expected[0].startswith("ABC")
