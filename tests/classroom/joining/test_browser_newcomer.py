from playwright.sync_api import expect

from tests.cast import STRIPES
from tests.designer.rounds.sheets import button


def test_a_newcomer_who_is_let_in_between_rounds_gets_the_navigation(site, screens):
    demo = site.demo(0)
    round = site.call(demo["teacher"], f"classes/{demo['class']}/rounds", {"grid": STRIPES})
    site.call(demo["teacher"], f"rounds/{round['id']}/close", {})
    teacher = screens.open(demo["teacher"]["link"])
    phone = screens.open(f"/join/{demo['code']}/", "phone")
    phone.get_by_label("Your name").fill("Mia")
    button(phone, "Join").click()
    expect(phone.get_by_text("Your teacher will let you in")).to_be_visible()
    expect(phone.get_by_role("navigation")).to_have_count(0)
    button(teacher, "Let in").click()
    expect(phone.get_by_role("navigation")).to_contain_text("Leaderboard")
