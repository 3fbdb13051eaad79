import re

import pytest

from classroom.models import Result
from designer.models.rounds import Round
from designer.rounds import revealing
from tests.cast import STRIPES, Class, settle, sweep
from tests.designer.debrief.rounds import page, played

MIRRORED = ["ABCCBA"] * 6
SECRETS = ("solution", "title", "rule", "score", "par", "results", "designer_score", "awards")


@pytest.fixture
def klass(db):
    return Class(["Ada", "Ben", "Cy", "Dee", "Eve", "Flo"])


@pytest.fixture
def round_id(klass):
    """Four hold the pattern, and score from 35 down. Two mirror it."""
    cells = ["a1", "a2", "a3", "a4", "a5", "a6"]
    sheets = {
        student: ([" ".join(cells[: at + 1])], STRIPES if at < 4 else MIRRORED, "Mine" * (at == 4))
        for at, student in enumerate(klass.students)
    }
    made = played(klass, sheets, title="Deckchair", rule="Each column is one.", reveal="paced")
    sweep()
    return made


def known(view):
    return {name for name in SECRETS if view.get(name) is not None}


def wall(klass, round_id):
    return page(klass.teacher, "debrief", round_id)


def test_each_step_gives_players_and_the_projector_only_its_own_part(klass, round_id):
    ada, path = klass.students[0], f"rounds/{round_id}"
    pattern, marks = {"solution", "title", "rule"}, {"score", "par", "awards"}
    steps = {"theories": set(), "rules": set(), "pattern": pattern, "marks": pattern | marks}
    for step, shown in steps.items():
        view, slide = ada.get(path), wall(klass, round_id)
        assert (view["status"], view["reveal"], known(view)) == ("scored", step, shown)
        assert (view["sheet"]["score"] is not None) == ("score" in shown)
        assert known(klass.teacher.get(f"{path}?as=projector")) == shown - {"score", "awards"}
        assert slide.context["slide"]["name"] == step
        assert ("Deckchair" in slide.text) == (step == "pattern")
        assert ada.get(f"classes/{klass.id}/leaderboard")["rows"] == []
        assert ada.get(f"classes/{klass.id}")["here"] == round_id
        page(ada, "replay", round_id, ada.id, status=409)
        page(klass.teacher, "round", round_id, status=302)
        assert known(klass.teacher.post(f"{path}/reveal")) == set(SECRETS) - {"score", "awards"}
    assert (ada.get(path)["reveal"], known(ada.get(path))) == (None, set(SECRETS))
    assert ada.get(f"classes/{klass.id}/leaderboard")["rows"][0]["total"] == 35
    assert ada.get(f"classes/{klass.id}")["here"] is None
    klass.teacher.post(f"{path}/reveal")
    assert wall(klass, round_id).context["slide"]["name"] == "podium"


def test_the_debrief_paces_it_and_going_back_hides_nothing_again(klass, round_id):
    def step(action):
        slide = klass.teacher.post(f"debriefs/{round_id}/{action}")["slide"]
        return slide, klass.students[0].get(f"rounds/{round_id}")["reveal"]

    assert [step(action) for action in ("next", "next", "back", "next", "next", "next")] == [
        ("rules", "rules"),
        ("pattern", "pattern"),
        ("rules", "pattern"),
        ("pattern", "pattern"),
        ("marks", "marks"),
        ("podium", None),
    ]
    assert "board" not in wall(klass, round_id).context["slide"]  # Nothing is shown twice.
    assert step("next") == ("asked", None)


def test_rival_theories_say_how_many_hold_each_and_what_would_decide(klass, round_id):
    slide = wall(klass, round_id).context["slide"]
    assert [each["held"] for each in slide["theories"]] == [4, 2]
    assert (slide["disputed"], list(map(str, slide["deciding"]))) == (18, ["d1"])
    assert [s.get(f"rounds/{round_id}")["theory"] for s in klass.students] == [1, 1, 1, 1, 2, 2]
    klass.teacher.post(f"debriefs/{round_id}/show", slide="pattern")
    assert "of 36" not in wall(klass, round_id).text  # Only two sheets are not on show.
    klass.set(shown="everyone")
    assert re.findall(r"Theory \d: (\d+) of 36", wall(klass, round_id).text) == ["36", "18"]


def test_two_sheets_are_not_put_on_the_wall_as_theories(klass):
    sheets = dict.fromkeys(klass.students[:2], ([], STRIPES, ""))
    shown = wall(klass, played(klass, sheets, reveal="paced"))
    assert "Pencils down" in shown.text
    assert 'class="cell' not in shown.text


@pytest.mark.parametrize("how", ["skip", "round", "match", "end", "forgotten"])
def test_what_is_left_is_revealed_when_the_class_moves_on(klass, round_id, how, wait):
    players = [each.id for each in klass.students[:2]]
    if how == "forgotten":
        revealing.finish_forgotten()
        assert not Result.objects.exists()
        wait(4 * 3600)
    {
        "skip": lambda: klass.teacher.post(f"rounds/{round_id}/reveal", all=True),
        "round": klass.start_round,
        "match": lambda: klass.teacher.post(
            f"classes/{klass.id}/matches", game="disks", players=players
        ),
        "end": lambda: klass.teacher.browser.post(f"/classes/{klass.id}/end-lesson/"),
        "forgotten": revealing.finish_forgotten,
    }[how]()
    assert known(klass.students[0].get(f"rounds/{round_id}")) == set(SECRETS)
    assert Result.objects.count() == 6
    assert "Deckchair" in wall(klass, round_id).text


def test_asking_who_is_busy_reveals_nothing_and_an_open_round_has_no_reveal(klass, round_id):
    klass.teacher.post(f"classes/{klass.id}/rounds", 409, grid=STRIPES, ask_who_is_busy=True)
    assert Round.objects.get().is_revealing
    path = klass.start_round(reveal="paced")
    for body in ({}, {"all": True}):
        klass.teacher.post(f"{path}/reveal", 409, **body)
    klass.teacher.post(f"{path}/close")
    klass.start_round()  # Before it is scored.
    settle()
    assert klass.students[0].get(path)["solution"] == STRIPES


@pytest.mark.parametrize(
    ("setting", "names"),
    [("top", ["Ada", "Ben", "Cy"]), ("everyone", ["Ada", "Ben", "Cy"]), ("own", [])],
)
def test_the_podium_keeps_to_the_classs_setting(klass, round_id, setting, names):
    klass.set(shown=setting)
    klass.teacher.post(f"rounds/{round_id}/reveal", all=True)
    shown = wall(klass, round_id)
    assert [name for step in shown.context["slide"]["steps"] for name in step["names"]] == names
    assert "as Designer" not in shown.text


def test_a_student_low_in_the_class_gets_their_own_progress_and_no_place(klass):
    ada, *_, flo = klass.students
    others = dict.fromkeys(klass.students, 30)
    for score in (2, 7):
        klass.play_round(others | {flo: score})
    view = flo.get(klass.play_round(others | {flo: 8}))
    assert view["awards"] == ["no_mistakes", "personal_best"]
    assert view["record"] == {"best": 7, "usual": 5}
    assert [row["name"] for row in view["results"] if row["low"]] == ["Flo"]
    for student, placed in ((ada, True), (flo, False)):
        assert ("You are in place" in page(student, "leaderboard", klass.id).text) == placed
        assert ("<dt>Place" in page(student, "progress", student.id).text) == placed
