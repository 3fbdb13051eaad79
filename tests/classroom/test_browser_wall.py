"""The projector in a browser, with a full class and with a lecture hall."""

import pytest
from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.cast import STRIPES
from tests.designer.rounds.sheets import button, start

SIZES = [{"width": 1280, "height": 720}, {"width": 1366, "height": 768}]
ARRIVE = """
from classroom.models import Student
first = ["Maximilian", "Ana Sofía", "Oluwaseun", "Zoë", "Christopher", "Li"]
last = ["Hernández García", "Okonkwo", "Van der Berg", "Ng", "Papadopoulos"]
for n, student in enumerate(Student.objects.filter(classroom="{}")):
    student.name, student.arrived = f"{{first[n % 6]}} {{last[n % 5]}} {{n}}", True
    student.save()
"""
WHOLLY_IN_VIEW = """list => {
  const box = list.getBoundingClientRect();
  const inside = (it) => it.height && it.top >= box.top - 1 && it.bottom <= box.bottom + 1;
  return [...list.children].filter((item) => inside(item.getBoundingClientRect())).map((i) => i.id);
}"""


def full_class(site, size):
    demo = site.demo(size)
    site.command("shell", "-c", ARRIVE.format(demo["class"]))
    return demo


def projector(screens, demo, path):
    wall = screens.open(demo["teacher"]["link"], "projector", reduced_motion="reduce")
    wall.clock.install()
    wall.goto(path)
    return wall


def pages_shown(wall, size):
    """The ids of the items on each page, as the wall turns through them."""
    wall.set_viewport_size(size)
    wall.evaluate("dispatchEvent(new Event('resize'))")
    pages = {}
    count = int((wall.locator("#wall-page").text_content() or "1").split()[-1])
    while len(pages) < count:
        assert fits_without_scrolling(wall)
        number, ids = wall.locator("[data-fit]").evaluate(
            f"list => [document.getElementById('wall-page').textContent, ({WHOLLY_IN_VIEW})(list)]"
        )
        pages[number] = ids
        wall.clock.fast_forward(8000)
    return list(pages.values())


@pytest.mark.parametrize("students", [30, 200])
def test_every_name_and_every_table_is_shown_whole(site, screens, students):
    demo = full_class(site, students)
    klass, ids = f"classes/{demo['class']}", [student["id"] for student in demo["students"]]
    wall = projector(screens, demo, f"/{klass}/projector/")
    for size in SIZES:
        pages = pages_shown(wall, size)
        assert sorted(id for page in pages for id in page) == sorted(f"student-{id}" for id in ids)
        assert (len(pages) == 1) == (students == 30)
    look(wall, f"projector-joining-{students}")

    seats = 3 if students == 30 else 5
    tables = [
        site.call(demo["teacher"], f"{klass}/games", {"players": ids[first : first + seats]})["id"]
        for first in range(0, students, seats)
    ]
    wall = projector(screens, demo, f"/{klass}/tables/projector/")
    for size in SIZES:
        pages = pages_shown(wall, size)
        assert sorted(id for page in pages for id in page) == sorted(f"table-{id}" for id in tables)
        assert (len(pages) == 1) == (students == 30)
    look(wall, f"projector-tables-{students}")


def knock(screens, demo, name):
    phone = screens.open(f"/join/{demo['code']}/", "phone")
    phone.get_by_label("Your name").fill(name)
    button(phone, "Join").click()
    return phone


def test_a_latecomer_is_seen_during_the_debrief_and_told_the_answer(site, screens):
    demo = site.demo(1)
    round = start(site, demo)
    site.call(demo["students"][0], f"{round}/hand-in", {"grid": STRIPES})
    site.call(demo["teacher"], f"{round}/close", {})
    wall = screens.open(demo["teacher"]["link"], "projector")
    wall.goto(f"/classes/{demo['class']}/projector/")
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/{round}/")
    button(teacher, "Start the debrief").click()
    wall.wait_for_url("**/debrief/")
    leading = teacher.url

    phone = knock(screens, demo, "Rudeword")
    expect(wall.locator("#at-the-door")).to_have_text("1 waiting to join")
    expect(wall.get_by_text("Rudeword")).to_have_count(0)
    assert fits_without_scrolling(wall)
    expect(teacher.locator("#newcomers")).to_contain_text("Rudeword")
    look(wall, "debrief-latecomer")
    look(teacher, "leading-latecomer")
    button(teacher, "Turn away").click()
    expect(phone.get_by_role("alert")).to_contain_text("Your teacher did not let you in")
    look(phone, "turned-away")
    expect(wall.locator("#at-the-door")).to_be_hidden()
    expect(teacher.locator("#newcomers")).to_be_hidden()
    assert teacher.url == leading


def test_a_rounds_wall_fits_with_its_qr_code_and_follows_a_new_class_code(site, screens):
    demo = site.demo(1)
    wall = screens.open(demo["teacher"]["link"], "projector")
    wall.goto(f"/{start(site, demo, seconds=300)}/projector/")
    for size in SIZES:
        wall.set_viewport_size(size)
        expect(wall.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
        assert fits_without_scrolling(wall)
    old = wall.locator(".way-in .code").text_content()
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/settings/")
    teacher.locator("form[action$='/new-code/'] button").click()
    teacher.get_by_role("dialog").get_by_role("button").last.click()
    expect(wall.locator(".way-in .code")).not_to_have_text(old)
    expect(wall.get_by_role("img", name="QR code")).to_be_visible()
