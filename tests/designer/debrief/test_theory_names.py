import pytest

from classroom.records.voiding import void_result
from designer import solver
from designer.debrief import tasks
from designer.models.debrief import TheoryNames
from tests.cast import STRIPES, Class, settle, settle_counting_tasks
from tests.designer.debrief.rounds import page, played
from tests.designer.solver.boards import NOISE

ROWS = [mark * 6 for mark in "ABCDAB"]
DOWN, ACROSS = "Stripes from top to bottom", "Stripes across"


@pytest.fixture
def klass(db):
    return Class(["Ada", "Ben", "Cy", "Dee", "Eve"])


def held(klass, rival, **options):
    """Three hold stripes going down, and two the rival."""
    grids = [STRIPES] * 3 + [rival] * 2
    sheets = {who: ([], grid, "") for who, grid in zip(klass.students, grids, strict=True)}
    return played(klass, sheets, reveal="paced", **options)


def names(klass, round_id):
    slide = page(klass.teacher, "debrief", round_id).context["slide"]
    return [each["idea"] and str(each["idea"]).partition(".")[0] for each in slide["theories"]]


def named(klass, round_id):
    names(klass, round_id)
    settle()
    return names(klass, round_id)


def test_rivals_are_named_once_on_the_queue_and_the_wall_hears_of_it(klass, monkeypatch):
    round_id = held(klass, ROWS)
    version = klass.teacher.get(f"debriefs/{round_id}")["version"]
    assert names(klass, round_id) == names(klass, round_id) == [None, None]
    assert settle_counting_tasks() == 1
    assert klass.teacher.get(f"debriefs/{round_id}")["version"] > version
    monkeypatch.setattr(solver, "name_ideas", lambda *_: pytest.fail("Asked again."))
    tasks.name_theories(round_id)
    assert named(klass, round_id) == [DOWN, ACROSS]
    assert ACROSS in page(klass.teacher, "debrief", round_id).text
    klass.set(language="es")
    wall = page(klass.teacher, "debrief", round_id).text
    assert (wall.count("theory-idea"), ACROSS in wall) == (2, False)


@pytest.mark.parametrize("pattern", [STRIPES, ROWS, NOISE])
def test_the_names_are_the_same_whichever_theory_is_right(klass, pattern):
    assert named(klass, held(klass, ROWS, grid=pattern)) == [DOWN, ACROSS]


def test_no_rival_is_alone_in_having_a_name_until_the_pattern_is_shown(klass):
    round_id = held(klass, NOISE)
    assert named(klass, round_id) == [None, None]
    for slide in ("pattern", "theories"):
        klass.teacher.post(f"debriefs/{round_id}/show", slide=slide)
    assert names(klass, round_id) == [DOWN, None]


def test_a_name_stays_with_its_theory_when_voiding_reorders_them(klass):
    round_id = held(klass, ROWS)
    named(klass, round_id)
    for slide in ("podium", "theories"):
        klass.teacher.post(f"debriefs/{round_id}/show", slide=slide)
    for student in klass.students[:2]:
        void_result(
            klass.teacher.viewer, round_id, student_id=student.id, role="player", voided=True
        )
    assert names(klass, round_id) == [ACROSS, DOWN]


def test_a_round_in_progress_is_not_named(klass):
    tasks.name_theories(klass.start_round().removeprefix("rounds/"))
    assert not TheoryNames.objects.exists()
