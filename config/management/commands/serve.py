import errno
import os
import socket
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from classroom import addresses
from classroom.accounts.links import first_teacher_path
from config import embedded
from config.environment import SetupError
from config.migrating import migrate
from live import writer
from live.limits import LARGEST_FRAME


class Command(BaseCommand):
    help = "Migrate the database and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--lan", action="store_true", help="let other devices on the network reach the site"
        )

    def handle(self, *args: Any, port: int, lan: bool, **options: Any) -> None:
        with (
            _listen(port, lan=lan) as listener,
            embedded.data_folder_lock() if settings.EMBEDDED else nullcontext(),
        ):
            migrate()
            serving = addresses.note_serving(port=listener.getsockname()[1], lan=lan)
            self.announce(serving)
            connection.close()
            writer.start()
            if settings.EMBEDDED:
                embedded.start_background_work()
            _server().run(sockets=[listener])

    def announce(self, serving: addresses.Serving) -> None:
        address = settings.PUBLIC_URL or serving.local
        say = self.stdout.write
        say(f"Pattern Room is at {address}  (Ctrl+C stops it)")
        say(f"Its data is in {settings.DATA_FOLDER}")
        if serving.lan:
            say(f"\nStudents' devices open {' or '.join(serving.lan)}")
            say(f"Try that with one phone before the lesson. If it fails: {address}/network/")
        elif not settings.PUBLIC_URL:
            say("Only this computer can reach it. For a class, use --lan on the school's network.")
        if path := first_teacher_path():
            say(f"\nOpen this link to make the first teacher. It works once:\n  {address}{path}")
        self.stdout.flush()


def _listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OverflowError:
        raise SetupError(f"There is no port {port}: choose one from 1024 to 65535.") from None
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else "cannot be used"
        other = max(port + 1, 8000)
        raise SetupError(f"Port {port} {cause}: try another, with --port {other}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _server() -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            "config.asgi:application",
            lifespan="off",
            log_config=None,
            access_log=False,  # Sign-in links carry their secret in the path.
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,  # It would cost each socket 300 KB to save a few bytes.
            forwarded_allow_ips=os.environ.get("PATTERNROOM_PROXY", "127.0.0.1"),
            timeout_graceful_shutdown=3,
        )
    )
