"""A whole school on one embedded process, and a class with a flooder: `python -m bench.school`."""

import asyncio
import contextlib
import random
import statistics
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import orjson
import psutil
import uvloop

from bench import load, servers

CLASS_SIZES = [31] * 10 + [30] * 23
EVERY = 5.0
TURNS = 12


async def act(student: load.Client, rng: random.Random, turns: int, every: float) -> list[float]:
    await asyncio.sleep(rng.uniform(0, every))
    waits = []
    for _ in range(turns):
        waits.append(await student.ask())
        await asyncio.sleep(max(0, every - waits[-1]))
    return waits


async def all_act(students: Sequence[load.Client], turns: int, every: float) -> str:
    rng = random.Random(1)
    played = asyncio.gather(*(act(student, rng, turns, every) for student in students))
    waits = [wait for each in await asyncio.wait_for(played, load.PATIENCE) for wait in each]
    median, p95 = statistics.median(waits) * 1000, load.p95(waits) * 1000
    return f"{len(waits)} reveals, median {median:.0f} ms, p95 {p95:.0f} ms"


async def whole_school(site: Any, lessons: list[load.Lesson], lobbies: list[load.Seat]) -> None:
    seats = [seat for lesson in lessons for seat in lesson.students]
    async with (
        load.connected([lesson.teacher for lesson in lessons]) as teachers,
        load.connected(lobbies),  # A student's page also follows the class.
        load.connected(seats) as students,
    ):
        print(f"{len(students)} students in {len(lessons)} classes:")
        print(" ", await all_act(students, TURNS, EVERY))
        screens = [orjson.loads(teacher.last)["view"]["progress"] for teacher in teachers]
        right = sum(
            [row["asked"] for row in rows] == [TURNS] * len(lesson.students)
            for rows, lesson in zip(screens, lessons, strict=True)
        )
        print(f"  {right} of {len(teachers)} teachers' screens are right")
        print(f"  the server holds {psutil.Process(site.process.pid).memory_info().rss >> 20} MB")


async def with_a_flooder(lesson: load.Lesson) -> None:
    async def flood(client: load.Client) -> None:
        for _ in range(1_000_000):
            await client.send(type="draft", grid=["AAAAAA"] * 6)
            await asyncio.sleep(0)

    async with load.connected([lesson.teacher, *lesson.students]) as (_, flooder, *students):
        print("One class, each student asking every second:")
        print("  in peace:      ", await all_act(students, 10, 1))
        flooding = asyncio.create_task(flood(flooder))
        print("  with a flooder:", await all_act(students, 10, 1))
        flooding.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await flooding
        flooder.connection.transport.abort()


def main() -> None:
    with servers.our_site() as site:
        with ThreadPoolExecutor(2) as commands:
            demos = list(commands.map(site.demo, CLASS_SIZES))
        lessons = [servers.our_lesson(site, demo) for demo in demos]
        lobbies = [
            servers.our_seat(site, student, f"classes/{demo['class']}")
            for demo in demos
            for student in demo["students"]
        ]
        uvloop.run(whole_school(site, lessons, lobbies))
        uvloop.run(with_a_flooder(servers.our_lesson(site, demos[0])))


if __name__ == "__main__":
    main()
