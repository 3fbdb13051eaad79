"""Bringing the database up to date."""

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock


def migrate() -> None:
    with FileLock(settings.DATA_FOLDER / "migrating.lock"):  # `demo` may start beside `serve`.
        call_command("migrate", verbosity=0, interactive=False)
