import os
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any, NoReturn

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from classroom import addresses
from classroom.accounts.links import first_teacher_path
from classroom.models import Teacher
from config import embedded
from config.backups import daily
from config.laptop import awake, choices
from config.serving import listening, process
from config.serving.server import Server
from config.upgrading import upgrade
from live import tasks, writer


class Command(BaseCommand):
    help = "Migrate the database and serve the site."
    requires_system_checks = []  # They check the code, which the tests have done.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--lan",
            action="store_true",
            help="let other devices on the network in this time, whatever the site's switch says",
        )

    def handle(self, *args: Any, port: int, lan: bool, **options: Any) -> None:
        with (
            self.listen(port, lan=lan) as listener,
            embedded.data_folder_lock() if settings.EMBEDDED else nullcontext(),
        ):
            self.serve(listener)

    def listen(self, port: int, *, lan: bool) -> socket.socket:
        chosen = choices.remembered() if settings.ON_A_LAPTOP else choices.Choices()
        addresses.serving.lets_in, addresses.serving.network = lan or chosen.lets_in, chosen.network
        return listening.listen(port, lan=addresses.serving.lets_in)

    def serve(self, listener: socket.socket) -> NoReturn:
        addresses.note_port(listener.getsockname()[1])
        upgrade()
        self.announce()
        connection.close()
        writer.start()
        if settings.ON_A_LAPTOP:
            tasks.chore()(addresses.announce_changes)
            awake.start()
        if settings.EMBEDDED:
            embedded.start_background_work()
            daily.keeper.start()

        from config.asgi import application

        server = Server(application, listener)
        process.make_room()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):  # Uvicorn raises it once it has closed its sockets.
            server.run()
        self.stop()

    def announce(self) -> None:
        serving, say = addresses.serving, self.stdout.write
        address = settings.PUBLIC_URL or serving.local
        say(f"Pattern Room is at {address}  (Ctrl+C stops it)")
        say(f"Its data is in {settings.DATA_FOLDER}")
        if settings.PUBLIC_URL:
            say(f"It listens on port {serving.port}")
        elif for_students := addresses.on_the_network():
            say(f"\nStudents' devices open {for_students}")
            say(f"Try that with one phone before the lesson. If it fails: {address}/network/")
        elif serving.lets_in:
            say("This computer is on no network yet, so no other device can reach it.")
        elif settings.ON_A_LAPTOP:
            say(f"Only this computer can reach it. Let students' devices in at {address}/network/")
        else:
            say("Only this computer can reach it. For a class, use --lan on the school's network.")
        self.invite(address)
        self.stdout.flush()

    def invite(self, address: str) -> None:
        say = self.stdout.write
        if not (settings.EMBEDDED or self.stdout.isatty()):  # A service's output is a log.
            if not Teacher.objects.filter(is_owner=True).exists():
                say("It has no teacher yet: run the first_teacher command.")
        elif path := first_teacher_path():
            say(f"\nOpen this link to make the first teacher. It works once:\n  {address}{path}")

    def stop(self) -> NoReturn:
        """Without waiting for threads: what was acknowledged is committed, and tasks are redone."""
        if settings.EMBEDDED:
            with suppress(KeyboardInterrupt):  # From someone who will not wait.
                embedded.checkpoint()
                if daily.keeper.is_behind and self.stdout.isatty():
                    self.stdout.write("Backing up, and then stopping.")
                daily.keeper.catch_up()
        sys.stdout.flush()
        os._exit(0)
