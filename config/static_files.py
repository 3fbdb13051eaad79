"""Scripts, styles and pictures, from memory. Their address changes whenever one of them does.

A school asks for thousands as lessons start, so none takes a thread or a place in the queue.
"""

import asyncio
import gzip
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings

from live.floods import Application

# Not the system's own list, which on Windows may call a script plain text.
TYPES = {".css": b"text/css", ".js": b"text/javascript", ".svg": b"image/svg+xml"}


def serve_static(application: Application) -> Application:
    folder: Path = settings.STATIC_FOLDER
    files = {
        settings.STATIC_URL + path.relative_to(folder).as_posix(): path
        for path in folder.rglob("*.*")
    }
    read = _read if settings.DEBUG else cache(_read)
    few_at_a_time = asyncio.Semaphore(8)

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        if scope["method"] not in ("GET", "HEAD") or not (path := files.get(scope["path"])):
            await application(scope, receive, send)
            return
        async with few_at_a_time:
            await asyncio.sleep(0)  # Taps that have arrived meanwhile go first.
        headers, body = read(path, b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b""))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    return serve


def _read(path: Path, packed: bool) -> tuple[list[tuple[bytes, bytes]], bytes]:
    body = gzip.compress(path.read_bytes()) if packed else path.read_bytes()
    kept = b"no-cache" if settings.DEBUG else b"max-age=315360000, public, immutable"
    headers = {
        b"content-type": TYPES[path.suffix] + b"; charset=utf-8",
        b"content-length": str(len(body)).encode(),
        b"cache-control": kept,
        b"vary": b"Accept-Encoding",
        b"x-content-type-options": b"nosniff",
    }
    return [*headers.items(), *([(b"content-encoding", b"gzip")] if packed else [])], body
