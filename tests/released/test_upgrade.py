"""A site that release 5caa377 left in the middle of everything opens and plays on.

`make.py` made it. Only commands and routes are used here, as only they are public.
"""

import json
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.released.moves import hand_in, step
from tests.services import PostgreSQL, Redis
from tests.site import Site, eventually

pytestmark = pytest.mark.processes

HERE = Path(__file__).parent
MADE = json.loads((HERE / "site.json").read_text("utf-8"))
TEACHER, CLASSES = MADE["teacher"], MADE["classes"]
PEOPLE = {each["id"]: each for klass in CLASSES for each in (TEACHER, *klass["students"])}
with ZipFile(HERE / "answers.zip") as answers:
    SAID = {(who, path): view for who, path, view in json.loads(answers.read("answers.json"))}
# A namesake may be told apart, and an alias may follow the class's language.
FORMER_NAMES = {"Sam (2)": "Sam"} | {
    new: old for klass in CLASSES for old, new in klass["aliases"].items()
}


@pytest.fixture(params=["folder", "backup", "postgresql"])
def upgraded(request, tmp_path):
    with ExitStack() as stack:
        shared = {}
        if request.param == "postgresql":
            database, redis = stack.enter_context(PostgreSQL()), stack.enter_context(Redis())
            shared = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url}
        site = Site(tmp_path, **shared)
        if request.param == "folder":
            with ZipFile(HERE / "data.zip") as data:
                data.extractall(tmp_path / "data")
        else:
            site.command("restore", HERE / "backup.zip")
        for words in (["worker"], ["worker", "--thinking"], ["beat"]) if shared else ():
            process = site.spawn(*words)
            stack.callback(process.wait)
            stack.callback(process.kill)
        yield stack.enter_context(site)
    assert "Traceback" not in site.log.read_text(), site.log.read_text()


def in_order(rows):
    """Names may settle the order of equals."""

    def key(row):
        name = FORMER_NAMES.get(row["name"], row["name"])
        return row.get("rank", 0), row["student"] or "", name or ""

    assert [row.get("rank") for row in rows] == [row.get("rank") for row in sorted(rows, key=key)]
    return sorted(rows, key=key)


