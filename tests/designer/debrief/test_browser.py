from random import Random

from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look

RINGS = ["AAAAAA", "ABBBBA", "ABCDBA", "ABDCBA", "ABBBBA", "AAAAAA"]
CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]
LONGEST_RULE = ("Two rings, [A] outside and then [B], with a little chessboard inside. " * 5)[:300]


def play_a_round(site, demo):
    rng = Random(2)
    design = {"grid": RINGS, "title": "The walled garden", "rule": LONGEST_RULE}
    round_id = site.call(demo["teacher"], f"classes/{demo['class']}/rounds", design)["id"]
    for number, student in enumerate(demo["students"]):
        for size in (3, 2, 1 + number):
            site.call(student, f"rounds/{round_id}/ask", {"cells": rng.sample(CELLS, size)})
        grid = [row.replace("D", "C") if number % 2 else row for row in RINGS]
        grid[4] = "AAAAAA" if number % 3 == 2 else grid[4]
        rule = LONGEST_RULE if number == 1 else "Rings, like an onion."
        site.call(student, f"rounds/{round_id}/hand-in", {"grid": grid, "rule": rule})
    site.call(demo["teacher"], f"rounds/{round_id}/close", {})
    return round_id


def test_the_projector_follows_the_teacher_and_a_student_replays_their_sheet(site, screens):
    demo = site.demo(9)
    round_id = play_a_round(site, demo)
    teacher = screens.open(demo["teacher"]["link"])
    wall = teacher.context.new_page()
    wall.set_viewport_size({"width": 1280, "height": 720})
    wall.goto(f"/classes/{demo['class']}/projector/")
    teacher.goto(f"/rounds/{round_id}/")
    teacher.get_by_role("button", name="Start the debrief").click()

    def wall_says(words, name, *, audit=False):
        expect(wall.locator("#words")).to_contain_text(words)
        assert fits_without_scrolling(wall), name
        if audit:
            look(wall, f"debrief-{name}")

    wall_says("Student 01", "podium", audit=True)
    teacher.get_by_text("Pick students’ rules").click()
    teacher.locator("#written li", has_text="Two rings").get_by_role("button").click()
    expect(teacher.get_by_role("button", name="Unpick")).to_be_focused()
    teacher.get_by_role("button", name="Theories").click()
    wall_says("rival theories", "theories")
    teacher.keyboard.press("ArrowRight")
    wall_says("Rules that we wrote", "rules")
    teacher.get_by_role("button", name="Next").click()
    wall_says("The walled garden", "pattern", audit=True)
    for _ in range(3):
        wall.keyboard.press("PageDown")
    wall_says("Where we asked", "asked", audit=True)
    expect(teacher.locator("#words")).to_contain_text("Where we asked")
    look(teacher, "debrief-lead")
    wall.get_by_role("button", name="Next").click()
    wall_says("Where we went wrong", "wrong", audit=True)
    wall.keyboard.press("ArrowRight")
    wall_says(demo["students"][0]["name"], "scores", audit=True)
    wall.get_by_role("button", name="Hide names").click()
    expect(wall.locator("main")).not_to_contain_text(demo["students"][0]["name"])
    for _ in range(2):
        wall.keyboard.press("ArrowRight")
    wall_says("Question 2 of 3", "replay")
    wall.get_by_role("button", name="Machine").click()
    wall_says("Its best idea", "machine-first")
    for _ in range(6):
        wall.keyboard.press("ArrowRight")
    wall_says("Question 7 of", "machine", audit=True)
    for _ in range(20):
        wall.keyboard.press("ArrowRight")
    wall_says("Our average", "versus")
    site.call(demo["teacher"], f"rounds/{round_id}/hide", {"pattern": True})
    wall_says("Did asking pay?", "hidden")
    site.call(demo["teacher"], f"rounds/{round_id}/hide", {"pattern": False})

    student = screens.open(demo["students"][5]["link"], "phone")
    student.goto(f"/rounds/{round_id}/")
    student.get_by_role("link", name="Replay with the coach").click()
    student.get_by_role("button", name="Next").click()
    expect(student.locator("#advice")).to_be_visible()
    figures = student.locator("#frame-2").get_by_text("Ideas still alive")
    expect(figures).to_be_hidden()
    student.locator("#frame-2").get_by_text("More", exact=True).click()
    expect(figures).to_be_visible()
    look(student, "replay-question")
    for _ in range(2):
        student.keyboard.press("ArrowRight")
    expect(student.get_by_role("heading", name="The finished sheet")).to_be_visible()
    to_the_end = student.get_by_role("button", name="See the finished sheet")
    expect(to_the_end).to_be_hidden()
    look(student, "replay-finished")
    student.get_by_role("button", name="Back").click()
    to_the_end.click()
    expect(to_the_end).to_be_hidden()
    expect(student.get_by_role("slider")).to_be_focused()
    site.call(demo["teacher"], f"rounds/{round_id}/hide", {"pattern": True})
    expect(student.get_by_text("The teacher has hidden this pattern.")).to_be_visible()
