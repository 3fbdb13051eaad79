"""One round on a real site, which remembers what the site acknowledged."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle

from websockets import WebSocketException

from tests import sockets
from tests.cast import STRIPES
from tests.site import eventually

CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]


def marked(grid):
    return {cell for cell, mark in zip(CELLS, "".join(grid), strict=True) if mark != "."}


class Lesson:
    def __init__(self, school, **options):
        self.school, self.web = school, school.web
        self.teacher, self.students = school.demo["teacher"], school.demo["students"]
        rounds = f"classes/{school.demo['class']}/rounds"
        self.id = self.web.call(self.teacher, rounds, {"grid": STRIPES, **options})["id"]
        self.path = f"rounds/{self.id}"
        self.acknowledged = {student["id"]: set() for student in self.students}

    def view(self, person=None):
        return self.web.call(person or self.teacher, self.path)

    def ask(self, student, cell, web=None):
        (web or self.web).call(student, f"{self.path}/ask", {"cells": [cell]})
        self.acknowledged[student["id"]].add(cell)

    @contextmanager
    def playing(self, students):
        """They are asking for cells as the block begins, and have one more to ask after it."""
        over = threading.Event()
        with ThreadPoolExecutor(len(students)) as threads:
            players = [
                threads.submit(self._play, student, web, over)
                for student, web in zip(students, cycle(self.school.webs))
            ]
            try:
                eventually(lambda: all(self.acknowledged[student["id"]] for student in students))
                yield
            finally:
                over.set()
            for player in players:
                player.result()

    def _play(self, student, web, over):
        """As a page does: an action is sent again, with its key, until it is acknowledged."""
        wanted, give_up = CELLS[:20], time.monotonic() + 120
        while wanted:
            assert time.monotonic() < give_up, "The site never came back."
            with (
                suppress(OSError, WebSocketException),
                sockets.connect(web, student, self.path) as socket,
            ):
                while wanted and (len(wanted) > 1 or over.wait(120)):
                    if socket.ask("ask", key=wanted[0], cells=wanted[:1])["type"] != "view":
                        break
                    self.acknowledged[student["id"]].add(wanted.pop(0))
            time.sleep(0.3 if wanted else 0)

    def hand_in_and_close(self):
        for student in self.students:
            self.web.call(student, f"{self.path}/hand-in", {"grid": STRIPES})
        self.web.call(self.teacher, f"{self.path}/close", {})

    def wait_for_scores(self):
        eventually(lambda: self.view()["status"] == "scored", 60)

    def check(self):
        """Every acknowledged cell is there, and every sheet was scored exactly once."""
        self.wait_for_scores()
        for student in self.students:
            view, asked = self.view(student), self.acknowledged[student["id"]]
            assert marked(view["sheet"]["revealed"]) == asked
            assert view["score"] == len(CELLS) - len(asked)
        assert self.scores_written() == sorted(self.acknowledged)

    def scores_written(self):
        rows = self.school.sql(f"SELECT student FROM audit WHERE activity = '{self.id}'")
        return sorted(student for (student,) in rows)

    def finish(self):
        self.hand_in_and_close()
        self.check()
