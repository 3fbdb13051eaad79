import re

from playwright.sync_api import expect

from designer.studio.starters import easiest_first
from tests.browsers import look
from tests.site import eventually


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, name):
    return page.locator(f"#editor-grid [data-cell={name}]")


def expect_grid(page, picture):
    expect(page.locator("#design-grid")).to_have_value(" ".join(picture.split()))


def test_a_student_designs_on_a_phone_and_the_teacher_plays_it(site, screens):
    demo = site.demo(2)
    ada = screens.open(demo["students"][0]["link"], "phone")
    ada.goto("/patterns/new/")
    look(ada, "studio-empty")
    button(ada, "Save").click()
    expect(ada.get_by_text("Paint the 36 empty cells first.")).to_be_visible()

    button(ada, "Mirror, tile").tap()
    button(ada, "Quarter turn").tap()
    button(ada, "triangle").tap()
    cell(ada, "b1").tap()
    expect_grid(ada, ".B.... .....B ...... ...... B..... ....B.")
    look(ada, "studio-mirrors")
    button(ada, "Quarter turn").tap()
    button(ada, "Undo").tap()

    ada.get_by_label("Tile height").select_option("3")
    cell(ada, "a1").hover()
    ada.mouse.down()
    for name in ("b1", "c1", "d1", "e1", "f1"):
        cell(ada, name).hover()
    ada.mouse.up()
    stripes = "BBBBBB ...... ...... BBBBBB ...... ......"
    expect_grid(ada, stripes)
    ada.keyboard.press("Control+z")
    expect_grid(ada, "...... " * 6)
    ada.keyboard.press("Control+y")
    ada.reload()
    expect_grid(ada, stripes)

    button(ada, "Fill").tap()
    cell(ada, "a1").focus()
    ada.keyboard.press("ArrowDown")
    ada.keyboard.press("3")
    button(ada, "circle").tap()
    button(ada, "Move, swap").tap()
    button(ada, "Fill empty cells").tap()
    button(ada, "Shift down").tap()
    ada.get_by_label("Your rule, in words").fill("[A] on top")
    button(ada, "Swap").tap()
    expect_grid(ada, "BBBBBB AAAAAA CCCCCC CCCCCC AAAAAA BBBBBB")
    expect(ada.get_by_label("Your rule, in words")).to_have_value("[B] on top")

    button(ada, "Ideas").tap()
    button(ada, "Surprise me").tap()
    expect(ada.get_by_label("Title")).not_to_have_value("")
    button(ada, "Formula").tap()
    formula = ada.get_by_role("textbox", name="Formula")
    formula.fill("row + colum")
    expect(ada.locator("#formula-mistake mark")).to_have_text("colum")
    look(ada, "studio-mistake")
    formula.fill("row")
    expect_grid(ada, "BBBBBB CCCCCC DDDDDD AAAAAA BBBBBB CCCCCC")
    expect(ada.get_by_label("Your rule, in words")).to_have_value("row")
    expect(ada.locator("#editor-verdict")).to_contain_text("Guessable", timeout=90_000)
    ada.get_by_label("Title").fill("Deckchair")
    button(ada, "Save and send to my teacher").tap()
    expect(ada.get_by_text("Your teacher has it.")).to_be_visible()
    look(ada, "library-student")
    ada.get_by_role("link", name="Design a pattern").tap()
    expect(button(ada, "Bring back my last pattern")).to_be_visible()
    expect_grid(ada, "...... " * 6)

    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/")
    teacher.get_by_text("1 student has sent a pattern").click()
    expect(teacher.get_by_text("Deckchair")).to_be_hidden()
    teacher.get_by_text("Look at the pattern by").click()
    expect(teacher.get_by_text("Deckchair")).to_be_visible()
    look(teacher, "studio-submissions")
    teacher.get_by_role("link", name="Pick").click()
    look(teacher, "studio-student-round")
    button(teacher, "Start the round").click()
    ada.wait_for_url(re.compile("/rounds/"))
    view = site.call(demo["teacher"], f"rounds/{ada.url.split('/')[-2]}")
    assert view["designer"] == demo["students"][0]["id"]


def test_a_teacher_starts_a_round_in_three_clicks(site, screens):
    demo = site.demo(1)
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto("/patterns/starters/2/")
    look(teacher, "library-starters")
    teacher.goto(f"/classes/{demo['class']}/")

    teacher.get_by_role("link", name="Start a round").click()
    expect(button(teacher, "Chessboard Very easy, age 9+")).to_be_visible()
    look(teacher, "new-round-choosing")
    button(teacher, "Chessboard Very easy, age 9+").click()
    expect(teacher.locator("#editor-verdict")).to_contain_text("Level 1", timeout=90_000)
    look(teacher, "new-round-chosen")
    button(teacher, "Start the round").click()

    teacher.wait_for_url(re.compile(r"/rounds/\w{16}/$"))
    path = f"rounds/{teacher.url.split('/')[-2]}"
    view = site.call(demo["students"][0], f"{path}/ask", {"cells": ["a1", "b1"]})
    assert (view["symbols"], view["sheet"]["revealed"][0]) == (2, "AB....")


def test_a_teacher_finds_a_starter_by_topic_and_age_and_sees_what_was_played(site, screens):
    demo = site.demo(1)
    wanted = [each for each in easiest_first(9) if each.topic == "multiples" and each.age <= 12]
    titles = [each.as_pattern().title for each in sorted(wanted, key=lambda each: -each.age)]
    body = {"grid": wanted[0].grid, "symbols": wanted[0].symbols}
    path = "rounds/" + site.call(demo["teacher"], f"classes/{demo['class']}/rounds", body)["id"]
    site.call(demo["students"][0], f"{path}/hand-in", {"grid": wanted[0].grid})
    site.call(demo["teacher"], f"{path}/close", {})
    eventually(lambda: site.call(demo["teacher"], path)["status"] == "scored")

    teacher = screens.open(demo["teacher"]["link"])
    for name, address, listed in [
        ("chooser", f"/classes/{demo['class']}/rounds/new/", "#shelf bdi"),
        ("starters", "/patterns/starters/", "#shelved h2"),
    ]:
        teacher.goto(address)
        teacher.get_by_label("Topic").select_option("multiples")
        teacher.get_by_label("Age", exact=True).select_option("12")
        expect(teacher.locator(listed)).to_have_text(titles)
        expect(teacher.locator(".played")).to_contain_text("1 student scored +36.")
        look(teacher, f"{name}-filtered")
