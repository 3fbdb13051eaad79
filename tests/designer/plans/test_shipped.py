"""What every shipped lesson must be, so that an edit to one cannot mislead a teacher."""

import gettext
import re
from dataclasses import fields
from pathlib import Path

import pytest

from common import grids
from common.text import ENGLISH
from designer import solver
from designer.patterns.formula import formula_grid
from designer.patterns.starters import STARTERS_BY_SLUG
from designer.plans import plan as limits
from designer.plans.plan import OPTIONS, RANGES, Kind, Step
from designer.plans.shipped import SHIPPED, UNITS
from designer.rules.grid import parse_cell

YOUNGER, OLDER, LECTURE = UNITS
SPANISH = gettext.translation("django", Path(__file__).parents[3] / "locale", ["es"])
WORDS_ON_A_PAGE = 420
LEADS = ("Say: ", "Expect: ", "Ask: ", "Look for: ", "If there is time: ")
CELL = re.compile(r"\b[a-z]\d+\b")
SYMBOL = re.compile(r"\[(\w)\]")
NAMED = re.compile(f"{CELL.pattern}|{SYMBOL.pattern}")
# "b3 is [A]", "a1, b2 and c3 are [C]", and either with a cell's number: "d2 (10) is [B]".
CLAIM = re.compile(r"((?:[a-f]\d(?: \(\d+\))?(?:, | and )?)+) (?:is|are) \[(\w)\]")

each_plan = pytest.mark.parametrize("plan", SHIPPED.values(), ids=SHIPPED)
each_course = pytest.mark.parametrize("unit", [YOUNGER, OLDER], ids=["younger", "older"])


def steps_of(plan, *kinds):
    return [step for step in plan.as_plan().steps if step.kind in kinds]


def starters_of(unit):
    slugs = [each.starter for plan in unit.plans for each in plan.steps if each.starter]
    return [STARTERS_BY_SLUG[slug] for slug in slugs]


def compared_round(plan):
    (only,) = (e for e in plan.steps if e.step.kind == Kind.ROUND and not e.step.warm_up)
    return only


def test_there_are_two_units_of_six_and_a_lecture_each_with_its_own_slug():
    assert [len(unit.plans) for unit in UNITS] == [6, 6, 1]
    assert len(SHIPPED) == 13


@each_course
def test_a_lesson_leaves_three_of_45_minutes_to_get_in(unit):
    for plan in unit.plans:
        assert 40 <= plan.as_plan().minutes <= 42, plan.slug


def test_the_lecture_suits_a_hall():
    (lecture,) = LECTURE.plans
    assert 40 <= lecture.as_plan().minutes <= 50
    assert not steps_of(lecture, Kind.TABLES, Kind.MATCH)


@each_plan
def test_a_step_has_time_for_its_clocks(plan):
    for step in steps_of(plan, Kind.ROUND):
        assert 0 < step.timer <= step.minutes - 3
    for step in steps_of(plan, Kind.TABLES):
        assert step.design_minutes + step.table_size * (step.round_minutes + 1) <= step.minutes


@each_plan
def test_a_lesson_ends_in_designing_or_explaining(plan):
    kinds = [step.kind for step in plan.as_plan().steps]
    if kinds[-1] == Kind.HOMEWORK:
        kinds.pop()
    assert kinds[-1] in (Kind.TABLES, Kind.EXIT_QUESTION)
    assert Kind.HOMEWORK not in kinds


@each_plan
def test_a_step_has_the_options_of_its_kind_and_no_others(plan):
    for step in plan.as_plan().steps:
        plain = Step(step.kind, step.minutes, step.notes)
        chosen = {f.name for f in fields(Step) if getattr(step, f.name) != getattr(plain, f.name)}
        allowed = set(OPTIONS[step.kind])
        assert allowed & {"pattern", "question"} <= chosen <= allowed
        assert all(getattr(step, name) in span for name, span in RANGES.items())
        assert step.given in ("", "row", "1", "2")


