from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.backups.saving import back_up


class Command(BaseCommand):
    help = "Write the whole site, with its secret key, to one file. Safe while it serves."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            manifest = back_up(file)
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {error}") from error
        rows = sum(table.rows for table in manifest.tables.values())
        self.stdout.write(f"Backed up {rows:,} rows to {file}")
        self.stdout.write("Keep it private: it holds students' names and the site's secret key.")
