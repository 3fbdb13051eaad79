"""Wherever a voided score is shown, so is that it does not count."""

import pytest
from playwright.sync_api import expect

from classroom.records.voiding import void_activity, void_result
from designer.models.debrief import Debrief
from tests.browsers import fits_without_scrolling, look
from tests.cast import STRIPES
from tests.designer.debrief.rounds import page, three_sheets
from tests.designer.rounds.sheets import start
from tests.designer.tables.table import Table


def void(klass, round_id, student=None, *, role="player", voided=True):
    if student:
        void_result(klass.teacher.viewer, round_id, student_id=student.id, role=role, voided=voided)
    else:
        void_activity(klass.teacher.viewer, round_id, voided=voided)


def told(round_id, *people):
    return [person.get(f"rounds/{round_id}")["voided"] for person in people]


def test_a_voided_sheet_is_told_to_its_owner_alone_and_a_voided_round_to_all(klass):
    ada, ben, _ = klass.students
    round_id = three_sheets(klass)
    void(klass, round_id, ada)
    assert told(round_id, ada, ben) == [["sheet"], []]
    void(klass, round_id)
    assert told(round_id, ada, ben, klass.teacher) == [["round", "sheet"], ["round"], ["round"]]
    void(klass, round_id, voided=False)
    void(klass, round_id, ada, voided=False)
    assert told(round_id, ada, ben) == [[], []]


def test_a_designers_voided_score_is_told_to_those_who_see_it(klass):
    ada, ben, cy = klass.students
    round_id = Table(klass).design().play({ben: 10, cy: 2}).removeprefix("rounds/")
    void(klass, round_id, ada, role="designer")
    assert told(round_id, ada, ben) == [["designer"], ["designer"]]


@pytest.mark.parametrize("whole", [True, False])
def test_the_replay_says_so(klass, whole):
    ada = klass.students[0]
    round_id = three_sheets(klass)
    assert "Voided" not in page(ada, "replay", round_id, ada.id).text
    void(klass, round_id, None if whole else ada)
    assert "Voided" in page(ada, "replay", round_id, ada.id).text


def test_the_debriefs_scores_say_so(klass):
    round_id = three_sheets(klass)
    Debrief.objects.update_or_create(round_id=round_id, defaults={"slide": "scores"})
    assert "Voided" not in page(klass.teacher, "debrief", round_id).text
    void(klass, round_id)
    assert "Voided" in page(klass.teacher, "debrief", round_id).text


def test_open_screens_hear_of_it_and_of_its_restoring(site, screens):
    demo = site.demo(2)
    round = start(site, demo)
    for student in demo["students"]:
        site.call(student, f"{round}/hand-in", {"grid": STRIPES})
    site.call(demo["teacher"], f"{round}/close", {})
    phone = screens.open(demo["students"][0]["link"], "phone")
    phone.goto(f"/{round}/")
    expect(phone.locator("#headline")).to_have_text("You scored +36")
    wall = screens.open(demo["teacher"]["link"], "projector")
    wall.goto(f"/{round}/projector/")
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/{round}/")
    teacher.get_by_text("More", exact=True).click()
    teacher.get_by_role("link", name="Void the round or a sheet").click()

    def press(place):
        teacher.locator(place).get_by_role("button").click()
        if teacher.get_by_role("dialog").count():
            teacher.get_by_role("dialog").get_by_role("button").last.click()

    own = f"#player-{demo['students'][0]['id']}"
    press(own)
    expect(phone.locator("#voided")).to_contain_text("Your teacher voided your score")
    look(phone, "round-voided")
    press(own)
    expect(phone.locator("#voided")).to_have_count(0)
    press("#results > .notice")
    for screen in (phone, wall):
        expect(screen.locator("#voided")).to_contain_text("This round was voided")
    assert fits_without_scrolling(wall)
    look(wall, "projector-voided")
