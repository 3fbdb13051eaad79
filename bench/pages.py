"""What a play page weighs, and how soon a tap shows on a slow device: `python -m bench.pages`."""

import random
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench import load, servers
from tests import needs
from tests.browsers import FLAGS, Screens

SLOWDOWN = 6

WEIGHT = """() => performance.getEntries()
    .filter((entry) => entry.transferSize && !entry.name.includes("/api/"))
    .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""

# From the event that the board acts on to just after the frame that follows its handlers.
TIME_TAPS = """(type) => {
    window.taps = [];
    addEventListener(type, (event) => requestAnimationFrame(() =>
        setTimeout(() => taps.push(performance.now() - event.timeStamp))));
}"""

# Playwright's own look-ups would run on the slowed CPU, and into the tap's time.
MIDDLE = """(selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
TAPS_IN_A_MATCH = 20


def cold_load(page: Page, path: str) -> float:
    """Kilobytes over the network, with an empty cache."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    page.goto(path)
    page.locator("[role=gridcell]").first.wait_for()
    page.wait_for_timeout(1000)
    return float(page.evaluate(WEIGHT)) / 1000


@contextmanager
def timing(page: Page, game: str, event: str) -> Iterator[None]:
    print(f"{game}: {cold_load(page, page.url):.0f} KB")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(TIME_TAPS, event)
    yield
    times = page.evaluate("taps")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    median, p95, worst = statistics.median(times), load.p95(times), max(times)
    print(f"  {len(times)} taps: median {median:.0f} ms, p95 {p95:.0f} ms, slowest {worst:.0f} ms")


def tap(page: Page, selector: str, *, then_wait: int) -> None:
    middle = page.evaluate(MIDDLE, selector)
    page.wait_for_timeout(100)
    page.touchscreen.tap(*middle)
    page.wait_for_timeout(then_wait)


def play_sheet(page: Page) -> None:
    """Half of the taps tick, and half paint."""
    for number, cell in enumerate(load.CELLS):
        if number == len(load.CELLS) // 2:
            tap(page, "[data-tool=B]", then_wait=300)
        tap(page, f"[data-cell={cell}]", then_wait=200)


def play_match(page: Page, site: Any, students: list[Any], path: str) -> None:
    """The first student rolls and moves by tapping, and the second through the API."""
    rng, taps = random.Random(1), 0
    while taps < TAPS_IN_A_MATCH:
        turn = site.call(students[0], path)["turn"]
        view = site.call(students[turn], path)
        move = rng.choice([each for each in view["moves"] if "roll" not in each] or view["moves"])
        if turn:
            site.call(students[turn], f"{path}/moves", {"version": view["version"], "move": move})
            page.wait_for_timeout(700)
            continue
        cell = move.get("fill") or f"{move.get('drop')}1"
        rolls = "roll" in move
        tap(page, ".play button.primary" if rolls else f"[data-cell={cell}]", then_wait=1000)
        taps += 1
        if site.call(students[0], path)["version"] == view["version"]:
            raise RuntimeError(f"The tap for {move} did nothing.")


def measure(site: Any, screens: Any) -> None:
    demo = site.demo(2)
    teacher, students = demo["teacher"], demo["students"]
    page = screens.open(students[0]["link"], "phone")
    for game in ("disks", "dominoes"):
        body = {"game": game, "players": [student["id"] for student in students]}
        match = site.call(teacher, f"classes/{demo['class']}/matches", body)
        page.wait_for_url(f"**/{match['id']}/")
        with timing(page, game, "click"):
            play_match(page, site, students, f"matches/{match['id']}")
    round = site.call(teacher, f"classes/{demo['class']}/rounds", {"grid": ["ABCDAB"] * 6})
    page.wait_for_url(f"**/{round['id']}/")
    with timing(page, "designer", "pointerdown"):
        play_sheet(page)


def main() -> None:
    with servers.our_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=FLAGS)
        measure(site, Screens(browser, site))


if __name__ == "__main__":
    main()
