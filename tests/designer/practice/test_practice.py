from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from classroom import games
from classroom.models import Activity, Result
from designer import solver
from designer.models.practice import Practice, StockPattern
from designer.models.rounds import Round
from designer.patterns.fingerprint import fingerprint
from designer.patterns.generator import is_for_practice
from designer.patterns.pattern import Design
from designer.practice import dealing, measuring, stock, tasks
from designer.practice.levels import LEVELS, Attempt, next_level
from designer.practice.recipes import RECIPES
from designer.rules.grid import CELL_NAMED
from designer.solver.ages import STAGES
from designer.studio import library
from tests.cast import settle, settle_counting_tasks, sweep
from tests.designer.tables.table import Table

TOP_UP = stock.top_up


@pytest.fixture(autouse=True)
def no_restocking(monkeypatch):
    monkeypatch.setattr(stock, "top_up", lambda stage, level: None)


@pytest.fixture(scope="module")
def measured():
    rng = Random(3)
    return [each for _ in range(3) if (each := measuring.measure_one(rng, 9, 1))]


def shelve(patterns, level, **measures):
    for each in patterns:
        stock.add(replace(each, level=level, **measures))


def start(student, **fields):
    response = student.browser.post(reverse("practice"), fields)
    assert response.status_code == 302
    return Round.objects.get(id=response.url.split("/")[2])


def solve(student, round):
    student.post(f"rounds/{round.id}/hand-in", grid=round.pattern)
    settle()
    return student.get(f"rounds/{round.id}")


def test_a_sheet_is_marked_at_once_with_its_par_and_stays_off_the_leaderboard(klass, measured):
    ada = klass.students[0]
    shelve(measured[:1], 1)
    round = start(ada)
    assert ada.get(f"rounds/{round.id}")["par"] is None
    view = solve(ada, round)
    assert (view["score"], view["par"]) == (
        36,
        solver.play(measured[0].pattern.grid, measured[0].pattern.symbols).score,
    )
    assert view["rule"] == str(measured[0].pattern.rule)
    assert not Activity.objects.exists()
    assert not Result.objects.exists()
    assert "Another one" in ada.browser.get(round.get_absolute_url()).text


def test_a_pattern_is_shared_before_the_level_is_missed(klass, measured):
    ada, ben, _ = klass.students
    shelve(measured[:1], 3)
    shelve(measured[1:2], 2)
    assert [start(each, level="2").practice.level for each in (ada, ben)] == [2, 2]
    assert start(ada, level="2").practice.level == 3


def test_a_sheet_of_another_level_says_why_before_and_after_it_is_played(klass, measured):
    ada, ben, _ = klass.students
    shelve(measured[:1], 3)
    round, why = start(ada, level="4"), "No new “Hard” pattern was ready, so this one is “Medium”."
    assert why in ada.browser.get(round.get_absolute_url()).text
    solve(ada, round)
    assert why in ada.browser.get(round.get_absolute_url()).text
    assert "was ready" not in ben.browser.get(start(ben, level="3").get_absolute_url()).text


def test_each_age_is_dealt_from_its_own_shelves(klass, other_class, measured):
    other_class.set(age=13)
    shelve(measured[:1], 4, estimate=7)
    shelve(measured[:1], 1, stage=12, estimate=29)
    young, old = start(klass.students[0], level="4"), start(other_class.students[0], level="1")
    assert young.pattern == old.pattern == measured[0].pattern.grid
    assert (young.practice.estimate, old.practice.estimate) == (7, 29)
    assert start(klass.students[1], level="1").practice.level is None


def test_stock_that_the_expert_measured_is_never_dealt_and_makes_way(klass, measured):
    shelve(measured[:1], 2)
    StockPattern.objects.update(stage=None, estimate=None)
    assert start(klass.students[0], level="2").practice.level is None
    shelve(measured[1:2], 5)
    assert StockPattern.objects.get().stage == 9


def test_there_are_recipes_for_every_age_and_level():
    """If not, run `python -m bench.practice_recipes`."""
    assert tuple(RECIPES) == STAGES
    for stage in STAGES:
        for level in LEVELS:
            assert is_for_practice(measuring.generate(Random(1), stage, level).grid)


def test_a_small_family_that_has_run_out_gives_way_to_another(monkeypatch):
    monkeypatch.setitem(RECIPES, 9, {1: [("rings", "easy", 3)]})
    rng, had = Random(1), set()
    while (made := measuring.generate(rng, 9, 1, had)).family == "rings":
        had.add(fingerprint(made.grid))
    assert made.difficulty == "easy"


def test_with_no_stock_a_sheet_is_dealt_anyway_and_measured_afterwards(klass):
    ada = klass.students[0]
    klass.set(age=12)
    round = start(ada, level="3")
    assert is_for_practice(round.pattern)
    assert "This one may be easier or harder." in ada.browser.get(round.get_absolute_url()).text
    solve(ada, round)
    sweep()
    found = solver.difficulty(round.pattern, round.symbols, age=12)
    assert Practice.objects.values_list("level", "estimate").get() == (found.level, found.estimate)
    assert Round.objects.get().par == found.par


@pytest.mark.parametrize("where", ["round", "library", "table", "recent"])
def test_it_avoids_a_pattern_however_it_is_turned(klass, measured, where):
    ada, (first, second, *_) = klass.students[0], measured
    shelve([first, second], 1)
    mirrored = tuple(row[::-1] for row in first.pattern.grid)
    if where == "round":
        klass.start_round(mirrored)
    elif where == "table":
        klass.students[1].post(f"{Table(klass).path}/design", grid=mirrored)
    elif where == "library":
        library.add(klass.teacher.viewer, Design(mirrored, 4))
    else:
        solve(ada, start(ada))
        StockPattern.objects.update(dealt=0)
    assert start(ada).pattern == second.pattern.grid


