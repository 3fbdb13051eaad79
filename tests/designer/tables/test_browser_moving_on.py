"""What people are told when a table moves on, or is about to end."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.cast import STRIPES
from tests.designer.studio.test_browser import button, cell, expect_grid

CHANGED = " ".join(["AACDAB", *STRIPES[1:]])


class Room:
    def __init__(self, site):
        self.site, self.demo = site, site.demo(3)
        self.teacher, self.students = self.demo["teacher"], self.demo["students"]

    def start(self, **options):
        body = {"players": [each["id"] for each in self.students], **options}
        game = self.site.call(self.teacher, f"classes/{self.demo['class']}/games", body)
        self.path = f"games/{game['id']}"

    def post(self, person, action, **body):
        return self.site.call(person, f"{self.path}/{action}", body)

    def design(self, *students):
        return [self.post(each, "design", grid=STRIPES, title="Fence") for each in students][-1]


@pytest.fixture
def room(site):
    return Room(site)


def change_it(screens, student):
    phone = screens.open(student["link"], "phone")
    phone.get_by_text("Look at your pattern").click()
    phone.get_by_role("link", name="Change it").click()
    expect_grid(phone, " ".join(STRIPES))
    return phone


def test_a_change_that_came_too_late_is_told_of_and_can_be_had_back(room, screens):
    ada, ben, cy = room.students
    room.start(design_seconds=600)
    room.design(ada, ben)
    looking, changing = change_it(screens, ada), change_it(screens, ben)
    heading = changing.get_by_role("heading", name="You are the Designer")
    expect(heading).to_be_in_viewport(ratio=1)
    expect(heading).to_have_css("clip-path", "none")
    expect(changing.locator(".palette").first).to_be_in_viewport(ratio=1)
    look(changing, "tables-design-heading")
    cell(changing, "b1").tap()

    room.design(cy)
    expect(changing.locator("#unsent")).to_contain_text("Play began before you sent your change")
    expect(changing.locator("#sheet")).to_be_visible()
    look(changing, "tables-change-too-late")
    button(changing, "OK").tap()
    assert fits_without_scrolling(changing)
    changing.reload()
    for phone in (looking, changing):
        expect(phone.get_by_text("Round 1 of 3", exact=True)).to_be_visible()
        phone.wait_for_load_state()
        expect(phone.locator("#unsent")).to_have_count(0)
    changing.goto("/patterns/new/")
    look(changing, "studio-heading")
    button(changing, "Bring back my last pattern").tap()
    expect_grid(changing, CHANGED)


def test_a_change_that_is_sent_just_too_late_leads_on_to_the_round(room, screens):
    ada, ben, cy = room.students
    room.start()
    room.design(ada, ben)
    phone = change_it(screens, ben)
    cell(phone, "b1").tap()
    phone.route("**/design/", lambda r: r.abort() if r.request.method == "GET" else r.continue_())
    room.design(cy)
    button(phone, "Done").tap()
    expect(phone.get_by_text("your pattern cannot be changed")).to_be_visible()
    expect_grid(phone, CHANGED)
    phone.get_by_role("link", name="Join them").tap()
    phone.wait_for_url(re.compile("/rounds/"))


def test_a_late_designer_keeps_their_work_and_going_on_without_it_asks(site, room, screens):
    ada, ben, cy = room.students
    room.start()
    room.design(ada)
    phone, teacher = screens.open(ben["link"], "phone"), screens.open(room.teacher["link"])
    cell(phone, "b1").tap()
    teacher.goto(f"/classes/{room.demo['class']}/tables/")
    button(teacher, "Go on now").click()
    expect(phone.locator("#unsent")).to_contain_text("Your work is kept for your turn")

    round = site.call(ada, room.path)["round"]
    for player in (ben, cy):
        site.call(player, f"rounds/{round}/hand-in", {"grid": STRIPES})
    button(phone, "Next round").tap()
    expect_grid(phone, ".A.... " + "...... " * 5)
    button(teacher, "Go on now").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("ends its game for good")
    look(teacher, "tables-would-end")
    button(teacher, "Go back").click()
    assert site.call(ada, room.path)["status"] == "designing"
    button(teacher, "Go on now").click()
    button(teacher, "Yes, end it").click()
    expect(teacher.get_by_text("Winners:")).to_be_visible()
    expect(phone.locator("#unsent")).to_contain_text("Your table went on before you sent")

    room.start()
    expect(teacher.locator(".table-card h2")).to_have_text(["Table 2", "Table 1"])
    look(teacher, "tables-added-later")
    wall = screens.open("/", "projector", storage_state=teacher.context.storage_state())
    wall.goto(f"/classes/{room.demo['class']}/tables/projector/")
    expect(wall.locator("#earlier")).to_contain_text("Winners:")
    look(wall, "tables-projector-added-later")
