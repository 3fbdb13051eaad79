"""The one WebSocket client that drives every server. It talks only to loopback."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect

CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]
PATIENCE = 120


@dataclass(frozen=True)
class Seat:
    port: int
    path: str
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    teacher: Seat
    students: list[Seat]


class Client:
    """Reads whatever arrives, as a browser does."""

    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.asked = 0
        self.last = ""
        self.awaited: tuple[str, asyncio.Future[float]] | None = None
        self.reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.connection:
            self.last = str(message)
            if self.awaited and self.awaited[0] in self.last:
                self.awaited[1].set_result(time.perf_counter())
                self.awaited = None

    def expect(self, text: str = "") -> "asyncio.Future[float]":
        """When the next message that holds `text` arrives."""
        self.awaited = (text, asyncio.get_running_loop().create_future())
        return self.awaited[1]

    async def send(self, **message: Any) -> None:
        await self.connection.send(orjson.dumps(message).decode())

    async def ask(self) -> float:
        """Ask for a new cell. Returns the seconds until it was revealed."""
        key, cell = f"ask-{self.asked}", CELLS[self.asked]
        self.asked += 1
        started, answered = time.perf_counter(), self.expect(f'"{key}"')
        await self.send(type="ask", cells=[cell], key=key)
        seconds = await answered - started
        if '"revealed"' not in self.last:
            raise RuntimeError(f"The server refused: {self.last}")
        return seconds


@asynccontextmanager
async def connected(seats: Sequence[Seat]) -> AsyncIterator[list[Client]]:
    clients = []
    try:
        for seat in seats:
            connection = await connect(
                f"ws://127.0.0.1:{seat.port}{seat.path}",
                additional_headers=seat.headers,
                compression=None,
                ping_interval=None,
                proxy=None,
            )
            clients.append(Client(connection))
        await asyncio.sleep(1)
        yield clients
    finally:
        for client in clients:
            client.reader.cancel()
        await asyncio.gather(*(client.connection.close() for client in clients))


def p95(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


async def reveals_a_second(students: Sequence[Client], *, each: int) -> float:
    """Every student asks again as soon as they are answered."""

    async def keep_asking(student: Client) -> None:
        for _ in range(each):
            await student.ask()

    started = time.perf_counter()
    await asyncio.wait_for(asyncio.gather(*map(keep_asking, students)), PATIENCE)
    return len(students) * each / (time.perf_counter() - started)


async def all_ask_at_once(students: Sequence[Client]) -> float:
    return p95(await asyncio.wait_for(asyncio.gather(*(s.ask() for s in students)), PATIENCE))


async def change_reaches_the_last(teacher: Client, students: Sequence[Client]) -> float:
    started, arrivals = time.perf_counter(), [student.expect() for student in students]
    await teacher.send(type="add-time", seconds=60)
    return max(await asyncio.wait_for(asyncio.gather(*arrivals), PATIENCE)) - started
