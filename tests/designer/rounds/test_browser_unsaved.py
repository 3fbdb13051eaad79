"""Work that the server has not got yet is never lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.cast import BLANK, STRIPES
from tests.designer.rounds.sheets import (
    ask,
    button,
    cell,
    drag,
    go_offline,
    guess,
    reconnect,
    shows,
    start,
)
from tests.site import eventually

NAMES = {"A": "circle", "B": "triangle", "C": "square", "D": "star"}
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('off'); }})"
LEAVE_AT_ONCE = """addEventListener("DOMContentLoaded", async () => {
  const script = document.querySelector("script[src$='round/play.js']");
  if (script) (await import(new URL("../../leaving.js", script.src))).goTo("/patterns/");
})"""


class Lesson:
    """One student in an open round."""

    def __init__(self, site, screens, **options):
        self.site, self.screens, self.demo = site, screens, site.demo(2)
        self.ada, self.round = self.demo["students"][0], start(site, self.demo, **options)

    def open(self, size="phone", *, offline=False):
        page = self.screens.open(self.ada["link"], size)
        expect(cell(page, "a1")).to_be_visible()
        if offline:
            go_offline(page)
        return page

    def teacher(self, action, **body):
        return self.site.call(self.demo["teacher"], f"{self.round}/{action}", body)

    def view(self):
        return self.site.call(self.ada, self.round)

    def saves(self, page, draft):
        # Playwright lets a routed request through only while it is being spoken to.
        eventually(lambda: page.title() and self.view()["sheet"]["draft"] == draft)


@pytest.fixture
def lesson(site, screens):
    return Lesson(site, screens)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def paint_row(page, row, mark):
    button(page, NAMES[mark]).click()
    drag(page, f"a{row}", f"f{row}")


def paint_stripes(page):
    for column, mark in zip("abcdef", STRIPES[0], strict=True):
        button(page, NAMES[mark]).click()
        drag(page, f"{column}1", f"{column}6")


def rows(**marks):
    """`rows(r3="A")` is a grid whose third row is all A."""
    return [marks.get(f"r{row}", ".") * 6 for row in range(1, 7)]


def stop_timers(page):
    """From the next load on, they run only when the test says so."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def stored(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if key.startswith("sheet.")]


def figure(page, caption):
    return page.locator("figure", has_text=caption)


def test_work_done_offline_arrives_during_a_pause_and_is_scored(lesson):
    page = lesson.open()
    ask(page, "a1", "b1", "c1")
    go_offline(page)
    paint_stripes(page)
    lesson.teacher("pause")
    reconnect(page)
    expect(page.locator("#prompt")).to_contain_text("Paused")
    lesson.saves(page, ["...DAB", *STRIPES[1:]])
    lesson.teacher("close")
    expect(page.locator("#headline")).to_have_text("You scored +33")
    expect(page.locator("#late")).to_have_count(0)


def test_undo_takes_back_the_last_stroke_of_its_own_tab_and_redo_returns_it(lesson):
    first = lesson.open("laptop")
    second = another_tab(first)
    paint_row(first, 1, "D")
    paint_row(first, 3, "A")
    paint_row(second, 4, "B")
    guess(second, "f3", "square")
    shows(first, "f3", "square, guess")
    painted, undone = rows(r1="D", r4="B"), rows(r1="D", r4="B")
    painted[2], undone[2] = "AAAAAC", ".....C"
    expect(button(first, "Redo")).to_be_disabled()
    button(first, "Undo").click()
    lesson.saves(first, undone)
    button(first, "Redo").click()
    lesson.saves(first, painted)
    for redo in ("Control+Shift+Z", "Control+y"):
        first.keyboard.press("Control+z")
        shows(first, "a3", "empty")
        first.keyboard.press(redo)
        shows(first, "a3", "circle, guess")
    button(first, "Undo").click()
    cell(first, "a6").click()
    expect(button(first, "Redo")).to_be_disabled()
    look(first, "sheet-laptop")


def test_two_offline_tabs_keep_both_rows_over_a_reload(lesson):
    first = lesson.open(offline=True)
    second = another_tab(first)
    go_offline(second)
    paint_row(first, 1, "A")
    paint_row(second, 2, "B")
    shows(first, "f2", "triangle, guess")
    second.close()
    first.reload()
    shows(first, "f1", "circle, guess")
    shows(first, "f2", "triangle, guess")
    reconnect(first)
    lesson.saves(first, rows(r1="A", r2="B"))
    eventually(lambda: stored(first) == [])


def test_of_two_devices_the_later_work_stands(lesson):
    lesson.site.call(lesson.ada, f"{lesson.round}/draft", {"grid": rows(r3="C")})
    phone = lesson.open(offline=True)
    for row in (1, 2, 3):
        paint_row(phone, row, "A")
    laptop = lesson.open("laptop")
    paint_row(laptop, 3, "C")  # As it already is there.
    paint_row(laptop, 1, "B")
    lesson.saves(laptop, rows(r1="B", r3="C"))
    reconnect(phone)
    lesson.saves(phone, rows(r1="B", r2="A", r3="C"))
    shows(phone, "f1", "triangle, guess")
    shows(phone, "f3", "square, guess")


