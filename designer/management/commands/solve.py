import sys
from typing import Any

from django.core.management.base import BaseCommand

from designer.solver import serve


class Command(BaseCommand):
    help = 'Answer each line {"symbols": 4, "known": grid} with the cells to ask, or a full grid.'
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        serve(sys.stdin.buffer, options.get("stdout") or sys.stdout)
