"""Whole lessons with their pages, in both modes: `python -m bench.lessons`."""

import argparse
import asyncio
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any

import uvloop

from bench import load, real_pages, servers
from bench.classes import PAGES, Class

CLASS = 30
PATIENCE = 900


def run(lesson: Any) -> Any:
    return uvloop.run(asyncio.wait_for(lesson, PATIENCE))


def starts(site: Any) -> None:
    """From the teacher's press until the last student is playing, with empty caches."""

    async def start(game: str, size: int) -> float:
        with closing(Class(site.port, site.demo(0), size)) as lesson:
            await lesson.join()
            await asyncio.sleep(1)
            return await lesson.start(game)

    for game in PAGES:
        run(start(game, 4))  # Not timed: the server compiles the game's templates.
        small, large = run(start(game, 30)), run(start(game, 300))
        print(f"  {game}: 30 in {small:.2f} s, 300 in {large:.2f} s, {large / small:.1f} times")


def school(site: Any, students: int = 1000) -> None:
    """Classes come in over one minute, and each teacher presses Start half a minute later."""

    count = students // CLASS
    sizes = [students // count + (number < students % count) for number in range(count)]

    async def teach(lesson: Class, number: int) -> tuple[float, float]:
        await asyncio.sleep(60 * number / count)
        came = time.monotonic()
        await lesson.join(within=20)
        await asyncio.sleep(came + 30 - time.monotonic())
        started = await lesson.start("round")
        await lesson.play_round()
        scored = await lesson.close_round()
        await asyncio.sleep(5)
        await lesson.go_home()
        return started, scored

    async def whole_school(demos: list[Any]) -> None:
        lessons = [Class(site.port, *each) for each in zip(demos, sizes, strict=True)]
        times = await asyncio.gather(*map(teach, lessons, range(len(lessons))))
        started, scored = zip(*times, strict=True)
        waits = [wait * 1000 for lesson in lessons for wait in lesson.waits]
        refused = sum(each.web.turned_away for lesson in lessons for each in lesson.students)
        print(f"  {students} students in {count} classes, {refused} requests turned away")
        print(f"  Start to all playing: {_spread(started)}; close to all scored: {_spread(scored)}")
        median, p95 = statistics.median(waits), load.p95(waits)
        print(f"  {len(waits)} reveals: median {median:.0f} ms, p95 {p95:.0f} ms")
        for lesson in lessons:
            lesson.close()

    run(whole_school([site.demo(0) for _ in sizes]))


def browsers(site: Any) -> None:
    async def compare(game: str) -> str:
        with closing(Class(site.port, site.demo(0), 27)) as lesson:
            return await real_pages.compare(site.port, lesson, game)

    for game in PAGES:
        print(f"  {game}: {asyncio.run(asyncio.wait_for(compare(game), PATIENCE))}")


def _spread(seconds: tuple[float, ...]) -> str:
    return f"median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s"


PARTS: dict[str, Callable[[Any], None]] = {"starts": starts, "school": school, "browsers": browsers}
MODES = ["embedded", "shared"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=MODES, help="default: both")
    parser.add_argument("--part", choices=PARTS, help="default: all")
    parser.add_argument("--students", type=int, default=1000, help="in the school")
    options = parser.parse_args()
    parts = PARTS | {"school": partial(school, students=options.students)}
    for mode in [options.mode] if options.mode else MODES:
        for part in [options.part] if options.part else PARTS:
            print(f"{part}, {mode}:")
            with servers.our_site(postgresql=mode == "shared") as site:
                parts[part](site)
                most = load.peak_megabytes(site.process.pid)
                print(f"  The web process held at most {most} MB.", flush=True)


if __name__ == "__main__":
    main()
