from playwright.sync_api import expect

from tests.browsers import fits_without_scrolling, look


def test_a_first_time_player_is_guided_and_then_practises_with_a_hint(site, screens):
    page = screens.open(site.demo(1)["students"][0]["link"], "phone")
    page.get_by_role("link", name="Practice").click()
    look(page, "practice-first-time")
    page.get_by_role("button", name="Show me how to play").click()

    guide, ringed = page.locator("#guide-text"), page.locator("#sheet [data-pointed]")

    def ask_for_the_ringed(words, count):
        expect(guide).to_contain_text(words)
        expect(ringed).to_have_count(count)
        assert fits_without_scrolling(page)
        for cell in ringed.evaluate_all("cells => cells.map((cell) => cell.dataset.cell)"):
            page.locator(f"[data-cell={cell}]").tap()
        expect(guide).to_contain_text("“Ask”")
        page.locator("#ask").tap()

    ask_for_the_ringed("Tick the four ringed cells", 4)
    expect(guide).to_contain_text("Predict!")
    page.locator("[data-tool=A]").tap()
    ringed.tap()
    page.locator("[data-tool=tick][data-pointed]").tap()
    ask_for_the_ringed("Now test your guess", 1)
    expect(page.locator("#sheet .held, #sheet .surprise")).to_have_count(1)
    ask_for_the_ringed("Tick these cells too", 3)
    expect(guide).to_contain_text("Pick a symbol")
    look(page, "practice-guide")
    page.locator("[data-tool=A]").tap()
    for cell in page.locator("#sheet [data-cell]:not(.revealed)").all():
        cell.dispatch_event("click")
    expect(guide).to_contain_text("Every cell is filled")
    page.locator("#hand-in").tap()
    page.get_by_role("dialog").get_by_role("button", name="Hand in").tap()
    expect(page.get_by_text("That is the whole game!")).to_be_visible()
    look(page, "practice-marked")

    page.get_by_role("button", name="Another one").tap()
    page.get_by_role("button", name="Hint").tap()
    expect(ringed).to_have_count(1)
    expect(page.locator("#hint-text")).to_contain_text(ringed.get_attribute("data-cell"))
    assert fits_without_scrolling(page)
    look(page, "practice-hint")
    page.goto("/practice/")
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    look(page, "practice-start")