def test_the_guided_sheet_is_short_stripes_from_the_practice_pool(klass):
    ada = klass.students[0]
    assert "First time?" in ada.browser.get(reverse("practice")).text
    round = start(ada, guided="")
    assert is_for_practice(round.pattern)
    assert round.pattern[:3] == round.pattern[3:]
    assert 'id="guide"' in ada.browser.get(round.get_absolute_url()).text
    solve(ada, round)
    assert "First time?" not in ada.browser.get(reverse("practice")).text
    assert measuring.short_stripes(Random(1), {fingerprint(round.pattern)}).grid != round.pattern


@pytest.mark.parametrize(
    ("attempts", "level"),
    [
        ([], 1),
        ([(2, 22, 24)], 2),
        ([(2, 22, 24), (2, 30, 26)], 3),
        ([(3, 22, 24), (2, 30, 26)], 3),
        ([(3, 14, 24), (3, 30, 26)], 3),
        ([(3, 2, 24), (3, 30, 26)], 2),
        ([(2, -9, 24)], 1),
        ([(1, -9, 24)], 1),
        ([(4, 2, 6), (4, 2, 6)], 4),
        ([(5, 9, 4), (5, 9, 4)], 5),
        ([(5, -2, -4)], 4),
        ([(2, 30, None), (2, 30, 26)], 2),
    ],
)
def test_the_next_level(attempts, level):
    assert next_level([Attempt(*each) for each in attempts]) == level


def test_the_level_follows_the_student(klass, measured):
    ada = klass.students[0]
    shelve(measured, 1, estimate=12, par=30)
    for _ in range(2):
        assert dealing.suggested_level(ada.id) == 1
        round = start(ada)
        ada.post(f"rounds/{round.id}/ask", cells=list(CELL_NAMED)[12:])
        assert solve(ada, round)["score"] == 12
    assert dealing.suggested_level(ada.id) == 2
    Practice.objects.update(estimate=None)  # As an earlier release left them: par decides.
    assert dealing.suggested_level(ada.id) == 1


def test_a_new_sheet_replaces_an_unfinished_one(klass):
    ada, ben, _ = klass.students
    start(ada)
    kept = [start(ben), start(ada)]
    assert set(Round.objects.all()) == set(kept)
    assert kept[1].id in ada.browser.get(reverse("practice")).text


@pytest.mark.parametrize("level", ["0", "6", "²", "1\x00", "9" * 5000])
def test_a_level_that_does_not_exist_is_refused(klass, level):
    assert klass.students[0].browser.post(reverse("practice"), {"level": level}).status_code == 400


def test_a_hint_is_the_solvers_for_what_is_revealed_now(klass):
    ada, ben, _ = klass.students
    round = start(ada)
    path = f"practice/{round.id}/hint"
    for cells in (["a1"], ["c3", "f2"]):
        known = ada.post(f"rounds/{round.id}/ask", cells=cells)["sheet"]["revealed"]
        assert not ada.post(path)["ready"]
        settle()
        hint = solver.hint(tuple(known), round.symbols)
        assert ada.post(path) == {"ready": True, "cell": str(hint.cell), "text": str(hint.text)}
    ben.post(path, status=404)
    klass.teacher.post(path, status=403)
    solve(ada, round)
    ada.post(path, status=409)


def test_a_request_for_a_hint_is_dropped_once_a_newer_question_is_asked(klass):
    ada = klass.students[0]
    round = start(ada)
    ada.post(f"rounds/{round.id}/ask", cells=["a1"])
    tasks.find_hint(round.id, 0)
    assert Practice.objects.get().hint is None


def test_restocking_is_queued_once_and_shelves_by_the_solvers_level(db, monkeypatch):
    monkeypatch.setattr(stock, "TRIES", 3)
    for _ in range(30):
        TOP_UP(10, 2)
    monkeypatch.setattr(tasks, "Random", lambda rng=Random(5): rng)  # noqa: B008
    assert settle_counting_tasks() == 1
    stocked = StockPattern.objects.all()
    assert 1 <= len(stocked) <= 3
    assert all(
        (each.stage, each.level)
        == (10, solver.difficulty(each.pattern, each.symbols, age=10).level)
        for each in stocked
    )


def test_the_teacher_can_look_and_nobody_else(klass, other_class):
    ada, ben, _ = klass.students
    round = start(ada)
    assert "Ada</bdi>’s practice" in klass.teacher.browser.get(round.get_absolute_url()).text
    solve(ada, round)
    replay = reverse("replay", args=[round.id, ada.id])
    listing = reverse("student-practice", args=[ada.id])
    for address in (listing, round.get_absolute_url()):
        assert replay in klass.teacher.browser.get(address).text
        assert other_class.teacher.browser.get(address).status_code == 404
    assert klass.teacher.browser.get(replay).status_code == 200
    assert ben.browser.get(round.get_absolute_url()).status_code == 404
    assert klass.teacher.browser.get(reverse("debrief", args=[round.id])).status_code == 404


def test_practice_follows_a_merge_and_goes_with_an_erasure(klass):
    ada, ben, _ = klass.students
    solve(ben, start(ben))
    games.named("designer").merge(ada.row, ben.row, ())
    ben.row.delete()
    assert dealing.scored_sheets(ada.id).count() == 1
    games.named("designer").erase(ada.row)
    assert not Practice.objects.exists()
