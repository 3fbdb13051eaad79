import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed

from live.rooms import SIGNED_OUT
from tests.browsers import look
from tests.sockets import connect

SAMPLES = Path(__file__).parent.parent / "rosters" / "samples"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def agree(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_a_list_is_imported_and_a_newcomer_is_given_their_listed_seat(site, screens):
    demo = site.demo(1)
    teacher = screens.open(demo["teacher"]["link"])
    follow(teacher, "Students")
    follow(teacher, "Import a class list")
    teacher.get_by_label("Or paste the names").fill("Student 01\nNoël Kim")
    press(teacher, "Preview")
    expect(teacher.locator("#summary")).to_have_text("New: 1. Matched: 1. Skipped: 0. To check: 1.")
    teacher.get_by_label("Choose a file").set_input_files(SAMPLES / "canvas.csv")
    expect(teacher.locator("#summary")).to_contain_text("New: 5.")
    section = teacher.locator("#plan li").first.inner_text().split("·")[-1].strip()
    teacher.get_by_label("Section").select_option("ignored")
    expect(teacher.locator("#plan")).not_to_contain_text(section)
    look(teacher, "people-roster")
    press(teacher, "Import")

    phone = screens.open("/", "phone")
    phone.get_by_label("Code").fill(demo["code"])
    press(phone, "Go")
    phone.get_by_label("Your name").fill("zoe")
    press(phone, "Join")
    expect(phone.get_by_text("Your teacher will let you in")).to_be_visible()
    expect(teacher.locator("#newcomers")).to_contain_text("On your list Zoë Müller")
    look(teacher, "people-students")
    press(teacher, "Let in")
    expect(phone.get_by_text("You are in")).to_be_visible()
    follow(phone, "Zoë Müller")
    look(phone, "people-own-page")

    follow(teacher, "Sign-in cards")
    follow(teacher, "Show everyone’s cards")
    look(teacher, "people-cards")
    follow(teacher, "Students")
    follow(teacher, "Zoë Müller")
    follow(teacher, "Show code")
    look(teacher, "people-student")
    press(teacher, "Remove")
    agree(teacher, "Remove")
    expect(phone.get_by_role("heading", name="Join your class")).to_be_visible()

    follow(teacher, "Settings")
    press(teacher, "Invite a co-teacher")
    look(teacher, "people-settings")
    colleague = screens.open(teacher.locator(".secret").inner_text())
    colleague.get_by_label("Your name").fill("Mr Lee")
    colleague.get_by_label("Username").fill(f"lee-{demo['class']}")
    for box in colleague.get_by_label("Password").all():
        box.fill("squared paper and ink")
    press(colleague, "Make my account")
    follow(colleague, "Mr Lee")
    look(colleague, "people-account")


def test_the_preview_is_corrected_entry_by_entry(site, screens):
    demo = site.demo(1)
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/students/list/")
    rows = ["Name,Status", "Ash Dee,active", "Birch Ed,active", "Cole Flo,active", "Dale Gus,left"]
    rows += ["Mr Quill,active", "Mrs Vane,active"]
    teacher.get_by_label("Or paste the names").fill("\n".join(rows))
    press(teacher, "Preview")
    summary = teacher.locator("#summary")
    expect(summary).to_have_text("New: 5. Matched: 0. Skipped: 1. To check: 2.")
    look(teacher, "people-roster-doubts")
    press(teacher, "Untick all who are marked Check")
    expect(summary).to_have_text("New: 3. Matched: 0. Skipped: 3.")
    teacher.get_by_label("Import line 5").check()
    teacher.get_by_label("Name on line 2").fill("Student 01")
    teacher.get_by_label("Swap given and family names").check()
    expect(teacher.get_by_label("Name on line 3")).to_have_value("Ed Birch")
    expect(summary).to_have_text("New: 3. Matched: 1. Skipped: 2.")
    teacher.get_by_label("Name on line 4").fill("Florence Cole")
    press(teacher, "Import")  # Before that name has been previewed.
    for name in ("Ed Birch", "Florence Cole", "Gus Dale"):
        expect(teacher.get_by_role("link", name=name)).to_be_visible()
    expect(teacher.locator("main")).not_to_contain_text(re.compile("Quill|Vane|Dee"))


def test_resetting_removing_and_erasing_close_the_students_socket(site):
    demo = site.demo(3)
    with httpx.Client(base_url=site.url, follow_redirects=True, trust_env=False) as teacher:
        teacher.get(re.search("/link/.*", demo["teacher"]["link"])[0])
        for student, action in zip(
            demo["students"], ("reset-code", "remove", "erase"), strict=True
        ):
            with connect(site, student, f"classes/{demo['class']}") as socket:
                socket.view()
                teacher.post(
                    f"/classes/{demo['class']}/students/{student['id']}/{action}/",
                    headers={"X-CSRFToken": teacher.cookies["csrftoken"]},
                ).raise_for_status()
                with pytest.raises(ConnectionClosed) as closed:
                    socket.view(lambda view: False)
            assert closed.value.rcvd.code == SIGNED_OUT


def test_the_pages_that_delete_for_good_and_the_one_for_a_new_password(site, screens):
    demo = site.demo(3)
    teacher = screens.open(demo["teacher"]["link"])
    students = f"/classes/{demo['class']}/students"
    teacher.goto(f"{students}/{demo['students'][0]['id']}/erase/")
    look(teacher, "people-erase")
    press(teacher, "Erase for good")
    teacher.goto(f"{students}/clear-out/")
    expect(teacher.get_by_role("checkbox")).to_have_count(2)
    look(teacher, "people-clear-out")

    teacher.goto(f"/classes/{demo['class']}/settings/delete/")
    box = teacher.locator("input[name=code]")
    box.fill("yes")
    box.press("Enter")
    expect(teacher.locator("main").get_by_role("alert")).to_be_visible()
    look(teacher, "people-delete")
    box.fill(demo["code"])
    box.press("Enter")
    expect(teacher.get_by_text("The class is deleted.")).to_be_visible()

    usernames = site.command("reset_password", check=False).stderr
    link = site.command("reset_password", usernames.split()[-1]).stdout.split()[-1]
    look(screens.open(link, "phone"), "people-new-password")


def test_a_list_with_sections_becomes_several_classes(site, screens):
    teacher = screens.open((demo := site.demo(1))["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/students/list/")
    rows = "Name,Section\nSam Lee,8A\nNoël Kim,8B\nMia Chen,8C\nRaj Rao,8A and 8B\nZoë Müller,"
    teacher.get_by_label("Or paste the names").fill(rows)
    press(teacher, "Preview")
    teacher.get_by_label("Give each section its own class").check()
    teacher.get_by_label("8A", exact=True).fill("Biology")
    teacher.get_by_label("8C", exact=True).fill("")
    teacher.keyboard.press("Enter")
    expect(teacher.locator("#sections")).to_contain_text("Left out")
    look(teacher, "roster-sections")
    press(teacher, "Import into 3 classes")
    card = teacher.locator(".card", has=teacher.get_by_role("link", name="Biology"))
    expect(card).to_contain_text("2 students")
