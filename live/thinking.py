"""Solver and bot thinking has its own queue and process, so that it delays no reveal or score."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import wait
from typing import Any, ParamSpec, TypeVar

from celery import Task

P = ParamSpec("P")
T = TypeVar("T")

QUEUE = "thinking"


class Thinker:
    """A child process that starts when first needed, and ends when the server does.

    A process pool would make Ctrl+C wait for the thought in hand, or else leak its semaphores.
    """

    def __init__(self) -> None:
        self._pipe: Any = None
        self._turn = threading.Lock()

    def think(self, thought: Callable[[], T]) -> T:
        with self._turn:
            if self._pipe is None:
                self._start()
            try:
                self._pipe.send(thought)
                result: T
                result, error = self._pipe.recv()
            except (EOFError, OSError):
                self._pipe = None  # It was killed. The next thought gets a new one.
                raise
        if error:
            raise error
        return result

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, its_end = context.Pipe()
        with its_end:
            context.Process(target=_answer, args=(its_end,), daemon=True).start()


_thinker: Thinker | None = None


class Thought(Task):  # type: ignore[type-arg]  # Generic only in its stubs.
    """The `base` of a task that goes to the thinking queue, where the lowest priority goes first.

    Redis tells only 0, 3, 6 and 9 apart.
    """

    priority = 3


class UrgentThought(Thought):
    """A move that someone's game waits for."""

    priority = 0


class IdleThought(Thought):
    """Work that nobody is waiting for yet."""

    priority = 6


def route(*_: Any, task: Any = None, **__: Any) -> dict[str, str] | None:
    return {"queue": QUEUE} if isinstance(task, Thought) else None


def use_own_process() -> None:
    """For the embedded worker, which is a thread of the server and would hold its GIL."""
    global _thinker
    _thinker = Thinker()


def think(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a pure, importable function from a task on `QUEUE`."""
    thought = partial(function, *args, **kwargs)
    return _thinker.think(thought) if _thinker else thought()


def give_way() -> None:
    """Let the processes that students are waiting for go first."""
    if hasattr(os, "nice"):
        os.nice(5)


def _answer(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    give_way()
    threading.Thread(target=_end_with_server, daemon=True).start()
    try:
        while True:
            pipe.send(_outcome(pipe.recv()))
    except (EOFError, OSError):
        return


def _outcome(thought: Callable[[], T]) -> tuple[T | None, Exception | None]:
    try:
        return thought(), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback does not survive the pipe.
        return None, error


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        wait([server.sentinel])
        os._exit(0)
