"""Keeping the laptop awake while students are connected.

wakepy asks each system in its own way, and all of them let go when the process ends.
"""

import threading
import time

from live import use

LOOK_SECONDS = 2
LINGER_SECONDS = 120  # Phones that lock while the teacher talks drop their sockets.

refused = threading.Event()  # The system did not agree, the last time that it was asked.


def start() -> None:
    threading.Thread(target=_watch, name="awake", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(LOOK_SECONDS)
        hold_while_students_are_connected()


def hold_while_students_are_connected() -> None:
    if not use.had_students_within(LINGER_SECONDS):
        return
    from wakepy import keep  # Start-up need not wait for it.

    # The screen too: it is the projector, and many laptops fall asleep as it goes dark.
    with keep.presenting(on_fail="pass") as mode:
        if mode.active:
            refused.clear()
        else:
            refused.set()
        while use.had_students_within(LINGER_SECONDS):
            time.sleep(LOOK_SECONDS)
