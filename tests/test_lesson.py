"""A whole first lesson in real browsers, on a new site, over plain HTTP to another host's name."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsers import Screens, fits_without_scrolling, look
from tests.designer.rounds.sheets import ask, button, cell, drag, hand_in, shows
from tests.site import Site

pytestmark = pytest.mark.browser

PASSWORD = "squared paper and ink"


@pytest.fixture
def new_site(browser, tmp_path):
    with Site(tmp_path) as site:
        screens = Screens(browser, site)
        yield site, screens
        screens.close()


def become_the_first_teacher(site, screens):
    link = re.search(r"http://\S+/link/\S+", site.log.read_text())[0]
    teacher = screens.open(link)
    assert not teacher.evaluate("isSecureContext")
    teacher.get_by_label("Your name").fill("Ms Rivera")
    teacher.get_by_label("Username").fill("rivera")
    for box in teacher.locator("[type=password]").all():
        box.fill(PASSWORD)
    look(teacher, "first-teacher")
    button(teacher, "Make my account").click()
    look(teacher, "no-classes")
    teacher.get_by_label("Name of the class").fill("7B Maths")
    button(teacher, "Make the class").click()
    look(teacher, "empty-class")
    return teacher


def join(screens, code, name, size="laptop"):
    student = screens.open("/", size)
    student.get_by_label("Code", exact=True).fill(code.lower())
    button(student, "Go").click()
    student.get_by_label("Your name").fill(name)
    button(student, "Join").click()
    return student


def paint_stripes(page, grid):
    """Rows of A and B in turn, by keyboard."""
    page.locator(f"{grid} [data-cell=a1]").focus()
    for symbol in "121212":
        for _ in range(6):
            page.keyboard.press(symbol)
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Home")
        page.keyboard.press("ArrowDown")


def test_a_class_plays_a_round_and_its_totals_survive_a_restart(new_site):
    site, screens = new_site
    teacher = become_the_first_teacher(site, screens)
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Open the projector page").click()
    wall = opened.value
    wall.set_viewport_size({"width": 1280, "height": 720})
    code = wall.locator(".wall-code").inner_text()

    zoe = join(screens, code, "Zoë <b>李</b>", "phone")
    sam = join(screens, code, "Sam")
    expect(wall.get_by_role("listitem")).to_have_text(["Sam", "Zoë <b>李</b>"])
    personal_code = zoe.locator("#code .code").inner_text()
    look(zoe, "waiting")
    look(wall, "wall-joining")

    teacher.get_by_role("link", name="Start a round").click()
    button(teacher, "Paint my own").click()
    paint_stripes(teacher, "#editor-grid")
    teacher.get_by_label("Your rule, in words").fill("Rows of [A] and [B] take turns.")
    teacher.get_by_label("Timer").select_option("600")
    teacher.get_by_role("button", name="Start the round").click()

    other_sam = join(screens, code, "Sam")
    expect(other_sam.get_by_text("Add the first letter of your surname")).to_be_visible()
    look(other_sam, "namesake")
    other_sam.get_by_label("Your name").fill("Sam B")
    button(other_sam, "Join").click()
    expect(other_sam.get_by_text("Your teacher will let you in")).to_be_visible()
    button(teacher, "Let in").click()

    # Zoë taps and drags, on a phone. A stray drag over two rows is caught.
    ask(zoe, "a1", "a2")
    drag(zoe, "a3", "f3", "f4", "a4")
    zoe.locator("#ask").tap()
    expect(zoe.get_by_role("dialog")).to_contain_text("Ask to see 12 cells?")
    look(zoe, "large-request")
    button(zoe, "Go back").tap()
    button(zoe, "Undo").tap()
    expect(zoe.locator("#sheet .ticked")).to_have_count(0)
    expect(zoe.locator("#best")).to_have_text("34")
    for row, symbol in zip("123456", ["circle", "triangle"] * 3, strict=True):
        button(zoe, symbol).tap()
        drag(zoe, f"a{row}", f"f{row}")
    button(zoe, "circle").tap()
    cell(zoe, "f6").tap()
    assert fits_without_scrolling(zoe)
    look(zoe, "sheet")

    button(teacher, "Pause").click()
    expect(zoe.locator("#prompt")).to_contain_text("Paused")
    expect(wall.locator("#status")).to_have_text("Paused")
    look(zoe, "sheet-paused")
    button(teacher, "Resume").click()
    expect(zoe.locator("#prompt")).to_contain_text("All filled in")
    hand_in(zoe, rule="Stripes!")

    # Sam uses only the keyboard.
    cell(sam, "a1").focus()
    sam.keyboard.press("Space")
    sam.locator("#ask").press("Enter")
    shows(sam, "a1", "circle, revealed")
    paint_stripes(sam, "#sheet")
    look(sam, "sheet-laptop")
    sam.locator("#hand-in").press("Enter")
    button(sam, "Yes, hand in").press("Enter")

    ask(other_sam, "c3")
    expect(teacher.locator("#tally")).to_have_text("2 of 3 have handed in.")
    expect(teacher.locator("#progress .dot.on")).to_have_count(3)
    expect(teacher.locator(".sheet")).to_have_count(0)
    expect(wall.locator(".sheet .symbol")).to_have_count(0)
    teacher.get_by_text("Show the pattern on this screen").click()
    expect(teacher.locator(".sheet .symbol")).to_have_count(36)
    look(teacher, "teacher-round")
    look(wall, "wall-round")

    button(teacher, "Close the round").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("1 sheet is unfinished")
    button(teacher, "Close and score").click()
    button(teacher, "Skip to the scores").click()
    for student, score in ((sam, "+35"), (zoe, "+32"), (other_sam, "0")):
        expect(student.locator("#headline")).to_have_text(f"You scored {score}")
    expect(zoe.locator("#results .sheet .wrong")).to_have_count(1)
    expect(wall.locator(".sheet .symbol")).to_have_count(36)
    # Showing two of three would tell the room who came last.
    expect(wall.locator(".podium-names")).to_have_text(["Sam"])
    expect(zoe.locator("#results tbody th")).to_have_text(["Sam", "Zoë <b>李</b>"])
    teacher.get_by_role("link", name="Back to the round").click()
    expect(teacher.locator(".figures")).to_contain_text("The Designer+70")
    expect(wall.locator("main")).not_to_contain_text("+70")
    assert fits_without_scrolling(wall)
    for page, name in ((zoe, "marks"), (teacher, "teacher-results"), (wall, "wall-results")):
        look(page, name)

    site.stop()
    site.start()
    teacher.get_by_role("link", name="Lesson", exact=True).click()
    button(teacher, "End lesson").click()
    teacher.get_by_role("dialog").get_by_role("button", name="End lesson").click()
    zoe.get_by_label("Code", exact=True).fill(personal_code)
    look(zoe, "welcome")
    button(zoe, "Go").click()
    zoe.get_by_role("link", name="Leaderboard").click()
    expect(zoe.locator(".mine").first).to_contain_text("32")
