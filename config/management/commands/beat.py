from typing import Any

from celery import signals
from django.core.management import BaseCommand

from config.celery import app
from config.environment import require_shared_mode
from config.tasks import note_beat


class Command(BaseCommand):
    help = "In the shared mode, have a worker look for deadlines and unfinished work each second."

    def handle(self, *args: Any, **options: Any) -> None:
        require_shared_mode("beat")
        signals.after_task_publish.connect(note_beat)
        self.stdout.write("Asking for a sweep each second  (Ctrl+C stops it)")
        self.stdout.flush()
        # This scheduler keeps no file, so a crash leaves none to be corrupt.
        app.Beat(scheduler="celery.beat:Scheduler", quiet=True, redirect_stdouts=False).run()
