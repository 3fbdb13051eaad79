"""Solver and bot thinking has its own queue and process, so that it delays no reveal or score."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

QUEUE = "thinking"

_process: ProcessPoolExecutor | None = None


def use_own_process() -> None:
    """For the embedded worker, which is a thread of the server and would hold its GIL."""
    global _process
    _process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_thinker)


def think(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a pure, importable function from a task on `QUEUE`."""
    if _process is None:
        return function(*args, **kwargs)
    try:
        return _process.submit(function, *args, **kwargs).result()
    except BrokenProcessPool:
        use_own_process()
        raise


def _start_thinker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        wait([server.sentinel])
        os._exit(0)
