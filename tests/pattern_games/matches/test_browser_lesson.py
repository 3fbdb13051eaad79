"""Getting matches going. The boards themselves are played in each game's own browser tests."""

from playwright.sync_api import expect

from tests.browsers import look
from tests.site import eventually


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_teacher_pairs_pauses_shows_and_saves_the_class(site, screens):
    demo = site.demo(5)
    class_path = f"classes/{demo['class']}"
    teacher = screens.open(demo["teacher"]["link"])
    phone = screens.open(demo["students"][0]["link"], "phone")
    teacher.goto(f"/{class_path}/matches/pair/dominoes/")
    look(teacher, "matches-pair")
    teacher.goto(f"/{class_path}/")

    def all_present():
        for student in demo["students"]:
            site.call(student, "me")
        return len(site.call(demo["teacher"], f"{class_path}/presence")["connected"]) == 5

    eventually(all_present)
    teacher.locator("#pair-disks button").click()
    expect(teacher.locator(".match-tile")).to_have_count(3)
    phone.wait_for_url("**/matches/*/")

    press(teacher, "Pause all")
    expect(phone.get_by_role("heading", name="Paused")).to_be_visible()
    look(phone, "matches-paused")
    press(teacher, "Resume all")
    expect(phone.get_by_role("button", name="Resign")).to_be_visible()
    expect(teacher.get_by_role("button", name="Pause all")).to_be_visible()
    press(teacher, "Projector")
    look(teacher, "matches-overview")
    wall = teacher.context.new_page()
    wall.goto(f"/{class_path}/projector/")
    wall.wait_for_url("**/matches/*/projector/")
    wall.close()

    press(teacher, "Suspend until next lesson")
    expect(phone.get_by_role("heading", name="Suspended until next lesson")).to_be_visible()
    phone.get_by_role("link", name="Home", exact=True).click()
    expect(phone.locator("#idle")).to_be_visible()
    press(teacher, "Resume suspended matches")
    phone.wait_for_url("**/matches/*/")

    teacher.goto(phone.url)
    teacher.locator("#controls li", has_text=demo["students"][0]["name"]).get_by_role(
        "button", name="Forfeit"
    ).click()
    teacher.get_by_role("dialog").get_by_role("button", name="Forfeit").click()
    expect(phone.get_by_text("A bot is playing for you.")).to_be_visible()
    expect(teacher.get_by_role("button", name="Give the seat back")).to_be_visible()
    look(teacher, "matches-teacher")


def test_students_challenge_resign_replay_and_rematch(site, screens):
    demo = site.demo(2)
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/matches/")
    press(teacher, "Switch free play on")
    expect(teacher.get_by_text("Free play is on.")).to_be_visible()
    teacher.close()
    ada, ben = (screens.open(student["link"], "phone") for student in demo["students"])

    ada.locator("#game-disks").get_by_role("link", name="Find a match").click()
    ada.get_by_label("Play against").select_option(label=demo["students"][1]["name"])
    ada.get_by_text("More choices").click()
    ada.get_by_label("Time for each turn").select_option("60")
    look(ada, "matches-lobby")
    press(ada, "Play")
    expect(ben.get_by_text("challenges you to Disks!")).to_be_in_viewport()
    look(ben, "matches-challenged")
    press(ben, "Accept")
    ada.wait_for_url("**/matches/*/")
    first = ada.url
    expect(ada.get_by_role("timer", name="Time left for this turn")).to_be_visible()

    press(ada, "Resign")
    ada.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(ben.get_by_role("heading", name="You win!")).to_be_visible()
    press(ben, "Rematch")
    expect(ada.locator("#banner")).to_contain_text("wants a rematch")
    look(ada, "matches-finished")

    ada.get_by_role("link", name="Replay").click()
    expect(ada.locator("#caption")).to_contain_text("The start")
    press(ada, "Step forward")
    expect(ada.locator("#caption")).to_contain_text("resigned")
    look(ada, "matches-replay")
    ada.get_by_role("link", name="Result").click()
    press(ada, "Rematch")
    ada.wait_for_url(lambda url: url != first)
    ben.wait_for_url(ada.url)
