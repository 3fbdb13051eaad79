from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from common.clock import Clock

START = datetime(2030, 1, 1, tzinfo=UTC)
SECONDS = st.integers(1, 600)
STEPS = st.lists(st.tuples(st.sampled_from(["wait", "pause", "resume", "add"]), SECONDS))


def after(seconds, steps):
    """The clock, the time, and what a stopwatch that is worked by hand would show."""
    clock, now, left, paused = Clock().run(seconds, START), START, seconds, False
    for step, amount in steps:
        if step == "wait":
            now += timedelta(seconds=amount)
            left -= 0 if paused else amount
        elif step == "add":
            clock, left = clock.add(amount, now), max(left, 0) + amount
        else:
            clock, paused = getattr(clock, step)(now), step == "pause"
    return clock, now, left


@given(SECONDS, STEPS)
def test_it_counts_only_the_time_that_it_runs(seconds, steps):
    clock, now, left = after(seconds, steps)
    assert clock.left(now) == left
    assert clock.is_up(now) == (left <= 0)


@given(SECONDS, STEPS, st.integers(0, 200))
def test_extra_time_is_a_share_of_the_timer_as_it_was_set(seconds, steps, percent):
    clock, now, left = after(seconds, steps)
    assert clock.longer(clock.extra_seconds(percent)).left(now) == left + seconds * percent // 100


def test_without_a_timer_time_is_never_up_and_adding_some_starts_one():
    later = START + timedelta(days=9)
    paused = Clock().pause(START)
    assert (paused.left(later), paused.resume(later).is_up(later)) == (None, False)
    assert paused.add(60, later).left(later + timedelta(hours=1)) == 60
    assert paused.add(60, later).extra_seconds(50) == 30
