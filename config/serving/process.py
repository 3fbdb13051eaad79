"""Tuning the process for a school's load."""

import gc
import sys
from contextlib import suppress

OPEN_FILES = 10_000  # A student holds two sockets, and macOS allows 256 files unless asked.
# The writer gives up the GIL for each statement, and by default waits 5 ms to get it back.
SWITCH_SECONDS = 0.001  # Windows rounds anything less down to zero, and then spins.


def make_room() -> None:
    # Or collections walk all of Django's start-up objects in the middle of a burst of reveals.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    gc.enable()
    sys.setswitchinterval(SWITCH_SECONDS)
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 < usual < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
