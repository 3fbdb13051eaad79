"""Showing that slow work goes on. Standard library only, as `run` uses it before .venv exists."""

import shutil
import sys
import threading
import time
from typing import Self

BAR = 20  # Characters.
REDRAW_SECONDS = 0.5


class Progress:
    """On a terminal, a bar whose clock keeps ticking. In a log, a line for each tenth.

    It writes to standard error, because programs read a command's JSON from standard output.
    """

    def __init__(self) -> None:
        self._done, self._doing = 0.0, ""
        self._began = time.monotonic()
        self._on_terminal = sys.stderr.isatty()
        self._ended = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def __enter__(self) -> Self:
        if self._on_terminal:
            self._ticker.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._on_terminal:
            self._ended.set()
            self._ticker.join()
            self._draw()
            print(file=sys.stderr)

    def show(self, done: float, doing: str) -> None:
        """`done` runs from 0 to 1."""
        is_news = not self._doing or int(done * 10) > int(self._done * 10)
        self._done, self._doing = done, doing
        if is_news and not self._on_terminal:
            print(f"{done:4.0%} {doing}", file=sys.stderr, flush=True)

    def _tick(self) -> None:
        while not self._ended.wait(REDRAW_SECONDS):
            self._draw()

    def _draw(self) -> None:
        bar, seconds = "#" * round(self._done * BAR), time.monotonic() - self._began
        line = f"[{bar:.<{BAR}}] {seconds:3.0f} s  {self._doing}"
        width = shutil.get_terminal_size().columns - 1  # A line that wraps cannot be drawn over.
        print(f"\r{line[:width]:{width}}", end="", file=sys.stderr, flush=True)
