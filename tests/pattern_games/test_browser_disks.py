import re

from playwright.sync_api import expect

from common.grids import filled
from pattern_games.disks.board import landing, matches
from tests.browsers import fits_without_scrolling, look
from tests.pattern_games.players import Finger, Keyboard, open_projector, start_match

NAMES = {"B": "blue", "G": "green", "P": "pink", "Y": "yellow"}

LAST_SECOND_ENDS_WHILE_DRAWING = """() => {
  const [now, set] = [performance.now.bind(performance), Element.prototype.setAttribute];
  Element.prototype.setAttribute = function (name, value) {
    if (value === "Wait 1") performance.now = () => now() + 1000;
    set.call(this, name, value);
  };
}"""


def spot(board, cards):
    """A card's number and its cells, if one is on the board."""
    for number, card in enumerate(cards, 1):
        for cells in matches(tuple(board), tuple(card["grid"])):
            return number, [str(cell) for cell in cells]
    return None


def take_turn(player):
    """Roll, and drop a disk that makes a card if one does."""
    player.press("Roll the die", key="r")
    expect(player.page.locator(".landing").first).to_be_visible()
    view = player.view()
    board = tuple(view["board"])
    drops = [(landing(board, "abcdef".index(m["drop"])), m["colour"]) for m in view["moves"]]
    winning = [drop for drop in drops if spot(filled(board, dict([drop])), view["cards"])]
    cell, colour = (winning or sorted(drops, reverse=True))[0]
    if len(view["die"]) == 2 and colour != view["die"][0]:
        player.press(NAMES[colour], key="f")
    player.point(f"{str(cell)[0]}1")
    expect(player.cell(cell)).to_have_accessible_name(f"{cell}, {NAMES[colour]}, newest")


def claim(player, number, cells):
    player.press(f"Claim card {number}", key=str(number))
    for cell in cells:
        player.point(cell)


def claim_all(player, other):
    while (view := player.view())["status"] == "playing":
        if not (found := spot(view["board"], view["cards"])):
            return
        claim(player, *found)
        score = str(view["scores"][view["seat"]] + 1)
        for screen in (player, other):
            expect(screen.page.locator(".seat-score").nth(view["seat"])).to_have_text(score)
            expect(screen.page.locator(".hole.claimed")).to_have_count(len(found[1]))


def test_two_people_play_disks_to_the_end(screens):
    demo, match = start_match(screens, "disks")
    ada = Finger(screens, demo["students"][0], match)
    ben = Keyboard(screens, demo["students"][1], match)
    look(ada.page, "disks-start")

    card = ada.page.locator(".pattern-card").first
    upright = card.get_attribute("aria-label")
    card.tap()
    expect(card).not_to_have_attribute("aria-label", upright)

    for turn in range(36):
        player, other = (ada, ben) if turn % 2 == 0 else (ben, ada)
        take_turn(player)
        if turn == 0:
            ben.was_told("dropped a disk")
            ben.was_told("may claim with the new disk for")
            ada.was_told("Only you may claim with your new disk")
        claim_all(player, other)
        fits = fits_without_scrolling(ada.page) and fits_without_scrolling(ben.page)
        if player.view()["status"] == "finished":
            break
        assert fits
        if turn == 7:
            look(ben.page, "disks-keyboard")
    else:
        ada.was_told("seconds for last claims")

    for player in (ada, ben):
        expect(player.page.locator("#finished")).to_be_visible(timeout=40_000)
        scores = [str(score) for score in player.view()["scores"]]
        expect(player.page.locator(".seat-score")).to_have_text(scores)
    look(ada.page, "disks-finished")


