"""Screens go where their students are wanted, and the teacher is asked before interrupting."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import look
from tests.cast import STRIPES
from tests.designer.rounds.sheets import button
from tests.site import eventually


@pytest.fixture
def demo(site):
    return site.demo(6)


@pytest.fixture
def start(site, demo):
    def post(kind, players=None, **body):
        body |= {"players": [demo["students"][n]["id"] for n in players or ()]}
        body |= {"grid": STRIPES, "game": "disks", "suspend_others": True}
        made = site.call(demo["teacher"], f"classes/{demo['class']}/{kind}", body)
        return f"{kind}/{made['id']}"

    return post


def arrives(page, path):
    expect(page).to_have_url(re.compile(f"/{path}/"))
    page.wait_for_load_state()  # Only its script notes that the call was answered.


def test_a_screen_follows_from_an_old_result_a_reload_and_another_table(site, screens, demo, start):
    teacher, ada = demo["teacher"], demo["students"][0]
    old = start("rounds")
    site.call(teacher, f"{old}/close", {})
    eventually(lambda: site.call(teacher, old)["status"] == "scored")
    page = screens.open(ada["link"], "phone")

    page.goto("about:blank")
    first = start("games", [0, 1, 2])
    page.goto("/practice/")  # It missed the call.
    arrives(page, f"{first}/design")
    page.goto("/practice/")  # Having answered it, she may look round.
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    page.goto(f"/{old}/")
    arrives(page, f"{first}/design")

    second = start("games", [3, 4, 5])
    site.call(teacher, f"{second}/seat", {"student": ada["id"], "suspend_others": True})
    arrives(page, f"{second}/design")

    button(page, "Not you?").click()
    expect(page.get_by_role("dialog")).to_contain_text("Leave in the middle of a game?")
    look(page, "not-you")
    button(page, "Go back").click()

    site.call(teacher, f"{second}/pause", {})
    page.goto(f"/{old}/")
    expect(page.locator("#results")).to_be_visible()
    site.call(teacher, f"{second}/resume", {})
    arrives(page, f"{second}/design")


def test_the_teacher_hears_who_is_busy_before_a_form_or_a_button_calls_them(
    site, screens, demo, start
):
    match = start("matches", [0, 1])
    student = screens.open(demo["students"][0]["link"], "phone")
    teacher = screens.open(demo["teacher"]["link"])
    teacher.get_by_role("link", name="Start a round").click()
    teacher.locator(".thumbnail").first.click()
    for answer in ("Go back", "Yes, go ahead"):
        button(teacher, "Start the round").click()
        expect(teacher.get_by_role("dialog")).to_contain_text("Student 01, Student 02 are playing")
        assert site.call(demo["teacher"], match)["status"] == "playing"
        look(teacher, "who-is-busy")
        button(teacher, answer).click()
    arrives(student, r"rounds/\w+")

    teacher.goto(f"/classes/{demo['class']}/matches/")
    button(teacher, "Resume").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("The class is playing Round 1.")
    button(teacher, "Yes, go ahead").click()
    arrives(student, match)


def test_the_teacher_and_the_wall_are_told_of_extra_time_and_of_who_is_offline(
    site, screens, demo, start
):
    path, (ada, ben) = start("rounds"), demo["students"][:2]
    teacher = screens.open(demo["teacher"]["link"])
    wall = teacher.context.new_page()
    wall.goto(f"/{path}/projector/")
    teacher.goto(f"/{path}/")
    screens.open(ada["link"], "phone").close()
    for action, body in (
        ("pause", {}),
        ("add-time", {"seconds": 1}),
        ("add-time", {"seconds": 900, "student": ben["id"]}),
        ("resume", {}),
    ):
        site.call(demo["teacher"], f"{path}/{action}", body)
    expect(teacher.get_by_text("Waiting for the extra time of Student 02 (until")).to_be_visible()
    expect(wall.get_by_text("Waiting for the last sheets")).to_be_visible()
    look(wall, "overtime-wall")
    presence = f"classes/{demo['class']}/presence"
    eventually(lambda: ada["id"] not in site.call(demo["teacher"], presence)["connected"])
    button(teacher, "Close the round").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("Student 01, Student 02 are offline")
    expect(teacher.get_by_role("dialog")).to_contain_text("ends the extra time of Student 02")
    look(teacher, "closing")
    button(teacher, "Close and score").click()
    expect(teacher.locator("#results")).to_be_visible()


def test_a_rematch_is_offered_on_any_page(site, screens, demo, start):
    match, (ada, ben) = start("matches", [0, 1]), demo["students"][:2]
    site.call(ada, f"{match}/moves", {"move": {"resign": True}})
    page = screens.open(ben["link"], "phone")
    page.goto("/patterns/")
    site.call(ada, f"{match}/rematch", {})
    expect(page.locator("#offers")).to_contain_text("wants a rematch of Disks")
    look(page, "offer")
    button(page, "Accept").click()
    arrives(page, r"matches/\w+")
    assert site.call(ada, match)["rematch"]["match"] in page.url


def test_a_room_of_tables_is_followed_on_a_fixed_number_of_sockets(site, screens, demo, start):
    tables = [start("games", [number], bots=[1, 1]) for number in range(5)]
    teacher, sockets = screens.open(demo["teacher"]["link"]), []
    teacher.on("websocket", lambda socket: sockets.append(socket.url))
    teacher.goto(f"/classes/{demo['class']}/tables/")
    site.call(demo["teacher"], f"{tables[0]}/pause", {})
    button(teacher, "Resume").click()
    expect(button(teacher, "Resume")).to_have_count(0)
    assert {url.split("/")[5] for url in sockets} == {"classes", "tables"}
