"""Everything that is stored about one student, as the file that docs/privacy.md describes."""

from typing import Any

from django.forms import model_to_dict
from django.utils import timezone

from classroom import add_ons, games
from classroom.models import Student
from classroom.students.importing import ID_FIELDS

FORMAT = "pattern-room-student"
VERSION = 1


def export(student: Student) -> dict[str, Any]:
    """The personal code and tokens are left out: the file gets passed on, and they are keys."""
    own: tuple[str, ...] = ("id", "name", "status", "hidden", "extra_time", "language")
    own += ("joined_at", "removed_at", "listed")
    results = [
        {
            "activity": result.activity_id,
            **model_to_dict(result, exclude=("id", "activity", "student")),
            "game": result.activity.game,
            "title": result.activity.title,
            "term": str(result.activity.term),
            "started_at": result.activity.started_at,
        }
        for result in student.results.select_related("activity__term").order_by(
            "activity__started_at", "role"
        )
    ]
    added = {add_on.slug: add_on.export(student) for add_on in add_ons.installed()}
    return {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "class": {"id": student.classroom_id, "name": str(student.classroom)},
        "student": {field: getattr(student, field) for field in own}
        | {"alias": student.display_alias},
        "ids": {name: getattr(student, field) for name, field in ID_FIELDS.items()},
        "sign_ins": list(student.sign_ins.values("kind", "label", "created_at", "expires_at")),
        "results": results,
        "games": {game.slug: game.export(student) for game in games.installed()},
        **{slug: stored for slug, stored in added.items() if stored},
    }
