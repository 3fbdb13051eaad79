"""The one WebSocket client that drives every server. It talks only to loopback."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection

from bench.web import Web

CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]
PATIENCE = 120


@dataclass(frozen=True)
class Seat:
    port: int
    path: str
    cookies: dict[str, str] = field(default_factory=dict)
    page: str = ""
    other_socket: str = ""  # Each server's page opens two.

    @property
    def web(self) -> Web:
        return Web(self.port, self.cookies)


@dataclass(frozen=True)
class Lesson:
    teacher: Seat
    students: list[Seat]
    pid: int  # The server's.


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
        """Ask for three new cells. Returns the seconds until they were revealed."""
        key, cells = f"ask-{self.asked}", CELLS[self.asked : self.asked + 3]
        self.asked += 3
        started, answered = time.perf_counter(), self.expect(f'"{key}"')
        await self.send(type="ask", cells=cells, key=key)
        seconds = await answered - started
        if '"revealed"' not in self.last:
            raise RuntimeError(f"The server refused: {self.last}")
        return seconds


@asynccontextmanager
async def connected(seats: Sequence[Seat]) -> AsyncIterator[list[Client]]:
    clients = []
    try:
        for seat in seats:
            clients.append(Client(await seat.web.socket(seat.path)))
        await asyncio.sleep(1)
        yield clients
    finally:
        await _close(clients)


async def _close(clients: Sequence[Client]) -> None:
    for client in clients:
        client.reader.cancel()
    await asyncio.gather(*(client.connection.close() for client in clients))


def peak_megabytes(pid: int) -> int:
    """The most that a process has held, by Linux's own count."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) >> 10


def p95(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


async def arrivals_a_second(students: Sequence[Seat]) -> float:
    """All at once load the page, open its sockets and get a first reveal."""

    async def arrive(seat: Seat) -> list[Client]:
        web = seat.web
        if (status := (await web.fetch(seat.page)).status) != 200:
            raise RuntimeError(f"The page answered {status}.")
        sockets = await asyncio.gather(web.socket(seat.path), web.socket(seat.other_socket))
        clients = [Client(socket) for socket in sockets]
        await clients[0].ask()
        return clients

    started = time.perf_counter()
    pages = await asyncio.wait_for(asyncio.gather(*map(arrive, students)), PATIENCE)
    rate = len(students) / (time.perf_counter() - started)
    await _close([client for clients in pages for client in clients])
    return rate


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
