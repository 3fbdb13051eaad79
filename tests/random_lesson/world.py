"""Time, chance, the task queue and who is connected, all in a test's hands."""

from datetime import UTC, datetime, timedelta
from random import Random

from celery.app.task import Task

from pattern_games.matches.starting import DICE
from tests.cast import settle


class Datetime(type):
    """Makes a stand-in for `datetime` that real ones are instances of."""

    def __instancecheck__(cls, value):
        return isinstance(value, datetime)


class World:
    def __init__(self, seed, patch):
        self.time = datetime(2040, 3, 5, 9, tzinfo=UTC)
        self.queued = []
        self.offline = set()
        dice, ids = Random(f"dice {seed}"), Random(f"ids {seed}")

        # Beneath `timezone.now`, which the models hold as their fields' default.
        clock = Datetime("datetime", (), {"now": self._now})
        patch.setattr("django.utils.timezone.datetime", clock)
        patch.setattr(Task, "apply_async", lambda *args, **options: self._queue(*args, **options))
        patch.setattr("live.presence.present", lambda people: set(people) - self.offline)
        patch.setattr("live.ids.secrets", ids)
        patch.setattr("classroom.aliases.random", ids)
        patch.setattr(DICE, "random", dice.random)
        patch.setattr(DICE, "getrandbits", dice.getrandbits)
        patch.setattr("designer.tables.bots.Random", lambda: dice)
        patch.setattr("designer.rounds.starting.secrets.SystemRandom", lambda: dice)

    def _now(self, tz):
        self.time += timedelta(microseconds=1)  # What is made later sorts later.
        return self.time

    def _queue(self, task, args, countdown=None):
        self.queued.append((self.time + timedelta(seconds=countdown or 0), task, args))

    def wait(self, seconds):
        self.time += timedelta(seconds=seconds)

    def work(self):
        """Run the tasks that are due. Those that they queue wait for the next call."""
        queued, self.queued = self.queued, []
        for due, task, args in queued:
            if due > self.time:
                self.queued.append((due, task, args))
            else:
                task.apply(args, throw=True)
                settle()
