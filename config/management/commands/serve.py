import errno
import gc
import os
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any, NoReturn

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from classroom import addresses
from classroom.accounts.links import first_teacher_path
from classroom.models import Teacher
from config import embedded
from config.environment import SetupError
from config.upgrading import upgrade
from live import writer
from live.limits import LARGEST_FRAME

OPEN_FILES = 10_000  # A student holds two sockets, and macOS allows 256 files unless asked.


class Command(BaseCommand):
    help = "Migrate the database and serve the site."
    requires_system_checks = []  # They check the code, which the tests have done.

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
            upgrade()
            serving = addresses.note_serving(port=listener.getsockname()[1], lan=lan)
            self.announce(serving)
            connection.close()
            writer.start()
            if settings.EMBEDDED:
                embedded.start_background_work()
            server = _server()
            _make_room()
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):  # Uvicorn raises it once it has closed its sockets.
                server.run(sockets=[listener])
            _stop()

    def announce(self, serving: addresses.Serving) -> None:
        address = settings.PUBLIC_URL or serving.local
        say = self.stdout.write
        say(f"Pattern Room is at {address}  (Ctrl+C stops it)")
        say(f"Its data is in {settings.DATA_FOLDER}")
        if settings.PUBLIC_URL:
            say(f"It listens on port {serving.local.rpartition(':')[2]}")
        elif serving.lan:
            say(f"\nStudents' devices open {' or '.join(serving.lan)}")
            say(f"Try that with one phone before the lesson. If it fails: {address}/network/")
        else:
            say("Only this computer can reach it. For a class, use --lan on the school's network.")
        if not (settings.EMBEDDED or self.stdout.isatty()):  # A service's output is a log.
            if not Teacher.objects.filter(is_owner=True).exists():
                say("It has no teacher yet: run the first_teacher command.")
        elif path := first_teacher_path():
            say(f"\nOpen this link to make the first teacher. It works once:\n  {address}{path}")
        self.stdout.flush()


def _make_room() -> None:
    # Or collections walk all of Django's start-up objects in the middle of a burst of reveals.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    gc.enable()
    # The writer gives up the GIL for each statement, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.001)  # Windows rounds anything less down to zero.
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 < usual < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _stop() -> NoReturn:
    """Without waiting for threads: all that was acknowledged is committed, and tasks are redone."""
    if settings.EMBEDDED:
        embedded.checkpoint()
    sys.stdout.flush()
    os._exit(0)


def _listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OverflowError:
        raise SetupError(f"There is no port {port}: choose one from 1024 to 65535.") from None
    except OSError as error:
        cause = "is taken" if error.errno == errno.EADDRINUSE else "cannot be used"
        other = port + 1 if 8000 <= port < 65535 else 8000
        raise SetupError(f"Port {port} {cause}: try another, with --port {other}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _server() -> uvicorn.Server:
    from config.asgi import application

    return uvicorn.Server(
        uvicorn.Config(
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
    )
