"""The studio's part when students are merged or their data is exported."""

from dataclasses import asdict
from typing import Any

from classroom.models import Student
from designer.models.studio import SavedPattern, StoredDesign, Submission


def merge(keep: Student, drop: Student) -> None:
    """Both libraries are kept whole, even past the limit. Of two sent patterns, the later stays."""
    SavedPattern.objects.filter(student=drop).update(student=keep)
    sent = Submission.objects.filter(student__in=[keep, drop])
    if latest := sent.last():
        sent.exclude(id=latest.id).delete()
        sent.update(student=keep)


def export(student: Student) -> dict[str, Any]:
    sent = Submission.objects.filter(student=student).first()
    return {
        "patterns": [_described(each) for each in SavedPattern.objects.filter(student=student)],
        "sent_to_teacher": _described(sent) | {"declined": sent.declined} if sent else None,
    }


def _described(stored: StoredDesign) -> dict[str, Any]:
    fields = asdict(stored.design)
    return fields | {"grid": list(stored.grid), "saved_at": stored.saved_at.isoformat()}
