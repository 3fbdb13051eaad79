import pytest

from designer.models.rounds import Round
from designer.models.studio import SavedPattern, Submission
from live.ids import new_id
from tests.cast import BLANK, STRIPES, settle
from tests.designer.studio.forms import editor_fields


def new_round(klass):
    return f"/classes/{klass.id}/rounds/new/"


def send(student, **fields):
    """The address at which the teacher can pick it."""
    student.browser.post("/patterns/new/", editor_fields(**fields) | {"play": ""})
    sent = Submission.objects.get(student=student.id)
    return f"/classes/{student.row.classroom_id}/submissions/{sent.id}/"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (None, False, True)),
        ({"seconds": 300, "blanks": "on", "warm_up": "on"}, (300, True, False)),
    ],
)
def test_a_round_starts_once_with_its_options(klass, options, expected):
    form = editor_fields(symbol_set="digits") | options | {"key": new_id()}
    answers = [klass.teacher.browser.post(new_round(klass), form) for _ in range(2)]
    round = Round.objects.get()
    assert {answer.url for answer in answers} == {round.get_absolute_url()}
    assert (round.seconds, round.blanks, round.activity.counts) == expected
    assert (round.pattern, round.symbol_set) == (tuple(STRIPES), "digits")
    asked = klass.teacher.browser.post(new_round(klass), editor_fields() | {"ask_who_is_busy": ""})
    assert round.activity.title in asked.json()["message"]


@pytest.mark.parametrize("fault", [editor_fields(BLANK), {"seconds": "-1"}, {"key": "\0"}])
def test_a_refused_round_keeps_the_options(klass, fault):
    page = klass.teacher.browser.post(new_round(klass), editor_fields() | {"blanks": "on"} | fault)
    assert page.status_code == 400
    assert page.context["form"]["blanks"].value()
    assert not Round.objects.exists()


def test_only_the_classs_teacher_starts_picks_or_declines(klass, other_class):
    pick = send(klass.students[0])
    for address in (new_round(klass), pick, pick + "decline/"):
        assert other_class.teacher.browser.post(address, editor_fields()).status_code == 404
        assert klass.students[1].browser.post(address, editor_fields()).status_code == 403
    from_elsewhere = pick.replace(klass.id, other_class.id)
    assert other_class.teacher.browser.get(from_elsewhere).status_code == 404
    assert other_class.teacher.browser.post(from_elsewhere).status_code == 409
    assert not Round.objects.exists()


def test_the_author_of_a_picked_pattern_watches_and_earns_the_designers_score(klass):
    ada, ben, cy = klass.students
    pick = send(ada, title="Fence")
    ada.browser.post(SavedPattern.objects.get().get_absolute_url(), editor_fields(["DDDDDD"] * 6))
    for page in (f"/classes/{klass.id}/", new_round(klass), pick):
        assert "Fence" in klass.teacher.browser.get(page).text
    form = {"key": new_id()}
    assert klass.teacher.browser.post(pick, form).url == klass.teacher.browser.post(pick, form).url

    path = f"rounds/{Round.objects.get().id}"
    ada.post(f"{path}/ask", 403, cells=["a1"])
    ben.post(f"{path}/hand-in", grid=STRIPES)
    cy.post(f"{path}/ask", cells=["a1"])
    cy.post(f"{path}/hand-in", grid=STRIPES)
    klass.teacher.post(f"{path}/close")
    settle()
    klass.teacher.post(f"{path}/reveal", all=True)
    view = ada.get(path)
    assert (view["designer"], view["designer_score"], view["solution"]) == (ada.id, 2, STRIPES)
    assert not Submission.objects.exists()


def test_a_pattern_swapped_after_the_teacher_looked_is_not_started(klass):
    looked_at = send(klass.students[0], title="Kind")
    send(klass.students[0], title="Unkind")
    page = klass.teacher.browser.post(looked_at, follow=True, HTTP_REFERER=looked_at)
    assert "no longer waiting" in page.text
    assert not Round.objects.exists()


def test_a_declined_pattern_leaves_the_list_and_its_author_is_told(klass):
    ada = klass.students[0]
    pick = send(ada, title="Fence")
    before = klass.teacher.get(f"classes/{klass.id}")["version"]
    klass.teacher.browser.post(pick + "decline/")
    assert klass.teacher.get(f"classes/{klass.id}")["version"] > before
    assert "Fence" not in klass.teacher.browser.get(new_round(klass)).text
    assert "did not pick" in ada.browser.get("/patterns/").text
    ada.browser.post("/patterns/take-back/")
    assert not Submission.objects.exists()
