"""Which tables the teacher and the projector are shown, and their numbers."""

import re
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from classroom.models import Activity
from tests.designer.tables.table import Table


@pytest.fixture
def at(monkeypatch):
    """Call it with a day, hour and minute of June 2030, in UTC."""

    def set_to(*when):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 6, *when, tzinfo=UTC))

    return set_to


@pytest.fixture
def start(klass, at):
    def start(*when):
        at(*when)
        table = Table(klass)
        # A field's default keeps the real clock.
        Activity.objects.filter(id=table.id).update(started_at=timezone.now())
        return table

    return start


def pages(klass):
    room = f"/classes/{klass.id}/tables/"
    return [klass.teacher.browser.get(path).text for path in (room, room + "projector/")]


def shown(klass):
    room, wall = ([int(n) for n in re.findall(r">Table (\d+)</", page)] for page in pages(klass))
    assert room == wall
    return room


def test_a_finished_table_keeps_its_winner_and_number_as_others_are_added(klass, start, ben, cy):
    first, second = start(3, 9, 0), start(3, 9, 10)
    first.design().play({ben: 9, cy: 1})
    first.control("end", designers_count=False)
    assert shown(klass) == [1, 2]
    second.control("end")
    assert shown(klass) == [1, 2]
    start(3, 9, 30)
    assert shown(klass) == [3, 1, 2]
    for page in pages(klass):
        assert re.findall(r"Winner: (.*)", page) == ["<bdi>Ben</bdi></span>"]


def test_numbers_begin_again_on_the_classs_next_day(klass, start, at):
    klass.set(time_zone="Pacific/Auckland")
    start(3, 23, 50).control("end")
    start(4, 0, 10).control("end")
    at(4, 13, 0)
    assert shown(klass) == [2, 1]
    start(4, 13, 0)
    assert shown(klass) == [1]


def test_a_suspended_table_brings_its_neighbours_to_the_next_lesson(klass, start):
    finished, carried = start(3, 9, 0), start(3, 9, 0)
    finished.control("end")
    carried.control("suspend")
    added = start(5, 9, 0)
    for table in (carried, added):
        table.control("end")
        assert shown(klass) == [2, 3, 1]
    start(6, 9, 0)
    assert shown(klass) == [1]
