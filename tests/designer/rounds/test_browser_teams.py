from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import ask, button, guess, hand_in, shows


def test_two_class_tablets_and_a_team_on_two_phones(site, screens):
    demo = site.demo(6)
    teacher = screens.open(demo["teacher"]["link"])
    teacher.get_by_text("More", exact=True).click()
    look(teacher, "lesson")
    teacher.get_by_role("link", name="Teams and tablets").click()
    one, other = tablets = [screens.open("/", size) for size in ("tablet", "phone")]
    for tablet in tablets:
        tablet.get_by_label("Code").fill(demo["code"])
        button(tablet, "Go").click()
        button(tablet, "Use as a class tablet").click()
        expect(tablet.get_by_text("Your teacher will let this tablet in.")).to_be_visible()
    button(teacher, "Let all in").click()
    for tablet, names in ((one, "123"), (other, "4")):
        for number in names:
            button(tablet, f"Student 0{number}").click()
            expect(button(tablet, f"Student 0{number}")).to_have_attribute("aria-pressed", "true")
    expect(button(other, "Student 01")).to_be_disabled()
    look(one, "tablet-names")
    expect(teacher.get_by_role("group", name="Tablet 2")).to_contain_text("Student 04")
    teacher.get_by_label("Student 03").check()
    teacher.get_by_label("Move those who are ticked to").select_option(label="Tablet 2")
    button(teacher, "Move").click()
    expect(button(other, "Student 03")).to_have_attribute("aria-pressed", "true")
    eve, flo = (screens.open(student["link"], "phone") for student in demo["students"][4:])
    button(teacher, "Make teams").click()
    expect(teacher.get_by_role("group", name="Team 3")).to_contain_text("Student 06")
    look(teacher, "teams")

    teacher.goto(f"/classes/{demo['class']}/rounds/new/?starter=beach-towel")
    teacher.get_by_label("Allow blanks").check()
    button(teacher, "Start the round").click()
    ask(eve, "a1")
    expect(flo.locator("#sheet .revealed")).to_have_count(1)
    guess(flo, "f6", "circle")
    shows(eve, "f6", "circle, guess")
    assert fits_without_scrolling(eve)
    expect(one.locator("#team")).to_have_text("Student 01, Student 02")
    for symbol, name in (("circle", "a1"), ("triangle", "a2")):
        guess(one, name, symbol)
    ask(one, "a1", "a2")
    expect(one.locator("#sheet .verdict")).to_have_count(2)
    expect(other.locator("#sheet .revealed")).to_have_count(0)
    look(one, "tablet-sheet")

    expect(teacher.locator("#progress > li")).to_have_count(3)
    expect(teacher.locator("#progress .cell")).to_have_count(0)
    button(teacher, "Show the sheets").click()
    expect(teacher.locator("#progress .revealed")).to_have_count(3)
    look(teacher, "teacher-sheets")
    button(teacher, "Enlarge the sheet of Student 05, Student 06").click()
    guess(flo, "e6", "circle")
    expect(teacher.locator("#enlarged .guessed")).to_have_count(2)
    teacher.get_by_label("A message").fill("What would prove you wrong?")
    look(teacher, "teacher-enlarged")
    teacher.keyboard.press("Enter")
    expect(eve.locator("#note")).to_contain_text("What would prove you wrong?")
    look(eve, "team-message")
    button(eve, "OK").click()
    eve.reload()
    shows(eve, "e6", "circle, guess")
    for screen in (eve, one):
        expect(screen.locator("#note")).to_be_hidden()

    hand_in(flo)
    expect(eve.locator("#prompt")).to_contain_text("Handed in")
    button(teacher, "Close the round").click()
    button(teacher, "Close and score").click()
    button(teacher, "Skip to the scores").click()
    for screen in (one, eve):
        expect(screen.locator("#headline")).to_contain_text("Your team scored")
    expect(other.locator("#headline")).to_have_text("You did not play this round")
    expect(one.get_by_role("link", name="Leaderboard")).to_have_count(0)
