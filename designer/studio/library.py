"""Each person's own patterns. A round holds a copy, so nothing here can change one."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom import lookups
from classroom.models import Classroom, Student, Teacher
from common.refusals import TooLarge
from common.text import say
from designer.models.studio import SavedPattern, Submission
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import Design
from live.viewers import Viewer
from live.writer import writes

LARGEST_LIBRARY = 200


def patterns_of(viewer: Viewer) -> QuerySet[SavedPattern]:
    """Newest first."""
    return SavedPattern.objects.filter(**_owner(viewer))


def own_pattern(viewer: Viewer, pattern_id: str) -> SavedPattern:
    return lookups.one(patterns_of(viewer).filter(id=pattern_id))


def fingerprints_in_use(classroom: Classroom) -> set[str]:
    """Of every pattern that someone in the class keeps or has sent, and so may yet be played."""
    in_class = Q(student__in=classroom.students.all())
    saved = SavedPattern.objects.filter(in_class | Q(teacher__in=classroom.teachers.all()))
    sources = (saved, Submission.objects.filter(in_class))
    grids = {grid for rows in sources for grid in rows.order_by().values_list("grid", flat=True)}
    return set(map(fingerprint, grids))


@writes
def add(viewer: Viewer, design: Design) -> SavedPattern:
    lock_owner(viewer)
    return _store(viewer, [design])[0]


@writes
def add_new(viewer: Viewer, designs: Sequence[Design]) -> list[SavedPattern]:
    """Only those that the library lacks, so that importing a file twice does no harm."""
    lock_owner(viewer)
    kept = {pattern.design for pattern in patterns_of(viewer)}
    kept |= {replace(design, formula="") for design in kept}  # As an older export has them.
    return _store(viewer, [design for design in dict.fromkeys(designs) if design not in kept])


@writes
def change(viewer: Viewer, pattern_id: str, design: Design) -> None:
    pattern = own_pattern(viewer, pattern_id)
    patterns_of(viewer).filter(id=pattern.id).update(**asdict(design), saved_at=timezone.now())


@writes
def delete(viewer: Viewer, pattern_id: str) -> None:
    own_pattern(viewer, pattern_id).delete()


def lock_owner(viewer: Viewer) -> None:
    """So that two tabs cannot both take a library's last place."""
    people = Teacher.objects if viewer.is_teacher else Student.objects
    list(people.select_for_update(no_key=True).filter(id=viewer.id).values_list("id"))


def _owner(viewer: Viewer) -> dict[str, str]:
    return {"teacher_id" if viewer.is_teacher else "student_id": viewer.id}


def _store(viewer: Viewer, designs: Sequence[Design]) -> list[SavedPattern]:
    room = max(0, LARGEST_LIBRARY - patterns_of(viewer).count())
    if len(designs) > room:
        raise TooLarge(
            say(
                "You can keep up to %(limit)s patterns. Room left: %(room)s. Needed: %(needed)s. "
                "Delete some, then try again.",
                limit=LARGEST_LIBRARY,
                room=room,
                needed=len(designs),
            )
        )
    now = timezone.now()
    return SavedPattern.objects.bulk_create(
        # Newest first is then also the order of a file.
        SavedPattern(**_owner(viewer), **asdict(design), saved_at=now - timedelta(microseconds=n))
        for n, design in enumerate(designs)
    )
