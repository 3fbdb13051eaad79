"""What a play page weighs, and how soon a tap shows on a slow device: `python -m bench.pages`."""

import statistics
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench import load, servers
from tests import needs
from tests.browsers import FLAGS, Screens

SLOWDOWN = 6

WEIGHT = """() => performance.getEntries()
    .filter((entry) => entry.transferSize && !entry.name.includes("/api/"))
    .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""

# From the finger landing to just after the frame that follows its handlers.
TIME_TAPS = """() => {
    window.taps = [];
    addEventListener("pointerdown", (event) => requestAnimationFrame(() =>
        setTimeout(() => taps.push(performance.now() - event.timeStamp))));
}"""


def cold_load(page: Page, path: str) -> float:
    """Kilobytes over the network, with an empty cache."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    page.goto(path)
    page.locator("[role=gridcell]").first.wait_for()
    page.wait_for_timeout(1000)
    return float(page.evaluate(WEIGHT)) / 1000


def tap_times(page: Page) -> list[float]:
    # Found beforehand: Playwright's own look-ups would run on the slowed CPU too.
    boxes = [page.locator(f"[data-cell={cell}]").bounding_box() for cell in load.CELLS]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(TIME_TAPS)
    for number, box in enumerate(filter(None, boxes)):
        if number == len(load.CELLS) // 2:
            page.locator("[data-tool=B]").press("Enter")
            page.wait_for_timeout(500)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(300)
    return list(page.evaluate("taps"))


def measure(site: Any, screens: Any) -> None:
    demo = site.demo(2)
    teacher, players = demo["teacher"], [student["id"] for student in demo["students"]]
    page = screens.open(demo["students"][0]["link"], "phone")
    for game in ("disks", "dominoes"):
        body: dict[str, Any] = {"game": game, "players": players}
        match = site.call(teacher, f"classes/{demo['class']}/matches", body)
        page.wait_for_url(f"**/{match['id']}/")
        print(f"{game}: {cold_load(page, page.url):.0f} KB")
    round = site.call(teacher, f"classes/{demo['class']}/rounds", {"grid": ["ABCDAB"] * 6})
    page.wait_for_url(f"**/{round['id']}/")
    print(f"designer: {cold_load(page, page.url):.0f} KB")
    times = tap_times(page)
    median, worst = statistics.median(times), max(times)
    print(f"{len(times)} taps with the CPU slowed {SLOWDOWN} times:")
    print(f"  median {median:.0f} ms, p95 {load.p95(times):.0f} ms, slowest {worst:.0f} ms")


def main() -> None:
    with servers.our_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=FLAGS)
        measure(site, Screens(browser, site))


if __name__ == "__main__":
    main()
