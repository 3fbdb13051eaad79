"""Make the README's pictures from a real server: `python -m docs.screenshots`."""

from base64 import b64encode
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright

from common import grids
from designer.patterns.starters import STARTERS_BY_SLUG
from tests import needs
from tests.browsers import FLAGS, Screens
from tests.designer.rounds.sheets import ask, button, cell, hand_in
from tests.site import Site

IMAGES = Path(__file__).parent / "images"
PLAYED = STARTERS_BY_SLUG["crown-jewel"]
IN_THE_STUDIO = STARTERS_BY_SLUG["flower-bed"]
ASKED = (("a1", "b1", "c1"), ("b2", "c2", "c3"), ("e2",))
PREDICTED = ("a3", "f1")
TICKED = ("d4", "e5")
PATIENCE = 60_000

CALL = """async ([path, body]) => {
  const headers = {"X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1]};
  const post = body && {method: "POST", headers, body: JSON.stringify(body)};
  return (await fetch(`/api/v1/${path}`, post ?? {})).json();
}"""
FRAMES = """<style>
  body { display: flex; gap: 36px; align-items: center; width: max-content; margin: 0;
         padding: 36px; background: #dfe6f5; }
  img { display: block; border: 10px solid #1c2440; border-radius: 28px; }
  img.wide { border-radius: 14px; }
</style>"""


def call(page: Page, path: str, **body: Any) -> Any:
    """A route, as whoever is signed in on the page. With a body it is a POST."""
    return page.evaluate(CALL, [path, body or None])


def join(screens: Screens, teacher: Page, name: str) -> Page:
    code = teacher.locator(".big.code").inner_text().replace(" ", "")
    phone: Page = screens.open(f"/join/{code}/", "phone", reduced_motion="reduce")
    phone.get_by_label("Your name").fill(name)
    button(phone, "Join").click()
    button(teacher, "Let in").click()
    phone.get_by_text("You are in").wait_for()
    return phone


def picture(page: Page) -> str:
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    wide = page.evaluate("innerWidth > innerHeight")
    data = b64encode(page.screenshot(animations="disabled")).decode()
    return f'<img class="{"wide" if wide else ""}" src="data:image/png;base64,{data}">'


def save(browser: Browser, name: str, *pictures: str) -> None:
    page = browser.new_page()
    page.set_content(FRAMES + "".join(pictures))
    page.locator("body").screenshot(path=IMAGES / name)
    page.close()


def fill_in(phone: Page, *, rows: int) -> None:
    for where, mark in grids.cells(PLAYED.grid):
        name = str(where)
        if int(name[1]) <= rows and "revealed" not in label(phone, name):
            cell(phone, name).press(str("ABCDEF".index(mark) + 1))


def label(phone: Page, name: str) -> str:
    return cell(phone, name).get_attribute("aria-label") or ""


def lesson(teacher: Page, phone: Page, class_id: str) -> tuple[str, str]:
    """The projector's rival theories, and a sheet half-way through the same round."""
    teacher.goto(f"/classes/{class_id}/rounds/new/?starter={PLAYED.slug}")
    button(teacher, "Start the round").click()
    for question in ASKED:
        ask(phone, *question)
    for name in PREDICTED:
        cell(phone, name).press("1")
    ask(phone, *PREDICTED)
    expect(phone.locator("#sheet .verdict")).to_have_count(0)
    fill_in(phone, rows=3)
    phone.locator("[data-tool=tick]").click()
    for name in TICKED:
        cell(phone, name).click()
    sheet = picture(phone)
    phone.locator("#ask").click()
    expect(phone.locator("#sheet .ticked, #sheet .asking")).to_have_count(0)
    fill_in(phone, rows=6)
    hand_in(phone)

    expect(teacher.locator("#tally")).to_contain_text("12 of")
    call(teacher, teacher.evaluate("location.pathname").strip("/") + "/close", key="close")
    teacher.wait_for_url("**/lead/")
    teacher.set_viewport_size({"width": 1138, "height": 640})
    teacher.goto(f"/classes/{class_id}/projector/")
    teacher.locator("#theories").wait_for()
    return picture(teacher), sheet


def match(teacher: Page, phones: list[Page], class_id: str, game: str, turns: int) -> str:
    """The first player's phone after some random turns, with the die just rolled."""
    players = [call(phone, "me")["id"] for phone in phones]
    begun = call(teacher, f"classes/{class_id}/matches", game=game, players=players, first=0)
    path, rng = f"matches/{begun['id']}", Random(1)
    for phone in phones:
        phone.wait_for_url(f"**/{path}/")
    for turn in range(turns + 1):
        phone = phones[turn % len(phones)]
        view = call(phone, path)
        if {"roll": True} in view["moves"]:
            view = call(phone, f"{path}/moves", version=view["version"], move={"roll": True})
        if turn < turns:
            call(phone, f"{path}/moves", version=view["version"], move=rng.choice(view["moves"]))
    phones[0].reload()
    phones[0].locator(".landing, .space.legal").first.wait_for()
    phones[0].wait_for_timeout(10_000)  # For the newest disks' countdowns to pass.
    return picture(phones[0])


def studio(teacher: Page) -> str:
    teacher.set_viewport_size({"width": 900, "height": 640})
    teacher.goto(f"/patterns/new/?starter={IN_THE_STUDIO.slug}")
    button(teacher, "Mirror, tile").click()
    teacher.wait_for_timeout(3000)  # For the solver's verdict.
    return picture(teacher)


def main() -> None:
    with TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=FLAGS)
        expect.set_options(timeout=PATIENCE)
        screens = Screens(browser, site)
        teacher = screens.open(site.demo(0)["teacher"]["link"], reduced_motion="reduce")
        teacher.goto("/classes/")
        button(teacher, "Try a sample class").click()
        teacher.get_by_role("link", name="Round 12").wait_for()
        class_id = teacher.evaluate("document.body.dataset.class")
        mia, leo = join(screens, teacher, "Mia"), join(screens, teacher, "Leo")
        save(browser, "lesson.png", *lesson(teacher, mia, class_id))
        disks = match(teacher, [mia, leo], class_id, "disks", turns=18)
        dominoes = match(teacher, [mia, leo], class_id, "dominoes", turns=22)
        save(browser, "games.png", disks, dominoes, studio(teacher))
        screens.close()


if __name__ == "__main__":
    main()