def test_a_wrong_claim_is_shown_to_all_and_bars_its_maker(screens):
    demo, match = start_match(screens, "disks")
    ada = Finger(screens, demo["students"][0], match)
    ben = Keyboard(screens, demo["students"][1], match)
    # Each seat's own disks, too far apart to be any card.
    for column in "acea":
        for player in (ada, ben):
            player.move(drop=column, colour=player.move(roll=True)["die"][0])
    wall = open_projector(screens, demo, match)
    ada.press("Roll the die")
    expect(ada.page.locator(".landing")).to_have_count(6)
    look(ada.page, "disks-dropping")

    size = len("".join(ada.view()["cards"][0]["grid"]).replace(".", ""))
    cells = ["a6", "c6", "e6", "a5"][:size]
    claim(ada, 1, cells[:-1])
    expect(ada.page.locator(".hole.pointed")).to_have_count(size - 1)
    look(ada.page, "disks-pointing")
    ada.page.evaluate(LAST_SECOND_ENDS_WHILE_DRAWING)
    ada.point(cells[-1])
    ada.was_told("Not the pattern. Claim again in")
    ada.was_told("Wait ")
    for page in (ben.page, wall):
        expect(page.locator(".hole.mistaken")).to_have_count(size)
    expect(ben.cell("f6")).to_have_class(re.compile("mistaken"))
    assert fits_without_scrolling(wall)
    look(wall, "disks-projector")
    expect(ada.button("Claim card 1")).to_be_enabled()

    ada.page.get_by_role("link", name="How to play").tap()
    expect(ada.page.get_by_role("heading", name="Rulings")).to_be_visible()
    look(ada.page, "disks-how-to-play")
    ada.page.get_by_role("link", name="Back to the match").first.tap()
    expect(ada.page.locator(".frame .disk")).to_have_count(8)


def test_a_double_tap_on_an_arrow_only_drops_and_the_next_roll_is_always_on_offer(screens):
    demo, match = start_match(screens, "disks")
    ada = Finger(screens, demo["students"][0], match)
    ben = Keyboard(screens, demo["students"][1], match)
    ada.press("Roll the die")
    expect(ada.page.locator(".landing")).to_have_count(6)
    ada.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    ada.point("c6")
    expect(ada.page.locator(".frame .disk")).to_have_count(1)
    ada.point("c6")
    expect(ada.page.locator(".hole.pointed")).to_have_count(0)

    ada.page.evaluate("delete performance.now")
    ada.page.wait_for_timeout(700)
    ada.point("c6")
    expect(ada.page.locator(".hole.pointed")).to_have_count(1)
    ben.move(drop="a", colour=ben.move(roll=True)["die"][0])
    expect(ada.button("Roll the die")).to_be_visible()
    assert fits_without_scrolling(ada.page)
    look(ada.page, "disks-pointing-on-turn")
    ada.press("Roll the die")
    expect(ada.page.locator(".landing")).to_have_count(6)


def test_an_early_claim_is_told_when_the_head_start_is_over(screens):
    demo, match = start_match(screens, "disks")
    ada, ben = (Finger(screens, student, match) for student in demo["students"][:2])
    size = len("".join(ada.view()["cards"][0]["grid"]).replace(".", ""))
    for player, column in zip((ada, ben, ada), "aca", strict=True):
        player.move(drop=column, colour=player.move(roll=True)["die"][0])
    expect(ada.page.locator(".frame .disk")).to_have_count(3)
    claim(ada, 1, ["a6", "d6", "a5"][: size - 1])
    ben.move(drop="a", colour=ben.move(roll=True)["die"][0])
    expect(ada.page.locator(".frame .disk")).to_have_count(4)
    ada.point("f6")
    ada.was_told("Not yet.")
    expect(ada.page.locator(".prompt-next")).to_have_text("You may claim now.")
    ada.press("Try again")
    ada.was_told("Not the pattern.")


def test_a_pause_hides_the_board_from_all_but_the_teacher_and_a_forfeit_is_a_win(screens):
    demo, match = start_match(screens, "disks")
    teacher, path = demo["teacher"], f"matches/{match['id']}"
    ben, watcher = (Finger(screens, student, match) for student in demo["students"][1:])
    wall, own = open_projector(screens, demo, match), Keyboard(screens, teacher, match).page
    screens.site.call(teacher, f"{path}/pause", {})
    for page in (ben.page, watcher.page, wall):
        expect(page.locator(".frame")).to_be_hidden()
        expect(page.locator(".pattern-card").first).to_be_hidden()
    expect(own.locator("#paused")).to_be_visible()
    expect(own.locator(".frame")).to_be_visible()
    look(wall, "disks-projector-paused")
    screens.site.call(teacher, f"{path}/resume", {})
    expect(wall.locator(".frame")).to_be_visible()

    screens.site.call(teacher, f"{path}/take-over", {"seat": 0, "ruling": "forfeit"})
    expect(ben.page.locator(".seat-name").first).to_contain_text("Bot for")
    ben.press("Resign")
    expect(ben.page.get_by_role("dialog")).to_contain_text("so you still win")
    ben.press("Stop playing")
    expect(ben.page.locator("#finished h2")).to_have_text("You win!")
    look(ben.page, "disks-won-by-forfeit")
