"""Chromium among the imitated pages, to show that they ask the server for the same things."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page, async_playwright

from bench.classes import PAGES, Class
from bench.web import kind_of
from tests import needs
from tests.browsers import FLAGS, HOST

BROWSERS = 3


class RealStudent:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.asked: list[str] = []
        page.on("request", lambda request: self._note(request.method, request.url))
        page.on("websocket", lambda socket: self._note("WS", socket.url))

    def _note(self, method: str, url: str) -> None:
        kind = kind_of(method, urlsplit(url).path)
        if not (is_static(kind) and kind in self.asked):  # The second came from its cache.
            self.asked.append(kind)


def is_static(kind: str) -> bool:
    return " /" not in kind


async def join(browser: Browser, port: int, code: str, name: str) -> RealStudent:
    student = RealStudent(await browser.new_page())
    page = student.page
    await page.goto(f"http://{HOST}:{port}/")
    await page.get_by_label("Code", exact=True).fill(code)
    await page.get_by_role("button", name="Go", exact=True).click()
    await page.get_by_label("Your name").fill(name)
    await page.get_by_role("button", name="Join", exact=True).click()
    await page.wait_for_url("**/home/**")
    return student


async def compare(port: int, lesson: Class, game: str) -> str:
    """From joining until the game is on; for a round, until its results are up."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=needs.chromium(), args=FLAGS)
        await lesson.join()
        real = [await join(browser, port, lesson.code, f"Real {n}") for n in range(BROWSERS)]
        lesson.others = [await each.page.evaluate("document.body.dataset.viewer") for each in real]
        await asyncio.sleep(1)
        await lesson.start(game)
        for each in real:
            await each.page.wait_for_url(f"**{PAGES[game]}**")
        if game == "round":
            await lesson.play_round()
            await lesson.close_round()
        await asyncio.sleep(3)
        await browser.close()
    theirs = _most(each.asked for each in real)
    ours = _most(each.web.asked for each in lesson.students)
    return (
        f"Chromium made {theirs.total()} requests and the imitation {ours.total()}."
        f" Only Chromium: {dict(theirs - ours)}. Only the imitation: {dict(ours - theirs)}."
    )


def _most(records: Iterable[list[str]]) -> Counter[str]:
    """The most requests of each kind that any one device made."""
    most: Counter[str] = Counter()
    for asked in records:
        most |= Counter(asked)
    return most
