"""What `doctor` checks. It changes nothing that is stored."""

import base64
import secrets
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError, connection, transaction

from classroom import addresses
from config import tasks
from config.backups.schema import Schema
from config.celery import DEFAULT_QUEUE
from config.environment import first_line
from config.migrating import connect_directly
from live import thinking
from live.ids import new_id
from live.outages import RedisError


class Finding(NamedTuple):
    part: str
    well: bool
    detail: str


def examine(*, patience: float) -> Iterator[Finding]:
    """A part is left out while one that it depends on is wrong."""
    yield (database := _database())
    if database.well:
        yield _migrations()
    if not settings.EMBEDDED:
        yield (redis := _redis())
        if redis.well:
            yield from _background_work(patience)
    yield _address(patience)


def _database() -> Finding:
    try:
        if not settings.EMBEDDED:
            connect_directly().close()
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("CREATE TABLE doctors_note (id integer)")
            transaction.set_rollback(True)
    except DatabaseError as error:
        where = connection.settings_dict["NAME"] if settings.EMBEDDED else "DATABASE_URL"
        return Finding("database", False, f"takes no writes ({first_line(error)}). Check {where}.")
    return Finding("database", True, f"{connection.display_name} takes writes.")


def _migrations() -> Finding:
    schema = Schema.of_the_database()
    if not schema.is_known:
        return Finding("migrations", False, "the database is from a later release. Install that.")
    if not schema.is_latest:
        return Finding("migrations", False, "some are not applied. Restart `serve`.")
    return Finding("migrations", True, "all applied.")


def _redis() -> Finding:
    try:
        cache.delete(tasks.BEAT_KEY)
    except RedisError as error:
        return Finding("Redis", False, f"does not answer ({first_line(error)}). Check REDIS_URL.")
    return Finding("Redis", True, "answers.")


def _background_work(patience: float) -> Iterator[Finding]:
    keys = {}
    for command, queue in (("worker", DEFAULT_QUEUE), ("worker --thinking", thinking.QUEUE)):
        keys[command] = f"doctor:{new_id()}"
        tasks.answer.apply_async((keys[command],), queue=queue, expires=patience)
    keys["beat"] = tasks.BEAT_KEY
    give_up = time.monotonic() + patience
    while len(heard := cache.get_many(keys.values())) < len(keys) and time.monotonic() < give_up:
        time.sleep(0.1)
    for command, key in keys.items():
        silent = f"no sign of it in {patience:g} s. Start `patternroom {command}`."
        yield Finding(command, key in heard, "running." if key in heard else silent)


def _address(patience: float) -> Finding:
    address = addresses.for_commands()
    try:
        fault = _fault_at(address, patience)
    except (OSError, HTTPException) as error:
        advice = "Check PATTERNROOM_URL, the proxy and" if settings.PUBLIC_URL else "Start"
        fault = f"cannot be reached ({first_line(error)}). {advice} `serve`."
    return Finding("address", not fault, f"{address} {fault or 'serves pages and sockets.'}")


def _fault_at(address: str, patience: float) -> str | None:
    if (status := _status(address, "/healthz", patience)) != 200:
        return f"answers /healthz with {status}. Check `serve`, and that the proxy passes Host on."
    if _status(address, "/", patience) == 301:
        return (
            "redirects to itself. The proxy must send X-Forwarded-Proto, "
            "and PATTERNROOM_PROXY must name the proxy."
        )
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": base64.b64encode(secrets.token_bytes(16)).decode(),
    }
    # The site refuses a stranger's socket with 403. Without the headers it is a missing page.
    if _status(address, f"/ws/v1/classes/{new_id()}", patience, upgrade) != 403:
        return "passes no sockets on. The proxy must forward Upgrade and Connection under /ws/."
    return None


def _status(address: str, path: str, patience: float, headers: dict[str, str] | None = None) -> int:
    parts = urlsplit(address)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(kind(parts.netloc, timeout=patience)) as site:
        site.request("GET", path, headers=headers or {})
        return site.getresponse().status
