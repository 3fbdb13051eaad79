"""A sheet over poor Wi-Fi."""

import pytest
from playwright.sync_api import expect

from tests.designer.rounds.sheets import ask, cell, go_offline, guess, hand_in, shows, start
from tests.site import eventually


@pytest.fixture
def demo(site):
    return site.demo(2)


def test_with_sockets_blocked_the_whole_round_plays_over_http(site, screens, demo):
    page = screens.open("/", "phone")
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.goto(demo["students"][0]["link"].removeprefix(site.url))
    round = start(site, demo)
    ask(page, "c1")
    shows(page, "c1", "square, revealed")
    guess(page, "a1", "circle")
    hand_in(page)
    site.call(demo["teacher"], f"{round}/close", {})
    expect(page.locator("#headline")).to_have_text("You scored +1")
    expect(page.locator("#offline")).to_be_hidden()


def test_work_done_offline_survives_a_reload_and_catches_up_by_itself(site, screens, demo):
    ada, round = demo["students"][0], start(site, demo)
    page = screens.open(ada["link"], "phone")
    go_offline(page)
    cell(page, "f6").click()
    guess(page, "b2", "triangle")
    expect(page.locator("#offline")).to_be_visible()
    page.reload()
    shows(page, "b2", "triangle, guess")
    page.locator("#ask").dblclick()
    shows(page, "f6", "empty, being revealed")
    page.unroute("**/api/**")
    shows(page, "f6", "triangle, revealed")
    expect(page.locator("#offline")).to_be_hidden()
    eventually(lambda: site.call(ada, round)["sheet"]["draft"][1] == ".B....")


def test_two_tabs_keep_each_others_guesses_and_leave_when_someone_else_signs_in(
    site, screens, demo
):
    ada, ben = demo["students"]
    start(site, demo)
    first = screens.open(ada["link"])
    second = first.context.new_page()
    second.route_web_socket("**/ws/**", lambda socket: socket.close())
    second.route("**/api/**", lambda route: route.abort())
    second.goto(first.url)
    guess(second, "a1", "star")
    guess(first, "b1", "circle")
    ask(first, "c1")
    second.unroute("**/api/**")
    for tab in (first, second):
        shows(tab, "a1", "star, guess")
        shows(tab, "b1", "circle, guess")
    first.goto(ben["link"].removeprefix(site.url))
    expect(second.locator(".who")).to_contain_text(ben["name"])
    shows(first, "a1", "empty")
