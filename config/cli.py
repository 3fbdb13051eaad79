"""The one entry point behind `./run`, `manage.py` and `patternroom`."""

import gc
import io
import os
import sys

from django.core.management import execute_from_command_line
from django.db import DatabaseError

from config.environment import SetupError, first_line

INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Before NumPy loads. The solver's arrays are small, and more threads would only take cores.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # On Windows a pipe cannot spell every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    program, *words = sys.argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    if words[0] == "serve":  # What it loads stays loaded. It collects again once it is ready.
        gc.disable()
    try:
        execute_from_command_line([program, *words])
    except SetupError as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in words:
            raise
        sys.exit(f"The database failed ({first_line(error)}): the doctor command may say why.")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
