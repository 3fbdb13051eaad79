from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import button, cell


def start(screens, demo):
    wall = screens.open(demo["teacher"]["link"], "projector")
    wall.get_by_role("link", name="Play together").click()
    button(wall, "Hide a pattern").click()
    expect(wall.locator("#prompt")).to_contain_text("Which cell")
    return wall, "rounds/" + wall.url.split("/")[-3]


def test_the_class_picks_votes_and_faces_par(site, screens):
    demo = site.demo(3)
    ada, ben, cy = demo["students"]
    phone = screens.open(ada["link"], "phone")
    look(phone, "home")
    wall, round = start(screens, demo)
    cell(wall, "b1").click()
    cell(wall, "c3").click()
    expect(phone.locator("#prompt")).to_have_text("What is in c3?")
    button(phone, "circle").click()
    for student, mark in ((ben, "A"), (cy, "B")):
        site.call(student, round.replace("rounds", "polls") + "/vote", {"cell": "c3", "mark": mark})
    expect(wall.locator("#voters")).to_have_text("3 votes")
    assert fits_without_scrolling(phone)
    look(phone, "together-voting")
    wall.reload()
    button(wall, "Show the vote").click()
    expect(wall.locator("[data-votes=A]")).to_have_text("2")
    expect(wall.locator("[data-choice=A]")).to_have_attribute("aria-pressed", "true")
    assert fits_without_scrolling(wall)
    look(wall, "together-vote")
    button(wall, "Turn it over").click()
    expect(wall.locator("#verdict")).not_to_be_empty()
    held = site.call(ada, round)["sheet"]["revealed"][2][2] == "A"
    for verdict in (wall.locator("#verdict"), phone.locator("#prompt")):
        expect(verdict).to_have_text("As you thought" if held else "Surprise!")
    assert fits_without_scrolling(wall)
    look(wall, "together-turned")

    wall.locator("[data-tool=B]").click()
    cell(wall, "a1").click()
    button(wall, "Hand in").click()
    button(wall, "Yes, hand in").click()
    for screen in (wall, phone):
        expect(screen.locator("#outcome")).to_contain_text("Par (the machine)")
    score = "+1" if site.call(ada, round)["solution"][0][0] == "B" else "−1"
    expect(wall.locator("#headline")).to_have_text(f"We scored {score}")
    assert fits_without_scrolling(wall)
    look(wall, "together-par")


def test_a_clicker_alone_plays_it_with_no_class_list(site, screens):
    demo = site.demo(0)
    wall, round = start(screens, demo)

    def click(keys):
        for key in keys:
            wall.keyboard.press("PageDown" if key == ">" else "PageUp")

    click("><><<>")  # Show the marker, then the second row's third cell.
    expect(wall.locator("#prompt")).to_have_text("What is in c2?")
    click("<<>")
    expect(wall.locator("#verdict")).not_to_be_empty()
    click(">" + "<" * 6 + ">" + "<>" * 35)
    expect(wall.get_by_role("dialog")).to_contain_text("You cannot change it")
    click(">")
    expect(wall.locator("#headline")).to_contain_text("We scored")
    sheet = site.call(demo["teacher"], round)["sheet"]
    assert sheet["questions"][0]["predictions"] == {"c2": "B"}
    assert "".join(sheet["draft"]) == "A" * 8 + "." + "A" * 27
