"""Our server beside oTree, doing the same job for the same client: `python -m bench.peer`."""

import argparse
import asyncio
import statistics
from typing import Any

import uvloop

from bench import load, servers

ARRIVING, PLAYING = 200, 300
Figures = dict[str, float]


async def arriving(lesson: load.Lesson) -> Figures:
    await lesson.students[0].web.fetch(lesson.students[0].page)  # Each compiles its templates.
    async with load.connected([lesson.teacher]):
        rate = await load.arrivals_a_second(lesson.students)
    return {"arrivals a second": rate, "most memory, MB": load.peak_megabytes(lesson.pid)}


async def playing(lesson: load.Lesson) -> Figures:
    async with load.connected([lesson.teacher, *lesson.students]) as (teacher, *students):
        await load.all_ask_at_once(students)  # Warms both servers up.
        rate = await load.reveals_a_second(students, each=8)
        bursts, changes = [], []
        for _ in range(3):
            await asyncio.sleep(1)
            bursts.append(await load.all_ask_at_once(students))
        for _ in range(9):
            await asyncio.sleep(0.7)
            changes.append(await load.change_reaches_the_last(teacher, students))
    return {
        "reveals a second": rate,
        "all ask at once, p95, ms": statistics.median(bursts) * 1000,
        "the last student hears, ms": statistics.median(changes) * 1000,
    }


def measure(server: Any, *, postgresql: bool) -> Figures:
    with server(ARRIVING, postgresql=postgresql) as lesson:
        figures = uvloop.run(arriving(lesson))
    with server(PLAYING, postgresql=postgresql) as lesson:
        return figures | uvloop.run(playing(lesson))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    options = parser.parse_args()
    for database in [options.database] if options.database else ["sqlite", "postgresql"]:
        ours = measure(servers.ours, postgresql=database == "postgresql")
        theirs = measure(servers.otree, postgresql=database == "postgresql")
        print(f"{database:28}{'ours':>8}{'oTree':>8}{'ratio':>8}")
        for name, figure in ours.items():
            print(
                f"{name:28}{figure:8.0f}{theirs[name]:8.0f}{figure / theirs[name]:8.2f}", flush=True
            )


if __name__ == "__main__":
    main()
