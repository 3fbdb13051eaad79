"""Chromium, without what Safari 15.0 lacks."""

import pytest
from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import ask, button, guess, hand_in, start
from tests.pattern_games.players import start_match
from tests.site import eventually

SAFARI_15 = """
  delete HTMLFormElement.prototype.requestSubmit;
  Object.defineProperty(SubmitEvent.prototype, "submitter", { get: () => null });
  for (const name of ["showModal", "show", "close", "open", "returnValue"])
    delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
  for (const name of ["at", "findLast"]) delete Array.prototype[name];
  delete Object.hasOwn;
  delete window.structuredClone;
  delete window.BroadcastChannel;
  CSS.supports = (condition) => !condition.includes("focus-visible");
  const { querySelector } = Element.prototype;
  Element.prototype.querySelector = function (selector) {
    return querySelector.call(this, selector.replace("focus-visible", "unknown"));
  };
"""


@pytest.fixture
def demo(site):
    return site.demo(2)


def without_in_styles(page, *words):
    """A browser drops what it does not know, and so it does a made-up word."""

    def rewrite(route):
        text = page.context.request.get(route.request.url.replace("classroom.test", "127.0.0.1"))
        text = text.text()
        for word in words:
            text = text.replace(word, "unknown")
        route.fulfill(body=text, content_type="text/css")

    page.route("**/*.css", rewrite)


def old(screens, person, size="laptop"):
    page = screens.open(person["link"], size)
    page.add_init_script(SAFARI_15)
    without_in_styles(page, "svh", "focus-visible")
    go(page, page.url)
    return page


def go(page, address):
    with page.expect_response("**/modal.js") as loading:
        page.goto(address)
    page.evaluate("(url) => import(url).then(() => {})", loading.value.url)


def test_a_sheet_is_handed_in_with_its_rule(site, screens, demo):
    ada, round = demo["students"][0], start(site, demo)
    page = old(screens, ada, "phone")
    ask(page, "c1")
    guess(page, "a1", "circle")
    assert fits_without_scrolling(page)
    page.locator("#hand-in").click()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    look(page, "old-safari-hand-in")
    button(page, "Go back").click()
    assert not site.call(ada, round)["sheet"]["handed_in"]
    hand_in(page, "Stripes")
    assert site.call(ada, round)["sheet"]["rule"] == "Stripes"


def test_a_question_goes_when_the_round_closes_under_it(site, screens, demo):
    round = start(site, demo)
    page = old(screens, demo["students"][0], "phone")
    guess(page, "a1", "circle")
    page.locator("#hand-in").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    site.call(demo["teacher"], f"{round}/close", {})
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator("#headline").click()  # Nothing covers it.


def test_a_forms_button_asks_first_keeps_the_keyboard_and_then_acts(site, screens, demo):
    teacher, round = demo["teacher"], start(site, demo)
    page = old(screens, teacher)
    go(page, f"/classes/{demo['class']}/")
    end, dialog = button(page, "End lesson").first, page.get_by_role("dialog")
    end.press("Enter")
    for focused in ("Go back", "End lesson", "Go back"):
        expect(dialog.locator(":focus")).to_have_text(focused)
        page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(end).to_be_focused()
    assert site.call(teacher, round)["status"] == "open"
    end.click()
    button(dialog, "End lesson").click()
    eventually(lambda: site.call(teacher, round)["status"] == "paused")


def test_if_the_stand_in_never_arrives_the_browser_itself_asks(site, screens, demo):
    teacher, round = demo["teacher"], start(site, demo)
    page = screens.open(teacher["link"])
    page.add_init_script(SAFARI_15)
    page.route("**/modal.js", lambda route: route.abort())
    page.goto(f"/classes/{demo['class']}/")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    with page.expect_navigation():
        button(page, "End lesson").click()
    assert asked[0].startswith("End the lesson?")
    assert site.call(teacher, round)["status"] == "paused"


def test_a_roll_by_keyboard_leads_to_a_lit_space(screens):
    demo, _ = start_match(screens, "dominoes")
    page = old(screens, demo["students"][0])
    button(page, "Roll the die").press("Enter")
    expect(page.locator(".space.legal:focus")).to_have_count(1)


def test_a_new_browser_loads_no_stand_in_and_only_an_older_one_is_told(site, screens, demo):
    start(site, demo)
    page = screens.open(demo["students"][0]["link"], "phone")
    guess(page, "a1", "circle")
    hand_in(page)
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert {url.rpartition("/")[2] for url in loaded} & {"notices.js", "modal.js"} == {"notices.js"}
    expect(page.locator("#too-old")).to_be_hidden()
    for lacking in ("aspect-ratio", "plus-lighter"):
        page = screens.open("/", "phone", java_script_enabled=False)
        without_in_styles(page, lacking)
        page.reload()
        expect(page.get_by_text("This browser is too old")).to_be_visible()
