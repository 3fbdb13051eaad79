from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.utils import timezone

from classroom.models import Classroom
from classroom.sample import cast, playing
from live import presence
from pattern_games.tasks import tend_matches
from tests.cast import new_teacher, settle


class Sample:
    """A sample class as its teacher's click leaves it, before its term is played."""

    def __init__(self):
        self.teacher = new_teacher()
        self.teacher.browser.post("/sample/")
        self.row = Classroom.objects.get(teachers=self.teacher.id)
        self.id = self.row.id
        self.seat = self.row.students.get(bot_strength=cast.KEPT)
        self.others = list(self.row.students.exclude(id=self.seat.id))
        self.rng = Random(1)

    def sit_down(self):
        return self.teacher.browser.post(f"/classes/{self.id}/sample/seat/", follow=True)

    def who(self):
        response = self.teacher.browser.get("/api/v1/me")
        return response.json().get("id")

    def play_until(self, done, clock, ticks=400):
        for _ in range(ticks):
            if done():
                return
            clock(10)
            presence.saw(self.teacher.viewer)
            noted()
            playing.play_on(self.rng)
            tend_matches()  # A full frame of Disks ends by its timer.
            settle()
        pytest.fail("The made-up students never got there.")


def noted():
    presence._thread.submit(int).result()


@pytest.fixture
def sample(db, monkeypatch):
    monkeypatch.setattr(playing, "BUDGET_SECONDS", 60)
    made = Sample()
    connection.run_on_commit.clear()
    return made


@pytest.fixture
def clock(monkeypatch):
    """Call it to move the time on by some seconds."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def wait(seconds):
        now[0] += timedelta(seconds=seconds)

    return wait
