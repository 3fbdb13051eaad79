"""Saying that a class changed. These functions take its lock, so call them before other locks
are taken, or lock the class first."""

from typing import Literal

from django.db.models import F

from classroom import namesakes
from classroom.models import Classroom
from live import pushes


def class_changed(class_id: str, *topics: Literal["news", "records"]) -> None:
    """Its activities, results, wall or anything else on its own pages. A student's page is fetched
    again only for its own topic."""
    counters = {counter: F(counter) + 1 for counter in ("version", *topics)}
    Classroom.objects.filter(id=class_id).update(**counters)
    pushes.changed("classes", class_id)


def everything_changed(class_id: str) -> None:
    """Its people, names or privacy, which show in every round, game and match. Also needed
    after deleting rows whose counters are part of a version."""
    Classroom.objects.filter(id=class_id).update(
        version=F("version") + 1, revision=F("revision") + 1
    )
    namesakes.tell_apart(class_id)
    pushes.class_changed(class_id)


def show_on_wall(class_id: str, path: str) -> None:
    """Move the class's projectors to a page. The empty path is the page for joining."""
    Classroom.objects.filter(id=class_id).update(wall=path)
    class_changed(class_id)
