import os
import subprocess
import sys

from django.conf import settings
from django.core.management import BaseCommand

from config.environment import SetupError

# A later `-n 0` runs them in one process.
ON_EVERY_CORE = ("-n", "logical", "--maxprocesses", "8")
AS_SCHEDULED = ("--dist", "loadgroup", "--no-loadscope-reorder")  # See tests/scheduling.py.


class Command(BaseCommand):
    help = "Run the tests. Further arguments go to pytest."

    def run_from_argv(self, argv: list[str]) -> None:
        if not (settings.ASSETS / "tests").is_dir():
            raise SetupError("The tests come with the source: run ./run test in a clone.")
        environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
        command = [sys.executable, "-m", "pytest", *ON_EVERY_CORE, *AS_SCHEDULED, *argv[2:]]
        sys.exit(subprocess.call(command, cwd=settings.ASSETS, env=environment))
