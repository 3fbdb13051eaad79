"""Waiting for the solver, and what it costs: `python -m bench.thinking [--postgresql]`."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from random import Random
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import connect

from bench.load import p95
from bench.servers import our_site
from designer import solver
from tests.site import ROOT, Site

STUDENTS = 30
DESIGNING_MEANWHILE = 10
SECONDS = 30
READING = (2, 8)  # Seconds between seeing a verdict and the next change.
BOTS = [3, 2]  # Their strengths.
# As in static/js/designer/studio/verdict.js.
PAINTING_PAUSE, FIRST_WAIT, LONGEST_WAIT = 0.5, 0.2, 4
PATIENCE = 360
PATTERNS = [
    json.loads(line) for line in (ROOT / "bench/data/sample.jsonl").read_text("utf-8").splitlines()
]
FOUR_SYMBOLS = [each["grid"] for each in PATTERNS if each["symbols"] <= 4]


@dataclass
class Student:
    http: httpx.AsyncClient
    id: str
    token: str
    rng: Random

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    async def call(self, path: str, body: object = None) -> Any:
        method = "GET" if body is None else "POST"
        response = await self.http.request(method, path, json=body, headers=self.headers)
        return response.raise_for_status().json()

    async def wait_for_verdict(self, grid: Sequence[str], symbols: int) -> float:
        """Seconds from the last stroke of the brush."""
        painted, body = time.perf_counter(), {"grid": grid, "symbols": symbols}
        for poll in count():
            await asyncio.sleep(
                min(FIRST_WAIT * 1.3**poll, LONGEST_WAIT) if poll else PAINTING_PAUSE
            )
            if (await self.call("patterns/difficulty", body))["verdict"]:
                break
        return time.perf_counter() - painted

    async def design(self) -> list[float]:
        """By turns a new pattern, and that pattern with one cell repainted."""
        stop = time.perf_counter() + SECONDS
        waits: list[float] = []
        patterns = iter(self.rng.sample(PATTERNS, len(PATTERNS)))
        await asyncio.sleep(self.rng.uniform(0, READING[1]))
        while time.perf_counter() < stop:
            if len(waits) % 2 == 0:
                pattern = next(patterns)
                grid, symbols = pattern["grid"], pattern["symbols"]
            else:
                grid = repainted(grid, self.rng)
            waits.append(await self.wait_for_verdict(grid, symbols))
            await asyncio.sleep(min(self.rng.uniform(*READING), stop - time.perf_counter()))
        return waits

    async def watch_bots(self, game_id: str) -> list[float]:
        """Seconds between each bot's steps, as the first round's Designer sees them."""
        game = await self.call(f"games/{game_id}/design", {"grid": self.rng.choice(FOUR_SYMBOLS)})
        began = time.perf_counter()
        while not game["round"]:
            await asyncio.sleep(0.5)
            game = await self.call(f"games/{game_id}")
        address = f"ws://127.0.0.1:{self.http.base_url.port}/ws/v1/rounds/{game['round']}"
        steps: dict[str, dict[tuple[int, bool], float]] = {}
        async with connect(address, additional_headers=self.headers, proxy=None) as socket:
            async for message in socket:
                view = json.loads(message)["view"]
                assert view["designer"] == self.id
                for row in view["progress"] or ():
                    seen = steps.setdefault(row["name"], {(0, False): began})
                    seen.setdefault((row["asked"], row["handed_in"]), time.perf_counter())
                if view["status"] != "open":
                    break
        return [b - a for seen in steps.values() for a, b in pairwise(seen.values())]


def repainted(grid: Sequence[str], rng: Random) -> list[str]:
    rows = [list(row) for row in grid]
    row, col = rng.choice(rows), rng.randrange(6)
    row[col] = rng.choice(sorted(set("".join(grid)) - {row[col]}))
    return ["".join(row) for row in rows]


def report(what: str, by_student: Sequence[Sequence[float]]) -> None:
    waits = [wait for each in by_student for wait in each]
    print(
        f"{what}: median {statistics.median(waits):.2f} s, p95 {p95(waits):.2f} s, "
        f"longest {max(waits):.2f} s, of {len(waits)}",
        flush=True,
    )


async def lesson(site: Any) -> None:
    demo = site.demo(STUDENTS + DESIGNING_MEANWHILE)
    limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
    async with httpx.AsyncClient(
        base_url=f"{site.url}/api/v1/", timeout=60, trust_env=False, limits=limits
    ) as http:
        everyone = [
            Student(http, each["id"], each["token"], Random(seed))
            for seed, each in enumerate(demo["students"])
        ]
        students, others = everyone[:STUDENTS], everyone[STUDENTS:]
        report(
            f"A verdict, {STUDENTS} designing",
            await asyncio.gather(*(each.design() for each in students)),
        )
        at_once = await asyncio.gather(
            *(
                each.wait_for_verdict(repainted(new["grid"], each.rng), new["symbols"])
                for each, new in zip(students, PATTERNS, strict=False)
            )
        )
        report(f"A verdict, {STUDENTS} new patterns in the same instant", [at_once])

        path = f"classes/{demo['class']}/games"
        tables = {
            site.call(demo["teacher"], path, {"players": [each.id], "bots": BOTS})["id"]: each
            for each in students
        }
        steps, verdicts = await asyncio.gather(
            asyncio.gather(*(each.watch_bots(game_id) for game_id, each in tables.items())),
            asyncio.gather(*(each.design() for each in others)),
        )
        report(f"A bot's step (it rests 1 s), {STUDENTS} tables of {len(BOTS)} bots", steps)
        report(f"A verdict meanwhile, {len(others)} more designing", verdicts)


def solver_costs() -> None:
    patterns = [(tuple(each["grid"]), each["symbols"]) for each in PATTERNS]
    size = statistics.mean(len(solver.play(*each).pack()) for each in patterns)
    print(f"A stored playthrough: {size:.0f} bytes, the mean of {len(patterns)}")
    rng, began = Random(0), time.process_time()
    verdicts = [solver.difficulty(*each) for each in patterns]
    halfway = time.process_time()
    for (grid, symbols), verdict in zip(patterns, verdicts, strict=True):
        solver.difficulty(tuple(repainted(grid, rng)), symbols, verdict.moves)
    new, again = halfway - began, time.process_time() - halfway
    print(
        f"A verdict: {new / len(patterns):.3f} CPU s, "
        f"and {again / len(patterns):.3f} after one cell is repainted"
    )


def start_up_seconds() -> list[float]:
    """CPU time until the first answer. A first start, which is not counted, makes the database."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(4):
            # Bytecode is kept, as it is wherever the site is installed.
            kept = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
            with Site(folder, **kept) as site:
                used = psutil.Process(site.process.pid).cpu_times()
                seconds.append(used.user + used.system)
    return seconds[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true", help="wait in the shared mode")
    shared = parser.parse_args().postgresql
    with our_site(postgresql=shared) as site:
        asyncio.run(asyncio.wait_for(lesson(site), PATIENCE))
    solver_costs()
    print(f"Embedded start-up: {statistics.median(start_up_seconds()):.2f} CPU s, the median of 3")


if __name__ == "__main__":
    main()
