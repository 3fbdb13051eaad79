"""Playthroughs that were stored as JSON are packed by the upgrade, and show as they did."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from common.text import Text
from designer.debrief import boards
from designer.rules.grid import parse_cell
from designer.solver import Playthrough, Step, play
from designer.solver.playthrough import rounded
from tests.cast import STRIPES
from tests.site import Site

COPIES = 110  # Of each of four, which fills more than two batches.


def unrounded(stored):
    steps = (
        Step(
            parse_cell(step["cell"]),
            step["answer"],
            tuple(step["guess"]),
            step["confidence"],
            Text.from_json(step["explanation"]["text"]),
        )
        for step in stored["steps"]
    )
    rule = Text.from_json(stored["rule"])
    return Playthrough(tuple(steps), tuple(stored["grid"]), rule, stored["score"])


def shown(played):
    slides = [
        (boards.believed(played, index, played.grid), step.cell, step.explanation)
        for index, step in enumerate(played.steps)
    ]
    return slides, played.grid, played.rule, played.score


def test_every_probability_shows_the_same_once_stored():
    played = play(tuple(STRIPES), 4)
    for thousandths in range(1001):
        sure = ((thousandths / 1000,) * 6,) * 6
        exact, kept = (
            replace(played, steps=(replace(played.steps[0], confidence=each),))
            for each in (sure, rounded(sure))
        )
        assert shown(Playthrough.unpack(kept.pack())) == shown(exact)


def add_copies(db):
    """The first copy of each round is a practice round. Stocks a pattern too."""
    db.row_factory = sqlite3.Row
    for round_id, stored in db.execute(
        "SELECT round_id, playthrough FROM designer_machinesheet"
    ).fetchall():
        round = dict(db.execute("SELECT * FROM designer_round WHERE id = ?", [round_id]).fetchone())
        for number in range(COPIES):
            copy = round | {"id": f"{number}-{round_id[:6]}", "activity_id": None, "game_id": None}
            copy["mode"] = "homework" if number else "practice"
            places = ", ".join("?" * len(copy))
            db.execute(f"INSERT INTO designer_round VALUES ({places})", list(copy.values()))
            db.execute(
                "INSERT INTO designer_machinesheet (round_id, playthrough) VALUES (?, ?)",
                [copy["id"], stored],
            )
    db.execute(
        "INSERT INTO designer_stockpattern (fingerprint, pattern, symbols, words, level, dealt,"
        " playthrough) VALUES ('f', ?, 4, '{}', 2, 0, ?)",
        [round["pattern"], stored],
    )
    db.commit()
    return json.loads(stored)["score"]


def filled_bytes(file):
    """Without the one page that each table or index takes even when empty: releases add some."""
    with closing(sqlite3.connect(file)) as db:
        (roots,) = db.execute("SELECT count(*) FROM sqlite_master WHERE rootpage").fetchone()
        (page,) = db.execute("PRAGMA page_size").fetchone()
    return file.stat().st_size - roots * page


@pytest.mark.processes
def test_the_upgrade_packs_every_playthrough_and_gives_the_space_back(tmp_path):
    with ZipFile(Path(__file__).parent / "data.zip") as data:
        data.extractall(tmp_path / "data")
    file = tmp_path / "data" / "patternroom.sqlite3"
    with closing(sqlite3.connect(file)) as db:
        stocked_par = add_copies(db)
        before = dict(db.execute("SELECT round_id, playthrough FROM designer_machinesheet"))
    size, json_bytes = filled_bytes(file), sum(map(len, before.values()))

    site = Site(tmp_path)
    with site:
        assert size - filled_bytes(file) > 0.8 * json_bytes
    site.command("backup", tmp_path / "packed.zip")
    site.command("restore", tmp_path / "packed.zip", "--replace")

    with closing(sqlite3.connect(file)) as db:
        after = dict(db.execute("SELECT round_id, packed FROM designer_machinesheet"))
        assert db.execute("SELECT par FROM designer_stockpattern").fetchall() == [(stocked_par,)]
    kept = {id: stored for id, stored in before.items() if not id.startswith("0-")}
    assert len(kept) == 4 * COPIES
    assert {id for id in after if id in before} == set(kept)
    for id, stored in kept.items():
        assert shown(Playthrough.unpack(after[id])) == shown(unrounded(json.loads(stored)))
