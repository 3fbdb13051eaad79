"""A device asks to be a class tablet, the teacher lets it in, and children tap their names."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils import timezone

from classroom import changes, identity, lookups, privacy
from classroom.models import Classroom, Student, Team
from classroom.teams import grouping
from common.refusals import NotOpen
from common.text import say
from live import presence, pushes
from live.access import Who, require
from live.viewers import Viewer
from live.writer import writes

MOST_WAITING = 40


class Name(NamedTuple):
    id: str
    name: str
    is_here: bool
    is_free: bool


@writes
def add(class_id: str, *, waiting: bool = True) -> Team:
    classroom = lookups.undeleted(lookups.lock_class(class_id))
    if classroom.archived or classroom.teams.filter(waiting=True).count() >= MOST_WAITING:
        raise NotOpen(say("This class cannot take another tablet now. Ask your teacher."))
    changes.class_changed(class_id)
    until = timezone.now() + identity.SHARED_DEVICE_LASTS
    return grouping.new_team(classroom, tablet_until=until, waiting=waiting)


@writes
def let_in(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    classroom.teams.filter(id__in=ids).update(waiting=False)
    changes.everything_changed(class_id)
    pushes.sign_ins_changed()


def names(classroom: Classroom, tablet: Viewer) -> list[Name]:
    """Nobody can be taken from another tablet, or from a device of their own."""
    students = list(classroom.students.admitted().select_related("team"))
    playing = presence.present([each.id for each in students if not each.bot_strength])

    def name_of(student: Student) -> Name:
        is_here = student.team_id == tablet.id
        is_elsewhere = student.id in playing or bool(student.team and student.team.is_tablet)
        name = privacy.name_to_opponents(student)
        return Name(student.id, name, is_here, is_here or not is_elsewhere)

    return sorted(map(name_of, students), key=lambda each: classroom.alphabetical(each.name))


@writes
def tap(tablet: Viewer, student_id: str, *, here: bool) -> list[Student]:
    classroom = lookups.lock_class(require(tablet, Who.PLAYERS).class_id or "")
    team = lookups.one(classroom.teams.filter(id=tablet.id))
    tapped = lookups.found(next((n for n in names(classroom, tablet) if n.id == student_id), None))
    if tapped.is_here == here:
        return []
    if not tapped.is_free:
        raise NotOpen(say("%(name)s is on another device. Ask your teacher.", name=tapped.name))
    students = lookups.admitted_students(classroom, [student_id])
    return grouping.seat(classroom, students, team if here else None)


def end_expired() -> None:
    if (expired := Team.objects.filter(tablet_until__lte=timezone.now())).exists():
        identity.end_tablets(expired)