@pytest.mark.parametrize(("unit", "stage"), [(YOUNGER, 9), (OLDER, 12)], ids=["younger", "older"])
def test_the_first_and_last_lessons_can_be_compared(unit, stage):
    first, last = compared_round(unit.plans[0]), compared_round(unit.plans[-1])
    assert first.step == last.step
    assert first.step.needs_rule
    assert not any([first.step.turn, first.step.in_teams, first.step.given])

    one, other = STARTERS_BY_SLUG[first.starter], STARTERS_BY_SLUG[last.starter]
    assert (one.topic, one.symbols) == (other.topic, other.symbols)
    assert one.level(stage) == other.level(stage)
    pars = [solver.play(each.grid, each.symbols).score for each in (one, other)]
    assert abs(pars[0] - pars[1]) <= 2


@pytest.mark.parametrize(("unit", "oldest"), [(YOUNGER, 11), (OLDER, 16), (LECTURE, 14)])
def test_a_units_starters_suit_its_ages_and_come_once(unit, oldest):
    starters = starters_of(unit)
    assert max(starter.age for starter in starters) <= oldest
    assert len({starter.slug for starter in starters}) == len(starters)


def test_the_lecture_gives_away_no_lesson():
    taught = {starter.slug for starter in starters_of(YOUNGER) + starters_of(OLDER)}
    assert not taught & {starter.slug for starter in starters_of(LECTURE)}


@each_plan
def test_notes_say_what_to_say_what_will_go_wrong_and_what_to_ask(plan):
    for step in plan.as_plan().steps:
        assert all(note.startswith(LEADS) for note in step.notes.split("\n"))
    for step in steps_of(plan, Kind.TOGETHER, Kind.ROUND, Kind.TABLES):
        assert all(lead in step.notes for lead in LEADS[:3]), step.notes


@each_plan
def test_cells_and_symbols_are_named_only_beside_a_pattern_that_has_them(plan):
    for step in plan.as_plan().steps:
        grid = step.pattern.grid if step.pattern else ()
        assert set(CELL.findall(step.notes)) <= {str(cell) for cell, _ in grids.cells(grid)}
        assert set(SYMBOL.findall(step.notes)) <= set("".join(grid))
        assert not NAMED.search(step.question)


@each_plan
def test_what_the_notes_say_of_a_cell_is_true(plan):
    for step in steps_of(plan, Kind.TOGETHER, Kind.ROUND):
        claims = CLAIM.findall(step.notes)
        assert claims, step.notes
        for names, symbol in claims:
            for name in CELL.findall(names):
                assert grids.at(step.pattern.grid, parse_cell(name)) == symbol, (name, step.notes)
        for name, number in re.findall(r"([a-f]\d) \((\d+)\)", step.notes):
            assert divmod(int(number) - 1, 6) == parse_cell(name), (name, step.notes)


@pytest.mark.parametrize(
    ("slug", "formula"),
    [
        ("adding-up", "row + col"),
        ("mind-the-gap", "abs(row - col)"),
        ("knights-parade", "2 * row + col + 2"),
    ],
)
def test_a_formula_in_the_notes_draws_what_every_student_sees(slug, formula):
    (each,) = (e for plan in OLDER.plans for e in plan.steps if e.starter == slug)
    step = each.as_step(ENGLISH)
    assert formula in step.notes
    assert formula_grid(formula, symbols=step.pattern.symbols) == step.pattern.grid
    assert not any([step.turn, step.recolour, step.kind == Kind.HOMEWORK and step.own_copies])


@each_plan
def test_a_lesson_has_few_enough_words_for_one_page(plan):
    written = plan.as_plan()
    texts = [written.objective, *(f"{step.question} {step.notes}" for step in written.steps)]
    assert len(" ".join(texts).split()) <= WORDS_ON_A_PAGE


@each_plan
def test_in_either_language_a_teachers_copy_is_within_the_limits(plan):
    for written in plan.as_plan(), plan.as_plan(SPANISH):
        assert 0 < len(written.objective) <= limits.LONGEST_OBJECTIVE
        assert len(written.steps) <= limits.MOST_STEPS
        for step in written.steps:
            assert len(step.question) <= limits.LONGEST_QUESTION
            assert len(step.notes) <= limits.LONGEST_NOTES


@each_plan
def test_the_spanish_names_the_same_cells_and_symbols_in_the_same_order(plan):
    for english, spanish in zip(plan.as_plan().steps, plan.as_plan(SPANISH).steps, strict=True):
        found = [[each[0] for each in NAMED.finditer(step.notes)] for step in (english, spanish)]
        assert found[0] == found[1]
