from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.checkup import examine


class Command(BaseCommand):
    help = "Check each part of the running site, and name what is wrong."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--wait", type=float, default=10, metavar="SECONDS", help="for each part to answer"
        )

    def handle(self, *args: Any, wait: float, **options: Any) -> None:
        well = True
        for finding in examine(patience=wait):
            well &= finding.well
            verdict = self.style.SUCCESS("ok   ") if finding.well else self.style.ERROR("WRONG")
            self.stdout.write(f"{verdict}  {finding.part}: {finding.detail}")
            self.stdout.flush()
        if not well:
            raise SystemExit(1)
