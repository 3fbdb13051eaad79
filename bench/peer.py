"""Our server beside oTree, doing the same job for the same client: `python -m bench.peer`."""

import argparse
import asyncio
import statistics
from typing import NamedTuple

import uvloop

from bench import load, servers


class Figures(NamedTuple):
    reveals_a_second: float
    burst_p95: float
    last_student: float


async def measure(lesson: load.Lesson) -> Figures:
    async with load.connected([lesson.teacher, *lesson.students]) as (teacher, *students):
        await load.all_ask_at_once(students)  # Warms both servers up.
        rate = await load.reveals_a_second(students, each=10)
        bursts, changes = [], []
        for _ in range(3):
            await asyncio.sleep(1)
            bursts.append(await load.all_ask_at_once(students))
        for _ in range(9):
            await asyncio.sleep(0.7)
            changes.append(await load.change_reaches_the_last(teacher, students))
    return Figures(rate, statistics.median(bursts), statistics.median(changes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="default: both")
    parser.add_argument("--only-ours", action="store_true")
    options = parser.parse_args()
    print(f"{'':24}{'reveals/s':>10}{'all ask, p95':>14}{'last student':>14}")
    for database in [options.database] if options.database else ["sqlite", "postgresql"]:
        found = []
        for server in (servers.ours,) if options.only_ours else (servers.ours, servers.otree):
            with server(options.students, postgresql=database == "postgresql") as lesson:
                found.append(uvloop.run(measure(lesson)))
            rate, burst, last = found[-1]
            name = f"{server.__name__}, {database}"
            print(f"{name:24}{rate:10.0f}{burst * 1000:11.0f} ms{last * 1000:11.0f} ms", flush=True)
        if not options.only_ours:
            rate, burst, last = (ours / theirs for ours, theirs in zip(*found, strict=True))
            print(f"{'ours ÷ oTree':24}{rate:10.2f}{burst:14.2f}{last:14.2f}")


if __name__ == "__main__":
    main()