def differences(then, now, where):
    """New fields are none, nor is a higher version."""
    if isinstance(then, dict) and isinstance(now, dict):
        for field, value in then.items():
            if field not in now:
                yield f"{where}.{field} is gone"
            elif field in ("rows", "results", "totals", "progress") and value:
                yield from differences(in_order(value), in_order(now[field]), f"{where}.{field}")
            elif field == "goes_on_at":  # It follows who is connected just now.
                continue
            elif not (field == "version" and now[field] > value):
                yield from differences(value, now[field], f"{where}.{field}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif then not in (now, FORMER_NAMES.get(str(now), now)):
        yield f"{where} was {then!r}, and is {now!r}"


def when(site, path, check):
    """The teacher's view, once `check` holds."""
    return eventually(lambda: check(view := site.call(TEACHER, path)) and view, 120, every=0.25)


def marks(sheet, solution):
    pairs = zip("".join(sheet["draft"]), "".join(solution), strict=True)
    return sum(1 if guess == right else -1 for guess, right in pairs if guess != ".")


def play_round(site, path, students):
    """Everyone asks once more and hands in. What they had before must be in the marked sheet."""
    view = site.call(TEACHER, path)
    if view["status"] == "paused":
        site.call(TEACHER, f"{path}/resume", {})
    players = [each for each in students if each["id"] != view["designer"]]
    for player in players:
        site.call(player, f"{path}/ask", {"cells": ["f3"]})
        hand_in(site, player, path)
    if not view["game"]:
        site.call(TEACHER, f"{path}/close", {})
    when(site, path, lambda view: view["status"] == "scored")
    for player in players:
        view = site.call(player, path)
        assert view["score"] == marks(view["sheet"], view["solution"])
        if before := SAID.get((player["id"], path)):
            for field, grid in (("revealed", view["solution"]), ("draft", view["sheet"]["draft"])):
                pairs = zip("".join(before["sheet"][field]), "".join(grid), strict=True)
                assert all(then in (".", now) for then, now in pairs)


def play_table(site, path):
    view = site.call(TEACHER, path)
    players = [PEOPLE[seat["student"]] for seat in view["seats"] if not seat["bot"]]
    for player in players:
        if not site.call(player, path)["design"]:
            site.call(player, f"{path}/design", {"grid": ["AABBCD"] * 6})
    while (view := site.call(TEACHER, path))["status"] != "finished":
        play_round(site, f"rounds/{view['round']}", players)
        if view["rounds_to_come"]:
            site.call(players[0], f"{path}/next", {"after": view["round"]})
        else:
            when(site, path, lambda view: view["status"] == "finished")
    assert len(view["rounds"]) == len(view["seats"])
    return [f"rounds/{id}" for id in view["rounds"]]


def play_match(site, path):
    """Dominoes among people to its end. The others end by resigning, as they have waits."""
    view = site.call(TEACHER, path)
    people = [PEOPLE[each["student"]] for each in view["players"] if each["student"] in PEOPLE]
    if view["game"] == "dominoes" and len(people) == len(view["players"]):
        while step(site, people, path):
            pass
    else:
        for _ in range(4):
            eventually(lambda: step(site, people, path), 120, every=0.25)
        site.call(people[0], f"{path}/moves", {"move": {"resign": True}})
    view = site.call(TEACHER, path)
    assert view["status"] == "finished"
    assert view["winners"]
    assert not set(view["winners"]) & set(view["resigned"])
    assert site.call(TEACHER, f"{path}/replay")["steps"][-1]["view"]["scores"] == view["scores"]
    return [view["players"][seat]["student"] for seat in view["winners"] if view["counts"]]


def points(view):
    """What a scored round gives each student. A Designer wins nothing from a bot."""
    scores = {row["student"]: row["score"] for row in view["results"] if row["student"] in PEOPLE}
    return scores | {view["designer"]: 2 * (max(scores.values()) - min(scores.values()))}


def play_on(site, klass):
    """What that should add to each game's leaderboard."""
    gains = {game: Counter() for game in ("designer", "disks", "dominoes")}
    rounds = [round for path in klass["games"] for round in play_table(site, path)]
    for path in klass["matches"]:
        if (view := SAID[TEACHER["id"], path])["status"] != "finished":
            gains[view["game"]].update(play_match(site, path))
        else:
            last = site.call(TEACHER, f"{path}/replay")["steps"][-1]["view"]
            assert (last["board"], last["winners"]) == (view["board"], view["winners"])
    for path in [*klass["rounds"], *rounds]:
        if SAID.get((TEACHER["id"], path), {}).get("status") != "scored":
            if path not in rounds:
                play_round(site, path, klass["students"])
            gains["designer"].update(points(site.call(TEACHER, path)))
    return gains


def totals(board, klass):
    found = {row["student"]: row["total"] for row in board["rows"]}
    return {student["id"]: found.get(student["id"], 0) for student in klass["students"]}


def test_everything_is_as_it_was_left_and_plays_to_its_end(upgraded):
    site = upgraded
    changed = [
        difference
        for (who, path), then in SAID.items()
        for difference in differences(then, site.call(PEOPLE[who], path), f"{who}: {path}")
    ]
    assert changed == []
    for klass in CLASSES:
        gains, base = play_on(site, klass), f"classes/{klass['id']}"
        when(site, base, lambda view: not view["activities"])
        for game, gained in gains.items():
            board = f"{base}/leaderboard?game={game}"
            before = totals(SAID[TEACHER["id"], board], klass)
            expected = {student: total + gained[student] for student, total in before.items()}
            assert totals(site.call(TEACHER, board), klass) == expected
