"""The order in which a thinking worker is handed its tasks, by each mode's broker."""

import json
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from queue import Empty
from unittest.mock import Mock

import pytest

from config import memory_broker
from tests.services import Redis
from tests.site import ROOT, Site

IDLE = ["designer.debrief.tasks.find_par", "designer.practice.tasks.restock"]
AWAITED = [
    "designer.studio.tasks.judge_pattern",
    "designer.debrief.tasks.coach_sheet",
    "designer.debrief.tasks.name_theories",
]
MOVES = [
    "designer.tables.tasks.move_bots",
    "pattern_games.tasks.plan_bots",
    "designer.practice.tasks.find_hint",
    "designer.studio.tasks.judge_among_moves",
]
# Queues every task, and then starts a real worker that only says which task it was handed.
QUEUE_THEN_WORK = """
import json, os, sys
import django
from django.utils.module_loading import import_string

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
from config.celery import WORKER_OPTIONS, app

names, begun = sys.argv[1:], []

def note(name):
    begun.append(name)
    if len(begun) == len(names):
        print(json.dumps(begun), flush=True)
        os._exit(0)

for name in names:
    task = import_string(name)
    task.run, task.typing = lambda name=name: note(name), False
    task.apply_async()
app.WorkController(queues=["thinking"], **WORKER_OPTIONS).start()
"""


@pytest.mark.processes
@pytest.mark.parametrize("mode", ["embedded", "shared"])
def test_moves_go_first_and_par_last_however_they_were_queued(mode, tmp_path):
    with ExitStack() as stack:
        shared = {}
        if mode == "shared":
            redis = stack.enter_context(Redis())
            shared = {"DATABASE_URL": f"postgres:///unused?host={tmp_path}", "REDIS_URL": redis.url}
        done = subprocess.run(
            [sys.executable, "-c", QUEUE_THEN_WORK, *IDLE, *AWAITED * 10, *MOVES],
            cwd=ROOT,
            env=Site(tmp_path, **shared).environment,
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [*MOVES, *AWAITED * 10, *IDLE]


def test_a_countdown_is_kept_by_the_broker_and_then_takes_its_turn(monkeypatch):
    now, line = datetime(2026, 1, 1, tzinfo=UTC), memory_broker.Line()
    monkeypatch.setattr(memory_broker, "time", clock := Mock(time=now.timestamp))
    clock.monotonic.return_value = 0
    soon = (now + timedelta(seconds=1)).isoformat()
    line.put({"headers": {"eta": soon}, "properties": {"priority": 0}})
    with pytest.raises(Empty):
        line.get()
    line.put({"headers": {"eta": None}, "properties": {"priority": 3}})
    clock.monotonic.return_value = 1
    assert line.get() == {"headers": {}, "properties": {"priority": 0}}
    assert line.get()["properties"] == {"priority": 3}
