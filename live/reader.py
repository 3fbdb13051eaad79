"""The thread on which sockets read the database. Nothing slow belongs on it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

from live.turns import Rank, turns

T = TypeVar("T")

_thread = ThreadPoolExecutor(1, thread_name_prefix="reader")


async def read(query: Callable[[], T]) -> T:
    return await asyncio.wrap_future(_thread.submit(_run, query))


def _run(query: Callable[[], T]) -> T:
    try:
        with turns.take(Rank.PUSHING):
            return query()
    finally:
        # PostgreSQL's goes back to the pool. SQLite's stays open: opening costs more than reading.
        if connection.vendor != "sqlite":
            connection.close()
