from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import OperationalError

from config.backups.restoring import restore


class Command(BaseCommand):
    help = "Make this site the one in a backup. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--replace", action="store_true", help="back up the site's present data, and replace it"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            restored = restore(file, replace=replace)
        except OperationalError as error:
            raise CommandError(f"Cannot reach the database: {error}") from error
        say = self.stdout.write
        say(f"Restored the site as it was on {restored.manifest.made_at:%d %B %Y at %H:%M} UTC.")
        if restored.kept:
            say(f"What it held before is in {restored.kept}")
        if not settings.EMBEDDED:
            say(f"Copy {settings.SECRET_KEY_FILE} to any other machine that serves this site.")
