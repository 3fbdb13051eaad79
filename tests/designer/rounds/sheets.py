"""A sheet in a browser."""

from playwright.sync_api import expect

from tests.grids import STRIPES


def start(site, demo, **options):
    body = {"grid": STRIPES, "blanks": True, **options}
    return "rounds/" + site.call(demo["teacher"], f"classes/{demo['class']}/rounds", body)["id"]


def go_offline(page):
    """Pages still load. Sockets stay blocked for good, so it comes back by polling."""
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.route("**/api/**", lambda route: route.abort())
    page.reload()


def reconnect(page):
    page.unroute("**/api/**")
    page.evaluate("dispatchEvent(new Event('online'))")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, name):
    return page.locator(f"#sheet [data-cell={name}]")


def shows(page, name, spoken):
    expect(cell(page, name)).to_have_attribute("aria-label", f"{name}, {spoken}")


def guess(page, name, symbol):
    button(page, symbol).click()
    cell(page, name).click()


def ask(page, *names):
    page.locator("[data-tool=tick]").click()
    for name in names:
        cell(page, name).click()
    page.locator("#ask").click()
    expect(page.locator("#sheet .ticked, #sheet .asking")).to_have_count(0)


def drag(page, first, *corners):
    cell(page, first).hover()
    page.mouse.down()
    for corner in corners:
        box = cell(page, corner).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=6)
    page.mouse.up()


def hand_in(page, rule=""):
    page.locator("#hand-in").click()
    page.get_by_label("Your rule, if you like").fill(rule)
    button(page, "Yes, hand in").click()
    expect(page.locator("#prompt")).to_contain_text("Handed in")
