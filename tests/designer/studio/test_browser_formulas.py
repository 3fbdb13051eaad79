"""Whatever the order of typing, a formula is the rule only of the grid that it draws."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import look
from tests.designer.studio.test_browser import button, cell, expect_grid

DRAWN = {"row": "BBBBBB CCCCCC DDDDDD AAAAAA BBBBBB CCCCCC", "col": "BCDABC " * 6}


@pytest.fixture
def demo(site):
    return site.demo(1)


@pytest.fixture
def page(demo, screens):
    page = screens.open(demo["teacher"]["link"])
    page.goto("/patterns/new/")
    return page


def draw(page, formula):
    if page.locator("#formula").is_hidden():
        button(page, "Formula").click()
    page.locator("#formula").fill(formula)
    expect_grid(page, DRAWN[formula])


def expect_words(page, title, rule):
    expect(page.locator("#design-title")).to_have_value(title)
    expect(page.locator("#design-rule")).to_have_value(rule)


def save_and_edit(page):
    button(page, "Save").click()
    page.get_by_role("link", name="Edit").first.click()
    button(page, "Formula").click()


def test_the_rule_follows_the_formula_until_one_is_written(page):
    draw(page, "row")
    page.get_by_label("Title").fill("Deckchair")
    page.locator("#formula").fill("")
    draw(page, "col")
    expect_words(page, "Deckchair", "col")

    save_and_edit(page)
    expect(page.locator("#formula")).to_have_value("col")
    draw(page, "row")
    expect_words(page, "Deckchair", "row")
    page.get_by_label("Your rule, in words").fill("Stripes")
    page.locator("#formula").fill("row +")
    expect(page.locator("#formula-mistake mark")).to_be_visible()

    save_and_edit(page)
    expect(page.locator("#formula")).to_have_value("row")
    expect(page.locator("#editor-stale")).to_be_hidden()
    draw(page, "col")
    expect_words(page, "Deckchair", "Stripes")
    expect(page.locator("#editor-stale")).to_be_visible()

    page.goto("/patterns/new/")
    button(page, "Choose one").click()
    button(page, "My patterns").click()
    button(page, "Deckchair").click()
    expect(page.locator("#formula")).to_have_value("row")
    draw(page, "col")
    expect_words(page, "Deckchair", "Stripes")


def test_a_formula_is_not_the_rule_of_a_grid_that_was_changed_since(page):
    draw(page, "row")
    cell(page, "a1").click()
    expect_words(page, "", "")
    button(page, "Undo").click()
    expect_words(page, "", "row")
    button(page, "Symbols").click()
    page.get_by_label("How many").select_option("2")
    expect_grid(page, "BBBBBB AAAAAA " * 3)
    expect_words(page, "", "row")
    button(page, "Move, swap").click()
    button(page, "Turn").click()
    expect_words(page, "", "")

    save_and_edit(page)
    expect(page.locator("#formula")).to_have_value("row")
    expect(page.locator("#formula-stale")).to_be_visible()
    look(page, "studio-formula-painted-over")
    button(page, "Move, swap").click()
    button(page, "Start again").click()
    expect(page.locator("#design-formula")).to_have_value("")


def test_the_sites_words_go_with_their_pattern_and_typed_ones_stay(page):
    button(page, "Ideas").click()
    button(page, "Surprise me").click()
    expect(page.get_by_label("Title")).not_to_have_value("")
    page.get_by_label("Title").fill("Mine")
    draw(page, "row")
    expect_words(page, "Mine", "row")

    page.goto("/patterns/new/?starter=chessboard")
    button(page, "Formula").click()
    page.locator("#formula").fill("col")
    expect_words(page, "", "col")


def test_a_form_waits_for_the_formula_that_was_just_typed(site, demo, page):
    page.goto(f"/classes/{demo['class']}/rounds/new/")
    button(page, "Paint my own").click()
    draw(page, "row")
    held = []
    page.route("**/patterns/formula", lambda route: held.append(route))
    with page.expect_request("**/patterns/formula"):
        page.locator("#formula").fill("col")
    button(page, "Start the round").click()
    held[0].continue_()
    page.wait_for_url(re.compile(r"/rounds/\w{16}/$"))
    page.goto(page.url + "pattern/")
    expect(page.locator("p")).to_have_text("col")
