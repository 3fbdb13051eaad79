import threading
import time
import urllib.request
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError

from django.conf import settings
from django.urls import reverse

from classroom import addresses
from classroom.accounts.links import first_teacher_path
from config import embedded
from config.environment import SetupError
from config.management.commands import serve
from config.serving import listening
from config.site_pages import UNWELL, WELL

PORTS_TRIED = 20
PATIENCE_SECONDS = 300  # For a site that is upgrading, or backing up as it stops.


class Command(serve.Command):
    help = "Serve the site unless it is serving, and open it in the browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the first port to try")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        if not settings.EMBEDDED:
            raise SetupError("`launch` is for a laptop: with DATABASE_URL set, use `serve`.")
        give_up, waiting = time.monotonic() + PATIENCE_SECONDS, False
        while True:
            try:
                with embedded.data_folder_lock():
                    self.serve(self.listen(self.free_port(port), lan=False))
            except embedded.AlreadyServing:
                if _answers(addresses.last_served()):
                    self.stdout.write("Pattern Room is running already.")
                    webbrowser.open(self.first_page(addresses.for_commands()))
                    return
                if time.monotonic() > give_up:
                    raise
            if not waiting:
                self.stdout.write("Pattern Room is starting or stopping in another window.")
            waiting = True
            time.sleep(0.5)

    def free_port(self, first: int) -> int:
        """Always in one order, so that printed cards keep their address if they can."""
        port = next(filter(listening.is_free, range(first, first + PORTS_TRIED)), first)
        if port != first:
            self.stdout.write(f"Another program has port {first}, so the site takes {port}.")
        return port

    def invite(self, address: str) -> None:
        # The socket listens already, so the browser waits. Some do not return until they close.
        page = self.first_page(address)
        threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        self.stdout.write("\nKeep this window open. Closing it stops the site.")

    def first_page(self, address: str) -> str:
        page = address + (first_teacher_path() or reverse("teach"))
        self.stdout.write(f"\nIf the browser does not open, go to\n  {page}")
        return page


def _answers(address: str) -> bool:
    """As this site, for the address may be from another day. One with a full disk counts."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with suppress(OSError, HTTPException):
        try:
            answer = direct.open(f"{address}/healthz", timeout=2)
        except HTTPError as error:
            answer = error
        with answer:
            return answer.read(100).decode(errors="replace") in (WELL, UNWELL)
    return False
