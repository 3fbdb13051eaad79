"""A browser's network side, light enough to run a thousand of. It talks only to loopback."""

import asyncio
import gzip
import re
from dataclasses import dataclass, field
from urllib.parse import urlencode

import httptools
from websockets.asyncio.client import ClientConnection, connect

IDS = re.compile(r"\b[a-z2-7]{16}\b")
STAMPS = re.compile(r"^/(static|text)/\w+/|\?.*|(?<=^/join/)\w+")


def kind_of(method: str, path: str) -> str:
    """Alike for like requests, such as `GET /rounds/ID/`."""
    return f"{method} {IDS.sub('ID', STAMPS.sub('', path))}"


@dataclass
class Response:
    path: str
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    cookies: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    is_whole: bool = False

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.decode().lower()] = value.decode()
        if name.lower() == b"set-cookie":
            cookie, _, content = value.decode().partition(";")[0].strip().partition("=")
            self.cookies[cookie] = content

    def on_body(self, part: bytes) -> None:
        self.body += part

    def on_message_complete(self) -> None:
        self.is_whole = True

    @property
    def text(self) -> str:
        packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()


class Web:
    """One device's cookies and connections, and a record of what it asked for."""

    def __init__(self, port: int, cookies: dict[str, str] | None = None) -> None:
        self.port = port
        self.cookies = dict(cookies or {})
        self.asked: list[str] = []
        self.turned_away = 0
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._connections = asyncio.Semaphore(6)

    async def fetch(
        self, path: str, form: dict[str, str] | bytes | None = None, **headers: str
    ) -> Response:
        """Follows redirects. Bytes are posted as JSON."""
        response = await self._request(path, form, headers)
        while "location" in response.headers:
            path = re.sub(r"^http://[^/]+", "", response.headers["location"])
            response = await self._request(path, None, headers)
        self.turned_away += response.status == 503
        return response

    async def socket(self, path: str, patience: float = 120) -> ClientConnection:
        self.asked.append(kind_of("WS", path))
        return await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers={"Cookie": self._cookie, "Origin": f"http://127.0.0.1:{self.port}"},
            compression=None,
            open_timeout=patience,
            close_timeout=1,
            ping_interval=None,
            proxy=None,
        )

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    @property
    def _cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def _request(
        self, path: str, form: dict[str, str] | bytes | None, extra: dict[str, str]
    ) -> Response:
        method, body = "GET", ""
        headers = {name.replace("_", "-"): value for name, value in extra.items()}
        headers |= {
            "Host": f"127.0.0.1:{self.port}",
            "Accept-Encoding": "gzip",
            "Cookie": self._cookie,
        }
        if form is not None:
            is_json = isinstance(form, bytes)
            method, body = "POST", form.decode() if isinstance(form, bytes) else urlencode(form)
            headers["Content-Type"] = (
                f"application/{'json' if is_json else 'x-www-form-urlencoded'}"
            )
            headers["Content-Length"] = str(len(body))
            headers["X-CSRFToken"] = self.cookies.get("csrftoken", "")
        self.asked.append(kind_of(method, path))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        message = f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode()
        async with self._connections:
            while not (response := await self._exchange(path, message)):
                pass  # The server had closed a connection that was idle.
        self.cookies |= response.cookies
        return response

    async def _exchange(self, path: str, message: bytes) -> Response | None:
        reused = bool(self._idle)
        reader, writer = (
            self._idle.pop() if reused else await asyncio.open_connection("127.0.0.1", self.port)
        )
        response = Response(path)
        parser = httptools.HttpResponseParser(response)
        try:
            if not writer.is_closing():
                writer.write(message)
            while not response.is_whole and (data := await reader.read(2**16)):
                parser.feed_data(data)
        except ConnectionError:
            pass
        finally:
            self._idle.append((reader, writer)) if response.is_whole else writer.close()
        if not (response.is_whole or reused):
            raise ConnectionError(f"No answer to {path}.")
        response.status = parser.get_status_code()
        return response if response.is_whole else None
