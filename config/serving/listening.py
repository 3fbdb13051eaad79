"""The listening socket, and taking connections from it."""

import asyncio
import errno
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Callable
from typing import Any, NoReturn

from config.environment import SetupError

THIS_COMPUTER, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
BACKLOG = 2048
REST_SECONDS = 0.01  # After an accept that failed, in case the next does too.
# Windows' other ways to say that a device has gone: a network error, a deleted name, a timeout.
DROPPED_OFF = (59, 64, 121)

MakeProtocol = Callable[[], asyncio.Protocol]


def listen(port: int, *, lan: bool) -> socket.socket:
    host = EVERY_NETWORK if lan else THIS_COMPUTER
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except OverflowError:
        raise SetupError(f"There is no port {port}: choose one from 1024 to 65535.") from None
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else "cannot be used"
        other = port + 1 if 8000 <= port < 65535 else 8000
        raise SetupError(f"Port {port} {cause}: try another, with --port {other}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_free(port: int) -> bool:
    """Both ways, since Windows and macOS let two programs have one each. Nothing listens, so no
    firewall asks."""
    for host in (THIS_COMPUTER, EVERY_NETWORK):
        with socket.socket() as trial:
            if sys.platform != "win32":  # As `listen` does. On Windows it means something else.
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                trial.bind((host, port))
            except (OSError, OverflowError):
                return False
    return True


async def accept(listener: socket.socket, make_protocol: MakeProtocol) -> None:
    """Until it is cancelled, which closes the socket."""
    loop = asyncio.get_running_loop()
    with listener:
        if isinstance(loop, BaseProactorEventLoop):
            await keep_accepting(listener, make_protocol)
        server = await loop.create_server(make_protocol, sock=listener, backlog=BACKLOG)
        try:
            await loop.create_future()
        finally:
            server.close()


async def keep_accepting(listener: socket.socket, make_protocol: MakeProtocol) -> NoReturn:
    """For Windows' loop, whose own server closes the listening socket at the first accept that
    fails, as one does when a phone drops off: https://github.com/python/cpython/issues/93821"""
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_unless_a_device_dropped_off)
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(make_protocol, connection)
        except OSError:
            if connection:
                connection.close()
            await asyncio.sleep(REST_SECONDS)


def _unless_a_device_dropped_off(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """That loop would also print a traceback for each, in the teacher's window."""
    error = context.get("exception")
    if not (isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in DROPPED_OFF):
        loop.default_exception_handler(context)
