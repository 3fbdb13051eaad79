"""Staying awake. The system is never really asked."""

import asyncio
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from wakepy import keep

from config.laptop import awake
from live import presence, use
from live.hub import Hub
from live.viewers import Role, Viewer

pytestmark = pytest.mark.usefixtures("laptop")


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(use, "time", clock)
    monkeypatch.setattr(awake, "time", clock)
    monkeypatch.setattr(awake, "refused", threading.Event())
    return clock


def test_it_holds_for_students_until_two_minutes_after_the_last(klass, clock, monkeypatch):
    @contextmanager
    def presenting(**_):
        began = clock.now
        yield SimpleNamespace(active=True)
        held.append((began, clock.now))

    held = []
    monkeypatch.setattr(keep, "presenting", presenting)
    klass.teacher.get(f"classes/{klass.id}")
    presence.saw_later([klass.students[0].id])  # As a sample class's made-up students are.
    awake.hold_while_students_are_connected()
    assert held == []
    klass.students[0].get(f"classes/{klass.id}")
    for _ in range(2):
        awake.hold_while_students_are_connected()
    assert held == [(0, 120)]
    assert not awake.refused.is_set()


def test_a_system_that_refuses_is_noted(clock, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    use.note_connected([Viewer("ada", Role.STUDENT)])
    awake.hold_while_students_are_connected()
    assert awake.refused.is_set()


@pytest.mark.parametrize("role", Role)
def test_a_silent_socket_counts_unless_it_is_a_teachers(role, monkeypatch):
    async def beat():
        hub = Hub()
        socket = SimpleNamespace(viewer=Viewer("someone", role))
        hub.rooms["a"] = SimpleNamespace(people={}, sockets=[socket], refresh=lambda _: None)
        while not hub._sign_ins_changed.is_set():
            await asyncio.sleep(0)

    monkeypatch.setattr(Hub, "_check_sign_ins", lambda _: asyncio.sleep(0))
    asyncio.run(beat())
    assert use.had_students_within(60) == (role not in (Role.TEACHER, Role.PROJECTOR))
