"""The one clock of rounds, tables and matches. It is told the time, and never reads it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta


def extra_time(seconds: float, percent: int) -> float:
    """What a student's extra time adds to a timer."""
    return seconds * percent / 100


@dataclass(frozen=True)
class Clock:
    deadline: datetime | None = None
    paused_at: datetime | None = None
    seconds: int | None = None  # The timer as it was set, of which extra time is a share.

    def run(self, seconds: int | None, now: datetime) -> "Clock":
        """With a new timer, or with none. A paused clock stays paused."""
        deadline = (self.paused_at or now) + timedelta(seconds=seconds) if seconds else None
        return replace(self, deadline=deadline, seconds=seconds)

    def pause(self, now: datetime) -> "Clock":
        return replace(self, paused_at=self.paused_at or now)

    def resume(self, now: datetime) -> "Clock":
        return replace(self.longer((now - (self.paused_at or now)).total_seconds()), paused_at=None)

    def add(self, seconds: int, now: datetime) -> "Clock":
        """A clock that has run out gets all of them from now, and one without a timer gets one."""
        if self.deadline is None:
            return self.run(seconds, now)
        return replace(self, deadline=max(self.deadline, self.paused_at or now)).longer(seconds)

    def longer(self, seconds: float) -> "Clock":
        """The clock of someone who has this much more than the rest."""
        return replace(self, deadline=self.deadline and self.deadline + timedelta(seconds=seconds))

    def extra_seconds(self, percent: int) -> int:
        return int(extra_time(self.seconds or 0, percent))

    def left(self, now: datetime) -> float | None:
        """In seconds: below 0 past the deadline, and None without one."""
        if self.deadline is None:
            return None
        return (self.deadline - (self.paused_at or now)).total_seconds()

    def is_up(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= (self.paused_at or now)
