import re
from collections import Counter
from itertools import cycle

import pytest

from common.grids import from_marks
from designer import solver
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import parse_design
from designer.patterns.starters import STARTERS, STARTERS_BY_SLUG
from designer.patterns.starters.estimates import ESTIMATES
from designer.solver.ages import STAGES
from designer.studio.starters import easiest_first
from tests.designer.patterns.starter_rules import CELLS, RULES


@pytest.mark.parametrize("slug", RULES)
def test_a_starter_keeps_its_slug_and_follows_its_rule(slug):
    expected = from_marks([RULES[slug](row, col) for row, col in CELLS], cols=6)
    assert STARTERS_BY_SLUG[slug].grid == expected


def test_every_starter_has_its_rule_checked():
    assert sorted(starter.slug for starter in STARTERS) == sorted(RULES)


def test_starters_are_within_the_limits_and_name_only_symbols_that_they_use():
    for starter in STARTERS:
        title, rule = str(starter.title), str(starter.rule)
        pattern = parse_design(starter.grid, symbols=starter.symbols, title=title, rule=rule)
        assert pattern == starter.as_pattern()
        assert set(re.findall(r"\[(.)\]", rule)) <= set("".join(starter.grid)), starter.slug


def test_no_starter_is_another_in_disguise():
    assert len({fingerprint(starter.grid) for starter in STARTERS}) == len(STARTERS) >= 44


def test_every_level_has_a_lesson_of_starters():
    levels = Counter(starter.level(9) for starter in easiest_first(9))
    assert list(levels) == [1, 2, 3, 4, 5]
    assert min(levels.values()) >= 4


def test_no_starter_for_fourteen_is_easy_at_nine():
    levels = {each.slug: each.level(9) for each in STARTERS if each.age >= 14}
    assert "fibonaccis-rabbits" in levels
    assert {slug for slug, level in levels.items() if level <= 2} == set()


def test_estimates_are_the_pupils_as_in_the_studio():
    """If not, run `python -m bench.starter_levels`. One of each level stands for the rest."""
    assert sorted(ESTIMATES) == sorted(STARTERS_BY_SLUG)
    assert {tuple(each) for each in ESTIMATES.values()} == {STAGES}
    for level, stage in zip(range(1, 6), cycle(STAGES)):
        starter = next(each for each in easiest_first(stage) if each.level(stage) >= level)
        found = solver.difficulty(starter.grid, starter.symbols, age=stage)
        assert (found.level, found.estimate) == (starter.level(stage), starter.estimate(stage))
