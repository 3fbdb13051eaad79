"""A view is of one moment, whatever is committed while it is being read."""

import json

import pytest

from tests.faults.lessons import CELLS, Lesson

pytestmark = pytest.mark.processes

READER = "import config.api; from tests.faults.interrupted_reader import main; main()"


def read_while_interrupted(site, readings):
    """Each reading is a person, the path of a view, and POSTs: a person, a path and a body."""
    orders = [
        {
            "url": site.url,
            **dict(zip(("kind", "id"), path.split("/"), strict=True)),
            "token": reader["token"],
            "interruptions": [(person["token"], *post) for person, *post in posts],
        }
        for reader, path, posts in readings
    ]
    done = site.command("shell", "--no-imports", "-c", READER, input=json.dumps(orders))
    return json.loads(done.stdout)


def test_what_is_committed_between_two_queries_is_not_in_the_view(either):
    """No timer runs and nothing is scored, so only the interruptions change anything."""
    lesson, web, class_id = Lesson(either), either.web, either.demo["class"]
    teacher, (ada, ben, cy, dee, eve, flo, *_) = lesson.teacher, lesson.students

    def start(kind, *players, **terms):
        body = {"players": [player["id"] for player in players], **terms}
        return f"{kind}/{web.call(teacher, f'classes/{class_id}/{kind}', body)['id']}"

    def controls(path, *actions, **body):
        return [(teacher, f"{path}/{action}", body) for action in actions]

    def asks(student):
        return [(student, f"{lesson.path}/ask", {"cells": [cell]}) for cell in CELLS]

    game, match = start("games", ada, ben, cy), start("matches", dee, eve, game="disks")
    seating = controls(game, "seat", "skip", "unskip", "take-out", student=flo["id"])
    suspending = controls(match, "suspend", "resume")
    readings = [
        (teacher, lesson.path, asks(ada)),
        (ben, lesson.path, asks(ben)),
        (cy, lesson.path, controls(lesson.path, "pause", "resume")),
        (teacher, game, seating),
        (ada, game, seating),
        (teacher, f"tables/{class_id}", seating),
        (dee, match, suspending),
        (teacher, f"overviews/{class_id}", suspending),
        (dee, f"classes/{class_id}", suspending),
    ]
    views = read_while_interrupted(web, readings)
    for (_, path, _), (before, during, after) in zip(readings, views, strict=True):
        assert during == before, path
        assert after["version"] > during["version"], path
