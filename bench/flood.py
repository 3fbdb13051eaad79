"""A class in which one student floods their socket: `python -m bench.flood`."""

import asyncio
import contextlib
import random
import statistics
from collections.abc import Sequence

import uvloop

from bench import load, servers

TURNS = 6


async def act(student: load.Client, rng: random.Random) -> list[float]:
    await asyncio.sleep(rng.random())
    waits = []
    for _ in range(TURNS):
        waits.append(await student.ask())
        await asyncio.sleep(max(0, 1 - waits[-1]))
    return waits


async def all_act(students: Sequence[load.Client]) -> str:
    rng = random.Random(1)
    played = asyncio.gather(*(act(student, rng) for student in students))
    waits = [wait for each in await asyncio.wait_for(played, load.PATIENCE) for wait in each]
    median, p95 = statistics.median(waits) * 1000, load.p95(waits) * 1000
    return f"{len(waits)} reveals, median {median:.0f} ms, p95 {p95:.0f} ms"


async def with_a_flooder(lesson: load.Lesson) -> None:
    async def flood(client: load.Client) -> None:
        for _ in range(1_000_000):
            await client.send(type="draft", grid=["AAAAAA"] * 6)
            await asyncio.sleep(0)

    async with load.connected([lesson.teacher, *lesson.students]) as (_, flooder, *students):
        print("One class, each student asking every second:")
        print("  in peace:      ", await all_act(students))
        flooding = asyncio.create_task(flood(flooder))
        print("  with a flooder:", await all_act(students))
        flooding.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await flooding
        flooder.connection.transport.abort()


def main() -> None:
    with servers.ours(31, postgresql=False) as lesson:
        uvloop.run(with_a_flooder(lesson))


if __name__ == "__main__":
    main()
