from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import button, guess, start
from tests.grids import STRIPES
from tests.site import eventually


def test_a_rule_is_written_on_the_phone_marked_with_its_like_and_seen(site, screens):
    demo = site.demo(4)
    ada, ben, cy, di = demo["students"]
    round = start(site, demo, needs_rule=True, seconds=55, rule="Each column is one symbol.")
    phone = screens.open(ada["link"], "phone")
    expect(phone.get_by_text("Time is nearly up")).to_be_visible()
    site.call(demo["teacher"], f"{round}/add-time", {"seconds": 600})
    guess(phone, "a1", "circle")
    assert fits_without_scrolling(phone)
    look(phone, "rule-sheet")
    phone.locator("#hand-in").click()
    button(phone, "Yes, hand in").click()
    look(phone, "rule-needed")
    button(phone, "Go back").click()
    button(phone, "Rule").click()
    phone.get_by_label("Your rule, in your own words").fill("the colums repeat")
    eventually(lambda: site.call(ada, round)["sheet"]["rule"])
    for student, rule in ((ben, "Columns repeat."), (cy, "Columns repeat."), (di, "Mostly [A]")):
        site.call(student, f"{round}/hand-in", {"grid": STRIPES, "rule": rule})
    site.call(demo["teacher"], f"{round}/close", {})
    expect(phone.locator("#headline")).to_have_text("You scored +1")

    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto("/classes/")
    look(teacher, "classes-summary")
    teacher.get_by_role("link", name="4 rules to mark").click()
    teacher.get_by_text("3 like answers").click()
    teacher.get_by_role("group", name=ben["name"]).get_by_text("Partly").click()
    button(teacher, "Sees it").first.click()
    expect(phone.locator("#rule-mark")).to_contain_text("Sees it")
    look(teacher, "marking")
    look(phone, "rule-marked")
    teacher.get_by_role("heading", level=1).click()
    teacher.keyboard.press("3")
    expect(teacher.locator("#tally")).to_have_text("All marked.")
    marks = [site.call(each, round)["sheet"]["rule_mark"] for each in (ben, cy, di)]
    assert marks == ["partly", "sees_it", "not_yet"]
    phone.get_by_role("link", name="Home").click()
    phone.get_by_text("Your rule in Round 1").click()
    look(phone, "rule-home")