def test_no_tool_looks_usable_before_a_tap_on_it_would_count(lesson):
    page, held = lesson.open(), []
    page.route("**/round/desk.js", lambda route: held.append(route))
    page.reload(wait_until="domcontentloaded")
    eventually(lambda: page.title() and held)
    expect(button(page, "circle")).to_be_disabled()
    expect(page.locator("#playing button:visible:not([aria-disabled=true])")).to_have_count(0)
    held[0].continue_()
    paint_row(page, 1, "A")
    shows(page, "f1", "circle, guess")


def test_a_sheet_handed_in_offline_after_the_close_stays_in_view(lesson):
    page = lesson.open(offline=True)
    paint_stripes(page)
    page.locator("#hand-in").click()
    button(page, "Yes, hand in").click()
    expect(page.locator("#prompt")).to_have_text("Handing in…")
    lesson.teacher("close")
    reconnect(page)
    for _ in range(2):
        expect(page.locator("#headline")).to_have_text("Your work came too late")
        expect(page.locator("#late")).to_contain_text("36 cells came too late")
        expect(figure(page, "Your late work").locator(".guessed")).to_have_count(36)
        page.reload()
    look(page, "late-all")


def test_a_partly_saved_sheet_shows_what_was_scored_and_what_came_late(lesson):
    lesson.site.call(lesson.ada, f"{lesson.round}/draft", {"grid": [STRIPES[0], *BLANK[1:]]})
    page = lesson.open(offline=True)
    guess(page, "a1", "circle")  # The server has that one already.
    guess(page, "a2", "circle")
    lesson.teacher("close")
    reconnect(page)
    expect(page.locator("#headline")).to_have_text("You scored +6")
    expect(page.locator("#late")).to_contain_text("1 cell came too late")
    expect(figure(page, "Your sheet").locator(".guessed")).to_have_count(6)
    expect(figure(page, "Your late work").locator(".guessed")).to_have_count(7)
    look(page, "late-part")
    page.set_viewport_size({"width": 1366, "height": 768})
    look(page, "late-part-laptop")


def test_work_refused_when_the_time_was_up_is_taken_once_time_is_added(lesson):
    page, site = lesson.open(offline=True), lesson.site
    paint_row(page, 1, "A")
    lesson.teacher("pause")
    lesson.teacher("add-time", seconds=1)
    # Someone else's extra time keeps the round open.
    lesson.teacher("add-time", seconds=3600, student=lesson.demo["students"][1]["id"])
    lesson.teacher("resume")
    eventually(lambda: site.request(lesson.ada, f"{lesson.round}/ask", {"cells": []}).is_error)
    reconnect(page)
    expect(page.locator("#prompt")).to_have_text("Your last changes came too late.")
    expect(page.locator("#unsaved")).to_be_visible()
    shows(page, "f1", "circle, guess")
    look(page, "late-time-up")
    lesson.teacher("add-time", seconds=600)
    lesson.saves(page, rows(r1="A"))
    expect(page.locator("#unsaved")).to_be_hidden()


def test_changes_left_over_when_the_sheet_is_handed_in_are_dropped(lesson):
    page = lesson.open(offline=True)
    paint_row(page, 1, "D")
    lesson.site.call(lesson.ada, f"{lesson.round}/hand-in", {"grid": STRIPES})
    reconnect(page)
    shows(page, "a1", "circle, guess")
    assert stored(page) == []


def test_the_sheet_says_when_saving_is_slow_and_only_then(lesson):
    page = lesson.open()
    mark, told = page.locator("#unsaved"), page.locator("#announcements")
    stop_timers(page)
    page.reload()
    guess(page, "a1", "circle")
    assert stored(page)
    assert mark.is_hidden()
    page.clock.run_for(100)
    eventually(lambda: stored(page) == [])
    page.clock.run_for(3000)
    expect(told).to_be_empty()

    go_offline(page)
    guess(page, "b1", "triangle")
    places = [page.locator(part).bounding_box() for part in ("#sheet", "#prompt", "#ask")]
    page.clock.run_for(2000)
    expect(mark).to_be_visible()
    expect(told).to_have_text("Your last changes are not saved.")
    assert [page.locator(part).bounding_box() for part in ("#sheet", "#prompt", "#ask")] == places
    page.clock.resume()
    look(page, "unsaved")
    reconnect(page)
    expect(told).to_contain_text("Your work is saved.")
    expect(mark).to_be_hidden()


