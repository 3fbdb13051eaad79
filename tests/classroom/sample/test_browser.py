"""A teacher alone: from the classes page to a scored round, seen from both sides."""

import re

from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import ask, button


def test_a_teacher_tries_a_round_with_the_sample_class(site, screens):
    page = screens.open(site.demo(0)["teacher"]["link"])
    page.get_by_role("link", name="Classes").click()
    button(page, "Try a sample class").click()
    expect(page.locator("[data-connected]")).to_have_text("12")
    expect(page.get_by_role("link", name="Round 12")).to_be_visible()
    look(page, "sample-lesson")

    page.get_by_role("link", name="Start a round").click()
    page.locator("#shelf button").first.click()
    button(page, "Start the round").click()
    expect(button(page, "Close the round")).to_be_visible()  # The next button is on both pages.
    page.set_viewport_size({"width": 360, "height": 640})
    button(page, "See the student’s view").click()
    ask(page, "a1", "b2")
    assert fits_without_scrolling(page)
    look(page, "sample-seat")
    page.goto("/home/")
    tabs = page.locator(".tabs a").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
    look(page, "sample-home")

    button(page, "Back to teacher").click()
    expect(page.locator("#tally")).to_have_text(re.compile(r"[1-9]\d? of 12"))
    page.get_by_role("link", name="Lesson", exact=True).click()
    look(page, "sample-lesson-phone")
    button(page, "Delete the sample class").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete the sample class").click()
    expect(button(page, "Try a sample class")).to_be_visible()
