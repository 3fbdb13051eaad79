import re

from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.cast import STRIPES
from tests.site import eventually


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def paint_all(page, mark):
    page.locator(f"[data-brush={mark}]").click()
    button(page, "Fill").click()
    page.locator("#editor-grid [data-cell=a1]").click()


def hand_in(page, mark, cells):
    page.locator(f"[data-tool={mark}]").click()
    for cell in cells:
        page.locator(f"#sheet [data-cell={cell}]").click()
    button(page, "Hand in").click()
    page.get_by_role("dialog").get_by_role("button", name="Hand in").click()


def test_three_students_play_a_whole_game(site, screens):
    demo = site.demo(3)
    people = sorted(demo["students"], key=lambda student: student["name"])
    phones = [screens.open(student["link"], "phone") for student in people]
    teacher = screens.open(demo["teacher"]["link"])
    presence = f"classes/{demo['class']}/presence"
    eventually(lambda: len(site.call(demo["teacher"], presence)["connected"]) == 3)
    teacher.get_by_role("link", name="Play at tables").click()
    for option in ("Allow blanks", "Allow giving up", "I approve each pattern first"):
        teacher.get_by_label(option).check()
    teacher.get_by_label("Minutes for each round").fill("20")
    button(teacher, "Start the games").click()

    for phone, mark in zip(phones, "ABC", strict=True):
        paint_all(phone, mark)
        if mark == "A":
            look(phone, "tables-design")
        button(phone, "Use this pattern").click()
        expect(phone.get_by_text("Your teacher is looking at your pattern")).to_be_visible()
    look(phones[0], "tables-waiting")
    for waiting in (3, 2, 1):
        expect(button(teacher, "Approve")).to_have_count(waiting)
        button(teacher, "Approve").first.click()

    for turn, mark in enumerate("ABC"):
        first, second = (phone for phone in phones if phone is not phones[turn])
        for phone in phones:
            expect(phone.get_by_text(f"Round {turn + 1} of 3", exact=True)).to_be_visible()
        if turn == 1:
            look(first, "tables-sheet")
            assert fits_without_scrolling(first)
        hand_in(first, mark, ["a1", "b1", "c1"][: turn + 1])
        expect(teacher.get_by_text("Waiting for")).to_be_visible()
        hand_in(second, "D", ["a1"])
        if turn < 2:
            expect(button(first, "Next round")).to_be_visible()
            expect(button(second, "Next round")).to_be_visible()
            expect(first.locator(".running strong").first).to_have_text(["+4", "+7"][turn])
            if turn == 0:
                look(first, "tables-between-rounds")
            button(phones[turn], "Next round").click()

    winner = re.compile(f"Winner: {people[0]['name']}")
    for page in (teacher, *phones):
        expect(page.get_by_text(winner)).to_be_visible()
    phones[0].get_by_role("link", name="See the whole game").click()
    expect(phones[0].locator(".totals td strong")).to_have_text(["+9", "+6", "+6"])
    look(phones[0], "tables-finished")
    phones[0].get_by_role("link", name="Back home").click()
    phones[0].get_by_role("link", name="Play against bots").click()
    look(phones[0], "tables-against-bots")


def test_the_teacher_runs_a_room_of_tables(site, screens):
    demo = site.demo(30)
    teacher, people = screens.open(demo["teacher"]["link"]), demo["students"]
    teacher.get_by_role("link", name="Play at tables").click()
    late = teacher.locator("[data-draft='0'] li").first
    name = late.locator("bdi").inner_text()
    late.get_by_role("combobox").select_option("none")
    teacher.locator("#bots-0").select_option("1")
    expect(teacher.locator("[data-draft='0'] [data-size]")).to_have_text("4 players")
    look(teacher, "tables-new")
    button(teacher, "Start the games").click()

    tables = teacher.locator(".table-card")
    expect(tables).to_have_count(8)
    by_id = {student["id"]: student for student in people}
    for number in range(3):
        path = tables.nth(number).get_attribute("id").replace("table-", "games/")
        seats = site.call(demo["teacher"], path)["seats"]
        players = [by_id[seat["student"]] for seat in seats if not seat["bot"]]
        for player in players:
            view = site.call(player, f"{path}/design", {"grid": STRIPES, "title": "Stripes"})
        for player in players[1 : number + 2] if number else ():
            site.call(player, f"rounds/{view['round']}/hand-in", {"grid": STRIPES})
    expect(tables.nth(0)).to_contain_text("handed in", timeout=90_000)  # The bot, by itself.
    expect(tables.nth(1)).to_contain_text("Waiting for")
    teacher.get_by_label("Seat a latecomer").select_option(label=name)
    teacher.get_by_label("At which table").select_option(index=7)
    button(teacher, "Seat").click()
    expect(tables.nth(7)).to_contain_text(name)
    tables.nth(1).locator(".holds-up summary").click()
    button(teacher, "Take out").click()
    button(teacher.get_by_role("dialog"), "Take out").click()
    expect(tables.nth(1)).to_contain_text("Results 1 of 3")

    teacher.get_by_role("link", name="See or hide patterns").click()
    button(teacher, "Hide pattern").first.click()
    expect(button(teacher, "Go to the next Designer")).to_be_visible()
    look(teacher, "tables-patterns")
    wall = screens.open("/", "projector", storage_state=teacher.context.storage_state())
    wall.goto(f"/classes/{demo['class']}/projector/")
    look(wall, "tables-projector")
    assert fits_without_scrolling(wall)

    teacher.get_by_role("link", name="End all").click()
    look(teacher, "tables-end")
    teacher.get_by_label("No, leave them out").check()
    button(teacher, "End now").click()
    expect(wall.get_by_text("Finished")).to_have_count(8)

    teacher.get_by_role("link", name="Set up new tables").click()
    button(teacher, "Start the games").click()
    expect(wall.locator("#earlier li")).to_have_count(8)
    expect(wall.locator("h2").first).to_have_text("Table 9")
    look(wall, "tables-projector-second-game")
    assert fits_without_scrolling(wall)