def test_a_page_that_is_called_away_sends_its_work_first(lesson):
    page = lesson.open()
    stop_timers(page)  # So nothing is sent in the ordinary way.
    go_offline(page)
    paint_row(page, 1, "A")
    lesson.teacher("pause")
    match = {"game": "disks", "players": [each["id"] for each in lesson.demo["students"]]}
    lesson.site.call(lesson.demo["teacher"], f"classes/{lesson.demo['class']}/matches", match)
    page.route(f"**/api/v1/{lesson.round}", lambda route: route.abort())
    reconnect(page)
    page.wait_for_url("**/matches/**")
    assert lesson.view()["sheet"]["draft"] == rows(r1="A")


def test_a_page_that_is_sent_on_as_it_loads_sends_its_work_first(lesson):
    page = lesson.open()
    stop_timers(page)
    page.reload()
    paint_row(page, 1, "A")
    assert lesson.view()["sheet"]["draft"] == BLANK
    page.add_init_script(LEAVE_AT_ONCE)
    page.reload(wait_until="commit")
    page.wait_for_url("**/patterns/")
    assert lesson.view()["sheet"]["draft"] == rows(r1="A")


def test_without_storage_the_work_waits_in_memory(lesson):
    page = lesson.open()
    page.add_init_script(NO_STORAGE)
    go_offline(page)
    paint_row(page, 1, "A")
    reconnect(page)
    lesson.saves(page, rows(r1="A"))


def test_work_in_the_first_format_is_taken_in_and_old_rounds_are_cleared(lesson):
    page, whose = lesson.open(), f"{lesson.ada['id']}.{lesson.view()['id']}"
    now = float(page.locator("body").get_attribute("data-now")) * 1000
    left = {
        f"sheet.1.{whose}": {"ticks": ["f6"], "unsaved": [["a1", "B"]], "rule": "Stripes"},
        "sheet.2.someone.recent.a1": {"value": "A", "at": now - 6 * 86_400_000},
        "sheet.2.someone.old.a1": {"value": "A", "at": now - 8 * 86_400_000},
    }
    for key, value in left.items():
        page.evaluate("(entry) => localStorage.setItem(...entry)", [key, json.dumps(value)])
    page.reload()
    shows(page, "f6", "empty, ticked")
    lesson.saves(page, ["B.....", *BLANK[1:]])
    assert lesson.view()["sheet"]["rule"] == "Stripes"
    eventually(lambda: set(stored(page)) == {f"sheet.2.{whose}.ticks", "sheet.2.someone.recent.a1"})


def test_a_rule_that_is_refused_does_not_hold_up_the_cells(lesson):
    page = lesson.open(offline=True)
    page.locator("#hand-in").click()
    # It fits the field, but each of these letters is two once it is normalised.
    page.get_by_label("Your rule, if you like").fill("\u0958" * 200)
    button(page, "Go back").click()
    paint_row(page, 1, "A")
    page.reload()
    reconnect(page)
    expect(page.locator("#toast")).to_contain_text("too long")
    lesson.saves(page, rows(r1="A"))


def test_a_jump_of_the_devices_clock_does_not_move_the_countdown(site, screens):
    page = Lesson(site, screens, seconds=3000).open()
    stop_timers(page)
    go_offline(page)

    def left_after(seconds):
        page.clock.run_for(seconds * 1000)
        minutes, seconds = page.locator("#clock").inner_text().split(":")
        return int(minutes) * 60 + int(seconds)

    expect(cell(page, "a1")).to_be_visible()
    left = left_after(1)
    for hours in (5, -3):
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + hours * 3600)
        assert left_after(2) == (left := left - 2)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_tool_fits_a_phone_at_a_table(site, screens, language):
    demo = site.demo(3)
    teacher, students = demo["teacher"], demo["students"]
    settings = screens.open(teacher["link"])
    settings.goto(f"/classes/{demo['class']}/settings/")
    settings.locator("[name=language]").select_option(language)
    with settings.expect_navigation():
        settings.locator("[name=name]").press("Enter")
    table = {"players": [each["id"] for each in students], "symbols": 6, "give_up": True}
    game = site.call(teacher, f"classes/{demo['class']}/games", table | {"round_seconds": 1200})
    for student in students:
        game = site.call(student, f"games/{game['id']}/design", {"grid": STRIPES})
    designer = site.call(teacher, f"rounds/{game['round']}")["designer"]
    page = screens.open(next(each for each in students if each["id"] != designer)["link"], "phone")
    expect(page.locator("html")).to_have_attribute("lang", language)
    drag(page, "a1", "f1", "f2", "a2")
    assert fits_without_scrolling(page)
    for tool in page.locator("#playing .button").all():
        box = tool.bounding_box()
        assert box["x"] + box["width"] <= 360
        assert box["width"] >= 24
        assert tool.evaluate("(tool) => tool.scrollWidth <= tool.clientWidth")
    look(page, f"table-tools-{language}")
