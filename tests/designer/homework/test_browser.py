import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browsers import look

TIME_IS_UP = """
from django.utils import timezone
from designer.models.rounds import Round, Sheet
Sheet.objects.filter(round="{id}").update(quarters=2, shuffle="BACDEF")
Round.objects.filter(id="{id}").update(deadline=timezone.now())
"""


def test_homework_is_set_reaches_a_student_and_is_extended(site, screens):
    demo = site.demo(2)
    ada = demo["students"][0]
    student, teacher = screens.open(ada["link"], "phone"), screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/")
    teacher.get_by_text("More", exact=True).click()
    teacher.get_by_role("link", name="Set homework").click()
    expect(teacher.get_by_text("cannot reach it from home")).to_be_visible()
    teacher.locator("#shelf button").first.click()
    look(teacher, "homework-new")
    teacher.get_by_role("button", name="Set the homework").click()

    teacher.get_by_label("Student").select_option(ada["id"])
    until = datetime.now(UTC) + timedelta(days=10)
    teacher.get_by_label("Until").fill(f"{until:%Y-%m-%d}T08:45")
    teacher.get_by_role("button", name="Give longer").click()
    expect(teacher.get_by_text("the solution wait for them")).to_be_visible()
    teacher.get_by_text("Change the times").click()
    look(teacher, "homework-times")
    teacher.get_by_label("Closes").fill(f"{until - timedelta(days=1):%Y-%m-%d}T12:00")
    teacher.get_by_role("button", name="Save").click()
    expect(teacher.get_by_text("The times are changed")).to_be_visible()
    expect(student.get_by_text("Hand in by")).to_contain_text("08:45")
    look(student, "homework-home")
    student.get_by_role("link", name="Start", exact=True).click()
    expect(student.locator("#sheet")).to_be_visible()
    site.call(ada, f"rounds/{student.url.split('/')[-2]}/hand-in", {"grid": ["AAAAAA"] * 6})
    expect(student.locator("#onward").get_by_role("link", name="Home")).to_be_visible()


def test_home_stops_offering_it_and_the_rule_matches_the_copy(site, screens):
    demo = site.demo(2)
    ada, ben = demo["students"]
    student, teacher = screens.open(ada["link"], "phone"), screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/")
    teacher.get_by_text("More", exact=True).click()
    teacher.get_by_role("link", name="Set homework").click()
    teacher.get_by_role("button", name="Chessboard").click()
    teacher.get_by_label("Your rule, in words").fill("[A] and [B] take turns.")
    teacher.get_by_role("button", name="Set the homework").click()
    teacher.get_by_label("Student").wait_for()
    id = site.call(ada, f"classes/{demo['class']}")["activities"][0]["id"]
    round = f"rounds/{id}"
    site.call(ada, f"{round}/ask", {"cells": ["a1"]})
    site.call(demo["teacher"], f"{round}/add-time", {"student": ben["id"], "seconds": 3 * 86400})
    expect(student.get_by_role("link", name=re.compile("^(Start|Carry on)$"))).to_be_visible()

    site.command("shell", "-c", TIME_IS_UP.format(id=id))
    expect(student.get_by_text("Time is up. Scores come by")).to_be_visible()
    expect(student.get_by_role("link", name=re.compile("^(Start|Carry on)$"))).to_have_count(0)
    look(student, "homework-time-is-up")

    student.goto(f"/{round}/")
    expect(student.locator("#onward").get_by_role("link", name="Home")).to_be_visible()
    site.call(demo["teacher"], f"{round}/close", {})
    expect(student.get_by_text("Your copy is turned upside down")).to_be_visible()
    student.get_by_text("See the original").click()
    firsts = student.locator(".rule .inline-symbol:first-of-type")
    expect(firsts.first).to_have_attribute("data-mark", "B")
    expect(firsts.last).to_have_attribute("data-mark", "A")
    look(student, "homework-original")


def test_its_link_is_copied_over_plain_http(site, screens):
    demo = site.demo(1)
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto("/classes/")
    teacher.get_by_label("Name of the class").fill("8T")
    teacher.get_by_role("button", name="Make the class").click()
    teacher.goto(f"/classes/{demo['class']}/homework/new/")
    teacher.get_by_role("button", name="Chessboard").click()
    teacher.get_by_label("8T").check()
    look(teacher, "homework-several")
    teacher.get_by_role("button", name="Set the homework").click()
    teacher.get_by_role("button", name="Copy the link").last.click()
    look(teacher, "homework-links")
    link = teacher.get_by_label("8T").input_value()
    teacher.goto("/classes/")
    teacher.get_by_label("Name of the class").press("Control+V")
    expect(teacher.get_by_label("Name of the class")).to_have_value(link)
    student = screens.open(demo["students"][0]["link"], "phone")
    student.goto(link)
    expect(student.get_by_role("heading", level=1)).to_have_text("This link is not for your class")
    look(student, "homework-not-yours")
