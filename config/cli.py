"""The one entry point behind `./run`, `manage.py` and `patternroom`."""

import os
import sys

from django.core.management import execute_from_command_line

from config.environment import SetupError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    program, *words = sys.argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    try:
        execute_from_command_line([program, *words])
    except SetupError as error:
        sys.exit(str(error))
