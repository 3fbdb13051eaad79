import asyncio
import os
import socket
from typing import Any

import uvicorn

from classroom import addresses
from config.environment import SetupError
from config.serving import listening
from live.limits import LARGEST_FRAME
from live.turns import turns

FAREWELL_SECONDS = 0.5  # For the page that says that the site has stopped to load.


class Server(uvicorn.Server):
    """`let_in` and `stop` are for a request's thread."""

    running: "Server | None" = None

    def __init__(self, application: Any, listener: socket.socket) -> None:
        config = uvicorn.Config(
            application,
            lifespan="off",
            log_config=None,
            access_log=False,  # Sign-in links carry their secret in the path.
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_ping_interval=10,  # With the timeout, how soon a teacher sees that a phone has gone.
            ws_ping_timeout=10,
            ws_per_message_deflate=False,  # It would cost each socket 300 KB to save a few bytes.
            forwarded_allow_ips=os.environ.get("PATTERNROOM_PROXY", "127.0.0.1"),
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._first_listener = listener
        self._switching = asyncio.Lock()

    def let_in(self, lets_in: bool) -> None:
        """Listen on every network, or on none. Raises SetupError if the port cannot be had."""
        with turns.stand_aside():
            asyncio.run_coroutine_threadsafe(self._switch(lets_in), self._loop).result()

    def stop(self) -> None:
        def exit() -> None:
            self.should_exit = True

        self._loop.call_soon_threadsafe(self._loop.call_later, FAREWELL_SECONDS, exit)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])  # Uvicorn would keep its sockets until the end.
        self._loop = asyncio.get_running_loop()
        self._accept_from(self._first_listener)
        Server.running = self

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        Server.running = None
        await self._stop_accepting()
        await super().shutdown()

    async def _switch(self, lets_in: bool) -> None:
        serving = addresses.serving
        async with self._switching:
            if lets_in == serving.lets_in:
                return
            await self._stop_accepting()  # Linux does not let both sockets have the port.
            try:
                self._accept_from(listening.listen(serving.port, lan=lets_in))
            except SetupError:
                self._accept_from(listening.listen(serving.port, lan=serving.lets_in))
                raise
            if not lets_in:
                self._hang_up_on_other_devices()

    def _accept_from(self, listener: socket.socket) -> None:
        addresses.serving.lets_in = listener.getsockname()[0] == listening.EVERY_NETWORK
        self._accepting = asyncio.create_task(listening.accept(listener, self._make_protocol))

    async def _stop_accepting(self) -> None:
        await asyncio.sleep(0)  # A task that is cancelled before it begins closes nothing.
        self._accepting.cancel()
        await asyncio.wait([self._accepting])

    def _make_protocol(self) -> asyncio.Protocol:
        make: Any = self.config.http_protocol_class
        protocol: asyncio.Protocol = make(self.config, self.server_state, self.lifespan.state)
        return protocol

    def _hang_up_on_other_devices(self) -> None:
        """Their sockets, and the connections that their browsers keep alive."""
        for connection in list(self.server_state.connections):
            reached_at = getattr(connection, "server", None)
            if not reached_at or reached_at[0] != listening.THIS_COMPUTER:
                connection.transport.abort()
