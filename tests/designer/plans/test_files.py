import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common import grids
from common.refusals import Invalid, Refusal, TooLarge
from designer.patterns.files import write_patterns
from designer.patterns.starters import STARTERS
from designer.plans.copies import copy_for_class
from designer.plans.files import LARGEST_FILE, read_plan, write_plan
from designer.plans.plan import Kind, Plan, Step
from designer.rules.grid import parse_cell
from tests.designer.plans.teaching import EVERY_KIND, STAIRS

FILE = write_plan(EVERY_KIND)
VERSION_1 = b"""{"format": "patternroom-plan", "version": 1, "title": "Short", "later": 1,
  "steps": [{"kind": "discussion", "minutes": 2, "question": "Why?", "timer": "ignored"}]}"""


def changed(step=None, **fields):
    document = json.loads(FILE)
    (document if step is None else document["steps"][step]).update(fields)
    return json.dumps(document).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_back_however_it_was_saved(encoding):
    plan = replace(EVERY_KIND, title="Simetría")
    assert read_plan(write_plan(plan).decode().replace("\n", "\r\n").encode(encoding)) == plan


def test_version_1_needs_few_fields_and_ignores_those_that_it_does_not_know():
    assert read_plan(VERSION_1) == Plan("Short", steps=(Step(Kind.DISCUSSION, 2, question="Why?"),))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (FILE[:300], r"damaged or cut short at line \d+"),
        (write_patterns([STAIRS]), "not a plan file"),
        (changed(version=2), r"newer Pattern Room \(file version 2\)"),
        (changed(title=" "), "“title” is missing"),
        (changed(steps=None), "no list of steps"),
        (changed(steps=[7]), "Step 1 in the file: “kind” must be one of these: together, round"),
        (changed(1, kind=["round"]), "Step 2 in the file: “kind”"),
        (changed(1, minutes=True), "“minutes” must be a whole number from 1 to 120"),
        (changed(1, pattern=None), "“pattern” is missing"),
        (changed(1, pattern={"grid": ["A"]}), "Step 2 in the file: A grid has 6 rows"),
        (changed(1, turn="yes"), "“turn” must be one of these: true, false"),
        (changed(1, given={}), "“given” must be one of these"),
        (changed(1, notes="x" * 1501), "“notes” must be text of up to 1500"),
        (changed(2, question=""), "Step 3 in the file: “question” is missing"),
        (changed(3, table_size=7), "from 3 to 6"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_or_newer_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(Invalid, match=cause):
        read_plan(data)


@pytest.mark.parametrize("data", [FILE + b" " * LARGEST_FILE, changed(steps=[{}] * 21)], ids=len)
def test_limits_come_before_any_step_is_read(data):
    with pytest.raises(TooLarge):
        read_plan(data)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=3,
)


@given(st.integers(0, 6), st.integers(0), JUNK)
def test_junk_in_any_field_is_refused_or_reads_back(step, field, junk):
    names = list(json.loads(FILE)["steps"][step])
    try:
        plan = read_plan(changed(step, **{names[field % len(names)]: junk}))
    except Refusal:
        return
    assert read_plan(write_plan(plan)) == plan


@pytest.mark.parametrize("starter", STARTERS[::7], ids=lambda each: each.slug)
def test_the_notes_of_every_copy_are_true_of_that_copy(starter):
    notes = "\n".join(f"{cell} is [{mark}]" for cell, mark in grids.cells(starter.grid))
    step = Step(Kind.ROUND, 5, notes, starter.as_pattern(), turn=True, recolour=True)
    plan = Plan("Plan", steps=(step,))
    assert copy_for_class(plan, 0) == plan
    for number in range(1, 7):
        copy = copy_for_class(plan, number)
        told = {parse_cell(c): m for c, m in re.findall(r"(\w\d) is \[(\w)\]", copy.steps[0].notes)}
        assert told == dict(grids.cells(copy.steps[0].pattern.grid))
        assert read_plan(write_plan(copy)) == copy


def test_a_copy_changes_only_as_its_step_allows_and_its_rule_says_when_it_is_turned():
    def patterns(**options):
        plan = Plan("Plan", steps=(Step(Kind.ROUND, 5, pattern=STAIRS, **options),))
        return [copy_for_class(plan, number).steps[0].pattern for number in range(4)]

    assert set(patterns()) == {STAIRS}
    turned, recoloured = patterns(turn=True), patterns(recolour=True)
    assert {each.grid for each in turned} == {grids.turned(STAIRS.grid, n) for n in range(4)}
    half_turn = next(each for each in turned if each.grid == grids.turned(STAIRS.grid, 2))
    assert half_turn.rule == "Before a turn of 180° clockwise: [B] steps."
    assert len({each.grid for each in recoloured}) == 4
    assert all(each.rule == f"[{each.grid[0][0]}] steps." for each in recoloured)
