from pathlib import Path

from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look


def test_a_teacher_voids_a_sheet_exports_grades_and_starts_the_next_term(site, screens):
    demo = site.demo(30, "--term")
    class_path = f"/classes/{demo['class']}"

    def rows():
        return site.call(demo["teacher"], f"classes/{demo['class']}/leaderboard")["rows"]

    last = rows()[-1]
    weakest = next(each for each in demo["students"] if each["id"] == last["student"])
    teacher = screens.open(demo["teacher"]["link"])
    wall = screens.open(demo["teacher"]["link"], "projector")
    wall.goto(f"{class_path}/projector/")
    teacher.goto(f"{class_path}/leaderboard/")
    look(teacher, "records-leaderboard")
    teacher.get_by_role("button", name="Show on the projector").click()
    expect(wall.get_by_role("listitem").first).to_contain_text(rows()[0]["name"])
    expect(wall.locator("main")).not_to_contain_text(weakest["name"])
    look(wall, "records-wall")
    assert fits_without_scrolling(wall)

    phone = screens.open(weakest["link"], "phone")
    phone.goto(f"/progress/{weakest['id']}/")
    expect(phone.get_by_role("img", name="The score went from")).to_be_visible()
    look(phone, "records-progress-phone")
    phone.get_by_role("link", name="Leaderboard").click()
    own_total = phone.locator(".mine .total")
    expect(own_total).to_have_text(str(last["total"]))
    look(phone, "records-leaderboard-phone")

    teacher.get_by_role("link", name=weakest["name"]).click()
    look(teacher, "records-progress")
    scored = teacher.locator("tr", has=teacher.locator("td.total:text-matches('^-?[1-9]')"))
    counted = scored.filter(has_not=teacher.locator(".badge")).first
    score = int(counted.locator(".total").inner_text())
    counted.locator("summary").click()
    counted.get_by_role("link", name="Void or restore").click()
    teacher.get_by_role("button", name=f"Void {weakest['name']}").click()
    expect(own_total).to_have_text(str(last["total"] - score))
    look(teacher, "records-results")

    teacher.goto(f"{class_path}/gradebook/results/")
    look(teacher, "records-played")
    teacher.get_by_role("link", name="Scores").click()
    look(teacher, "records-gradebook")
    teacher.get_by_role("link", name="Canvas and Moodle").click()
    teacher.get_by_label("Average score as a player").check()
    teacher.get_by_label("Average that earns full marks").fill("20")
    teacher.get_by_label("Name of the grade").fill("Patterns")
    teacher.get_by_role("button", name="Pick none").click()
    teacher.locator(".picks input").first.check()
    teacher.get_by_role("button", name="Update the preview").click()
    expect(teacher.get_by_role("columnheader", name="Patterns")).to_be_visible()
    expect(teacher.locator(".picks input:checked")).to_have_count(1)
    look(teacher, "records-grades")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Download the file").click()
    assert len(Path(download.value.path()).read_text().splitlines()) == 32

    teacher.goto(f"{class_path}/leaderboard/?game=disks")
    expect(teacher.get_by_role("columnheader", name="Rating")).to_be_visible()
    look(teacher, "records-leaderboard-disks")
    teacher.get_by_role("link", name="Change this").click()
    teacher.get_by_label("Everyone’s scores").check()
    teacher.get_by_role("button", name="Save").click()
    expect(wall.get_by_role("listitem")).to_have_count(30)
    look(wall, "records-wall-everyone")
    assert fits_without_scrolling(wall)

    teacher.goto(f"{class_path}/leaderboard/terms/")
    teacher.get_by_label("Name of the next term").fill("Spring")
    teacher.get_by_role("button", name="Start it").click()
    expect(phone.get_by_text("You join the leaderboard")).to_be_visible()
    look(teacher, "records-terms")
    phone.get_by_role("link", name="First term").click()
    expect(own_total).to_have_text(str(last["total"] - score))
