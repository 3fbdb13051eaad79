import json

from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import ask, button, cell, drag, guess, hand_in, shows, start

RINGS = ["AAAAAA", "ABBBBA", "ABCCBA", "ABCCBA", "ABBBBA", "AAAAAA"]
NO_MIDDLE = [row.replace("C", "B") for row in RINGS]
CROSS = ["AABBAA", "AABBAA", "BBCCBB", "BBCCBB", "AABBAA", "AABBAA"]
COUNT_TONES = """window.tones = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };"""


def overhear(page):
    """Every message that the page is sent from now on, and every page that it loads."""
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.expose_function("heard", lambda text: heard.append(text))
    page.add_init_script(
        "for (const name of ['DOMContentLoaded', 'regions'])"
        "  document.addEventListener(name, () => heard(document.documentElement.outerHTML))"
    )
    return heard


def has_heard(heard, *secrets):
    return any(secret in text.replace(" ", "") for text in heard for secret in secrets)


def test_a_paced_reveal_keeps_phones_in_step_and_tells_nobody_early(site, screens):
    demo = site.demo(10)
    ada, *others = demo["students"]
    phone, teacher = screens.open(ada["link"], "phone"), screens.open(demo["teacher"]["link"])
    wall = teacher.context.new_page()
    wall.add_init_script(COUNT_TONES)
    wall.set_viewport_size({"width": 1280, "height": 720})
    heard = [overhear(phone), overhear(wall)]
    wall.goto(f"/classes/{demo['class']}/projector/")
    words = {"title": "Onion", "rule": "Three rings: [A], then [B], then [C]."}
    round = start(site, demo, grid=RINGS, reveal="paced", given=["f1"], **words)
    teacher.goto(f"/{round}/")
    for student, grid in zip(others, [RINGS] * 3 + [NO_MIDDLE] * 4 + [CROSS] * 2, strict=True):
        cells = ["a1", "b2", "a6", "f6"][: 1 + others.index(student) % 4]
        site.call(student, f"{round}/ask", {"cells": cells, "predictions": {"b2": "A"}})
        site.call(student, f"{round}/hand-in", {"grid": grid, "rule": "Rings, like a target"})

    shows(phone, "f1", "circle, given")
    guess(phone, "a1", "circle")
    drag(phone, "a1", "a6", "f6")
    for name in ("b2", "c2"):
        cell(phone, name).click()
    ask(phone, "a1", "b2")
    shows(phone, "a1", "circle, revealed, as you thought")
    expect(cell(phone, "b2")).to_have_text("Surprise!")
    look(phone, "sheet-surprise")
    guess(phone, "c2", "triangle")
    hand_in(phone, "A frame")
    expect(wall.locator("#gathered")).to_contain_text("Surprises7")
    assert fits_without_scrolling(wall)
    look(wall, "wall-evidence")
    look(phone, "sheet-handed-in")
    button(phone, "Practise while you wait").click()
    expect(button(phone, "Hint")).to_be_visible()
    button(teacher, "Close the round").click()
    button(teacher, "Close and score").click()

    def step(name, on_wall, on_phone):
        expect(wall.locator("#words")).to_contain_text(on_wall)
        expect(phone.locator("#headline")).to_have_text(on_phone)
        assert fits_without_scrolling(wall), name
        look(wall, f"reveal-{name}")
        look(phone, f"reveal-{name}-phone")

    secrets = json.dumps(RINGS, separators=",:"), "Onion", "Threerings"
    step("theories", "We have 3 rival theories", "Look up. Who is right?")
    expect(wall.locator(".theory-name span")).to_have_text(["4 of us", "3 of us", "2 of us"])
    expect(wall.locator("#deciding")).to_contain_text("Asking for c1, c3 would decide it.")
    teacher.get_by_text("Pick students’ rules").click()
    teacher.locator("#written li", has_text="A frame").get_by_role("button").click()
    look(teacher, "reveal-lead")
    button(teacher, "Next").click()
    step("rules", "A frame", "What was your rule?")
    assert not any(has_heard(each, *secrets) for each in heard)
    assert wall.evaluate("tones") == 0
    button(wall, "Sound").click()
    wall.keyboard.press("PageDown")
    step("pattern", "Theory 2: 36 of 36", "Here is the pattern")
    assert all(has_heard(each, *secrets) for each in heard)
    assert wall.evaluate("tones") > 2
    expect(phone.locator("#results .sheet .right")).to_have_count(0)
    button(teacher, "Next").click()
    step("marks", "Changed my mind", "You scored +11")
    expect(phone.locator("#awards")).to_have_text("No mistakesChanged my mind")
    expect(phone.get_by_role("table")).to_have_count(0)
    button(teacher, "Next").click()
    expect(phone.locator("tr.mine td").first).to_be_empty()
    step("podium", "Student 02", "You scored +11")
    for screen in (phone, wall):
        expect(screen.locator("main")).not_to_contain_text("The Designer")


def test_whoever_practises_comes_back_for_the_scores_when_there_is_no_reveal(site, screens):
    demo = site.demo(1)
    round = start(site, demo)
    phone = screens.open(demo["students"][0]["link"], "phone")
    guess(phone, "a1", "circle")
    hand_in(phone)
    button(phone, "Practise while you wait").click()
    expect(button(phone, "Hint")).to_be_visible()
    site.call(demo["teacher"], f"{round}/close", {})
    expect(phone.locator("#headline")).to_have_text("You scored +1")
