from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from config.celery import DEFAULT_QUEUE, WORKER_OPTIONS, app
from config.environment import require_shared_mode
from config.upgrading import upgrade
from live import thinking


class Command(BaseCommand):
    help = "In the shared mode, score rounds and keep deadlines, or think for the solver and bots."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--thinking", action="store_true", help="do the solver's and the bots' thinking instead"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        require_shared_mode("worker")
        upgrade()
        connection.close()
        queue = thinking.QUEUE if options["thinking"] else DEFAULT_QUEUE
        if options["thinking"]:
            thinking.give_way()
        self.stdout.write(f"Working on the {queue} queue  (Ctrl+C stops it)")
        self.stdout.flush()
        worker = app.Worker(queues=[queue], quiet=True, redirect_stdouts=False, **WORKER_OPTIONS)
        worker.start()
        raise SystemExit(worker.exitcode)
