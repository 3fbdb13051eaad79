import re

from playwright.sync_api import expect

from pattern_games.dominoes.groups import holding, scoring, within
from tests.browsers import fits_without_scrolling, look
from tests.pattern_games.players import Finger, Keyboard, open_projector, start_match


def spaces(view):
    """The legal spaces. Each seat keeps to its own corner, so that groups form."""
    cells = [move["fill"] for move in view["moves"] if "fill" in move]
    col, row = ("a1", "h7", "h1", "a7")[view["seat"]]
    return sorted(cells, key=lambda c: abs(ord(c[0]) - ord(col)) + abs(int(c[1]) - int(row)))


def place_token(player):
    if player.view()["must_roll"]:
        player.press("Roll the die", key="r")
    expect(player.page.locator(".space.legal").first).to_be_visible()
    legal = spaces(player.view())
    expect(player.page.locator(".space.legal")).to_have_count(len(legal))
    player.point(legal[0])
    expect(player.cell(legal[0])).to_have_accessible_name(re.compile("your token"))
    expect(player.page.locator(".space.pending")).to_have_count(0)


def a_group(view):
    cards = [tuple(card) for card in view["cards"]]
    wanted = scoring(cards, view["seat"], diagonals=view["diagonal_lines"])
    return within(holding(tuple(view["tokens"]), str(view["seat"])), wanted)[0]


def test_two_people_play_dominoes_to_the_end(screens):
    demo, match = start_match(screens, "dominoes")
    ada = Finger(screens, demo["students"][0], match)
    ben = Keyboard(screens, demo["students"][1], match)
    players = [ada, ben]
    expect(ada.page.locator(".face.back")).to_have_count(1)
    ada.press("Cover")
    ada.load()
    expect(ada.page.locator(".face.back")).to_have_count(2)
    ada.press("Show")

    for turn in range(56):
        if turn == 6:
            ada.was_told("put a token on")
            look(ada.page, "dominoes-filling")
        place_token(players[turn % 2])
        assert fits_without_scrolling(ada.page) or ada.view()["status"] == "finished"

    expect(ada.page.locator(".face.back")).to_have_count(0)
    unseen = {0, 1}
    while (view := ada.view())["status"] == "playing":
        seat = view["turn"]
        player = players[seat]
        group = a_group(player.view())
        expect(player.button("Lift")).to_be_visible()
        expect(player.button("Hint")).to_be_hidden()
        for cell in group.cells:
            player.point(str(cell))
        if seat in unseen:
            unseen.remove(seat)
            assert fits_without_scrolling(player.page)
            look(player.page, f"dominoes-lifting-{player.size}")
        player.press("Lift")
        score = str(view["scores"][seat] + group.points)
        expect(ada.page.locator(".seat-score").nth(seat)).to_have_text(score)

    assert sum(view["scores"]) > 0
    for seat, player in enumerate(players):
        best = view["best"][seat]
        expect(player.page.locator("#finished")).to_be_visible()
        expect(player.button(f"You {view['scores'][seat]} of {best['score']}")).to_be_visible()
        marked = player.page.locator('.space:not([data-group=""])')
        expect(marked).to_have_count(4 * len(best["groups"]))
    look(ada.page, "dominoes-finished")


def test_four_play_with_both_options_and_hints(screens):
    options = {"pay_it_forward": True, "diagonal_lines": True}
    demo, match = start_match(screens, "dominoes", 4, options=options, counts=False)
    path, people = f"matches/{match['id']}", demo["students"]
    ada = Finger(screens, people[0], match)
    wall = open_projector(screens, demo, match)
    expect(wall.locator(".face.back")).to_have_count(4)

    def send(person, view, **move):
        body = {"version": view["version"], "move": move}
        return screens.site.call(person, f"{path}/moves", body)

    for turn in range(56):
        person = people[turn % 4]
        view = screens.site.call(person, path)
        if view["must_roll"]:
            view = send(person, view, roll=True)
        if turn == 4:
            expect(ada.page.locator(".space.legal")).to_have_count(len(spaces(view)))
            expect(ada.button("Roll instead")).to_be_hidden()
            assert fits_without_scrolling(ada.page)
            look(ada.page, "dominoes-four")
        view = send(person, view, fill=spaces(view)[0])

    expect(wall.locator(".face.back")).to_have_count(0)
    assert fits_without_scrolling(wall)
    look(wall, "dominoes-projector")

    lifter = Finger(screens, people[view["turn"]], match)
    lifter.press("Hint")
    expect(lifter.page.locator(".space.hinted")).to_have_count(4)
    assert fits_without_scrolling(lifter.page)
    look(lifter.page, "dominoes-hint")
    lifter.press("I’m done")
    lifter.page.get_by_role("dialog").get_by_role("button", name="I’m done").tap()
    expect(lifter.button("Lift")).to_be_hidden()
    assert view["turn"] in lifter.view()["done"]

    ada.page.get_by_role("link", name="How to play").tap()
    expect(ada.page.get_by_text("Jonathan Leistiko")).to_be_visible()
    look(ada.page, "dominoes-how-to-play")


NAMES = ["Maximiliano", "Alexandra M.", "Alexandra W.", "Mohammed H."]
CUT_SHORT = """(boxes) => boxes.filter((box) => {
  const [name, room] = [box.querySelector("bdi"), box].map((each) => each.getBoundingClientRect());
  const isInSight = name.top < room.bottom - 5;
  return isInSight && (name.right > room.right + 1 || name.bottom > room.bottom + 3);
}).map((box) => box.textContent)"""


def test_four_players_names_are_whole_on_every_screen(screens):
    demo, match = start_match(screens, "dominoes", seats=4)
    teacher = screens.open(demo["teacher"]["link"])
    for student, name in zip(demo["students"], NAMES, strict=False):
        teacher.goto(f"/classes/{demo['class']}/students/{student['id']}/")
        teacher.locator("[name=name]").fill(name)
        with teacher.expect_navigation():
            teacher.keyboard.press("Enter")

    def check(page):
        expect(page.locator(".seat-name")).to_have_count(4)
        assert page.locator(".seat-name, .foot.owner").evaluate_all(CUT_SHORT) == []
        assert fits_without_scrolling(page)
        look(page, f"dominoes-four-{page.viewport_size['width']}")

    check(open_projector(screens, demo, match))
    check(Keyboard(screens, demo["students"][1], match).page)
    phone = Finger(screens, demo["students"][4], match).page
    check(phone)
    phone.set_viewport_size({"width": 844, "height": 390})
    check(phone)
