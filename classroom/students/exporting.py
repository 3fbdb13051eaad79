"""Everything that is stored about one student, as the file that docs/privacy.md describes."""

from typing import Any

from django.db.models import F
from django.utils import timezone

from classroom import games
from classroom.models import Student
from classroom.students.importing import ID_FIELDS

FORMAT = "pattern-room-student"
VERSION = 1


def export(student: Student) -> dict[str, Any]:
    """The personal code and tokens are left out: the file gets passed on, and they are keys."""
    own = ("id", "name", "alias", "status", "hidden", "extra_time", "joined_at", "listed")
    results = student.results.order_by("activity__started_at", "role").values(
        *("activity", "role", "score", "asked", "outcome", "place", "counts", "voided"),
        game=F("activity__game"),
        title=F("activity__title"),
        term=F("activity__term__name"),
        started_at=F("activity__started_at"),
    )
    return {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "class": {"id": student.classroom_id, "name": student.classroom.name},
        "student": {field: getattr(student, field) for field in own},
        "ids": {name: getattr(student, field) for name, field in ID_FIELDS.items()},
        "sign_ins": list(student.sign_ins.values("kind", "label", "created_at", "expires_at")),
        "results": list(results),
        "games": {game.slug: game.export(student) for game in games.installed()},
    }
