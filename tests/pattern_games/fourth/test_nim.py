"""A fourth game is one folder."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import look
from tests.designer.rounds.sheets import button
from tests.migrated import migrated
from tests.site import Site, eventually


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = "tests.pattern_games.fourth.settings"
    folder = migrated(tmp_path_factory.mktemp("nim"))
    with Site(folder, DJANGO_SETTINGS_MODULE=settings) as running:
        yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()


def start(site, demo, players, **terms):
    body = {"game": "nim", "players": players, "first": 0, **terms}
    return "matches/" + site.call(demo["teacher"], f"classes/{demo['class']}/matches", body)["id"]


def test_its_stale_moves_are_refused(site):
    demo = site.demo(2)
    ada, ben = demo["students"]
    path = start(site, demo, [ada["id"], ben["id"]])
    seen = {"version": site.call(ada, path)["version"], "move": {"take": 1}}
    site.call(
        ben, f"{path}/moves", seen | {"version": site.call(ada, f"{path}/moves", seen)["version"]}
    )
    assert site.request(ada, f"{path}/moves", seen).json()["error"] == "stale"


def test_a_bot_and_the_turn_clock_play_it(site):
    demo = site.demo(1)
    path = start(site, demo, [demo["students"][0]["id"], "easy"], turn_clock=1)
    eventually(lambda: site.call(demo["teacher"], path)["status"] != "playing")
    assert len(site.call(demo["teacher"], path)["plain"]["picture"][0]) <= 4


def test_it_is_played_followed_replayed_and_ranked_on_the_sites_own_pages(site, screens):
    demo = site.demo(2, "--term")
    ada, ben = demo["students"]
    teacher = screens.open(demo["teacher"]["link"])
    expect(teacher.locator("#game-nim")).to_contain_text("Whoever takes the last wins.")
    path = start(site, demo, [ada["id"], ben["id"]])
    teacher.goto(f"/classes/{demo['class']}/matches/")
    expect(teacher.locator(".match-tile")).to_contain_text("Nim")

    page = screens.open(ada["link"], "phone")
    for sticks in (7, 4):
        expect(page.locator("#board pre")).to_have_text("|" * sticks)
        button(page, "take 1").click()
        view = eventually(lambda: (view := site.call(ben, path))["moves"] and view)
        site.call(ben, f"{path}/moves", {"version": view["version"], "move": {"take": 2}})
    expect(page.locator("#board pre")).to_have_text("|")
    look(page, "nim")
    button(page, "take 1").click()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()

    page.get_by_role("link", name="Replay").click()
    button(page, "Step forward").click()
    expect(page.locator("#caption")).to_have_text("1/5 · Student 01 moved")
    for address in ("/how-to-play/nim/", "/play/nim/", f"/progress/{ada['id']}/?game=nim"):
        assert page.goto(address).ok
    teacher.goto(f"/classes/{demo['class']}/leaderboard/?game=nim")
    expect(teacher.locator("#standings")).to_contain_text(re.compile("Wins.*Student 01", re.S))
