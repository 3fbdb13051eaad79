"""A class of imitated pages, and the lesson that it plays: join, start, play, close, results."""

import asyncio
import random
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

from bench.imitation import Device, Page
from bench.load import CELLS

GRID = ["ABCDAB"] * 6
PAGES = {"round": "/rounds/", "tables": "/games/", "disks": "/matches/", "dominoes": "/matches/"}
QUESTIONS = 6
EVERY = 5.0


class Class:
    def __init__(self, port: int, demo: dict[str, Any], size: int) -> None:
        self.code, self.link = demo["code"], urlsplit(demo["teacher"]["link"]).path
        self.here = f"/classes/{demo['class']}/"
        self.teacher, *self.students = (Device(port) for _ in range(size + 1))
        self.others: list[str] = []  # The ids of students who are in real browsers.
        self.waits: list[float] = []

    async def join(self, *, within: float = 0) -> None:
        async def one(student: Device, number: int) -> None:
            await asyncio.sleep(random.uniform(0, within))
            await student.open("/")
            form = await student.open("/", {"code": self.code})
            await student.open(form.path, {"name": f"Student {number}", "key": _key(form)})
            await student.arrived("/home/")

        await self.teacher.open(self.link)
        await asyncio.gather(*map(one, self.students, range(len(self.students))))

    async def start(self, game: str) -> float:
        """The seconds from the teacher's press until the last student is playing."""
        ids = [student.page.mark("viewer") for student in self.students if student.page]
        path, form = self._form(game, ids + self.others)
        began = time.perf_counter()
        arrivals = asyncio.gather(*(self._arrive(student, game) for student in self.students))
        await self.teacher.web.fetch(path, form | {"ask_who_is_busy": "yes"})
        await self.teacher.open(path, form)
        return max(await arrivals) - began

    def _form(self, game: str, ids: Sequence[str]) -> tuple[str, dict[str, str]]:
        if game == "round":
            return f"{self.here}rounds/new/", {"design-grid": " ".join(GRID), "seconds": "2700"}
        if game != "tables":
            return f"{self.here}matches/pair/{game}/", {}
        tables = -(-len(ids) // 4)
        form = {"tables": str(tables), "symbols": "4", "symbol_set": "shapes", "strength": "1"}
        places = {f"table-{student}": str(n % tables) for n, student in enumerate(ids)}
        return f"{self.here}tables/new/", form | places | {"start": ""}

    async def _arrive(self, student: Device, game: str) -> float:
        page, _ = await student.arrived(PAGES[game])
        if game == "round":
            await page.own_feed.send("ask", cells=CELLS[-3:])
        return time.perf_counter()

    async def play_round(self) -> None:
        """Each asks for three cells every few seconds, fills in a row, and hands in at the end."""

        async def play(page: Page) -> None:
            await asyncio.sleep(random.uniform(0, EVERY))
            for first in range(0, 3 * QUESTIONS, 3):
                began = time.perf_counter()
                await page.own_feed.send("ask", cells=CELLS[first : first + 3])
                self.waits.append(time.perf_counter() - began)
                await asyncio.sleep(EVERY / 2)
                await page.own_feed.send(
                    "draft", cells=dict.fromkeys(CELLS[first + 12 : first + 18], "A")
                )
                await asyncio.sleep(EVERY / 2)
            await page.own_feed.send("hand-in", grid=GRID)

        await self._everyone(play)

    async def close_round(self) -> float:
        """The teacher skips the reveal. The seconds until the last student has the right score."""

        async def see_score(page: Page) -> None:
            view = await page.own_feed.until(lambda view: view["results"] is not None)
            if view["score"] != 36 - 3 * (QUESTIONS + 1):
                raise RuntimeError(f"A student scored {view['score']}.")

        assert self.teacher.page
        began, round = time.perf_counter(), self.teacher.page.own_feed
        await round.send("close")
        leading, _ = await self.teacher.arrived(f"/{round.path}/debrief/")
        await leading.feed(round.path).post("reveal", all=True)
        await self._everyone(see_score)
        return time.perf_counter() - began

    async def go_home(self) -> None:
        await asyncio.gather(*(student.open("/home/") for student in self.students))
        await asyncio.gather(*(student.arrived("/home/") for student in self.students))

    async def _everyone(self, act: Callable[[Page], Awaitable[None]]) -> None:
        await asyncio.gather(*(act(student.page) for student in self.students if student.page))

    def close(self) -> None:
        for device in (self.teacher, *self.students):
            device.close()


def _key(page: Page) -> str:
    found = re.search(r'name="key" value="(\w+)"', page.html)
    return found[1] if found else ""
