"""Bringing a class list into a class.

The file is read and forgotten. Between preview and import the teacher's browser holds only the
names and ids that the preview shows, as a signed `packet`.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import partial
from typing import TypeAlias

from django.core import signing

from classroom import changes, rosters
from classroom.joining import seats
from classroom.models import Classroom, Student
from classroom.planning import plan_and_save
from common.refusals import Stale
from common.text import Text, say
from live import pushes
from live.viewers import Viewer

# The student's field for each of `rosters.Ids`.
ID_FIELDS = {
    "canvas_id": "gradebook_id",
    "sis_id": "sis_id",
    "login": "login",
    "email": "email",
    "section": "section",
}
PACKET_SALT = "classroom.roster.2"


# By a student's id, the place on a list at which they are known to stand.
Known: TypeAlias = Mapping[str, str]
NOBODY: Known = {}


def plan(classroom: Classroom, roster: rosters.Roster, known: Known = NOBODY) -> rosters.Plan:
    """Each key is a Student. Removed ones match too, or every import would bring them back."""
    enrolled = [
        rosters.Enrolled(student, student.name, _ids_of(student), known.get(student.id, ""))
        for student in classroom.students.enrolled().order_by("joined_at", "id")
    ]
    return rosters.match(roster, enrolled)


def _ids_of(student: Student) -> rosters.Ids:
    return rosters.Ids(**{name: getattr(student, field) for name, field in ID_FIELDS.items()})


def _fields(ids: rosters.Ids) -> dict[str, str]:
    return {field: getattr(ids, name) for name, field in ID_FIELDS.items()}


def pack(roster: rosters.Roster) -> str:
    """With the skipped entries, which the teacher may yet take in."""
    entries = [(each, None) for each in roster.students]
    rows = [
        (each.line, each.name, asdict(each.ids), each.place, reason)
        for each, reason in [*entries, *((s.listed, s.reason.to_json()) for s in roster.skipped)]
    ]
    return signing.dumps(rows, salt=PACKET_SALT, compress=True)


def unpack(packet: str) -> rosters.Roster:
    try:
        rows = signing.loads(packet, salt=PACKET_SALT)
    except signing.BadSignature:
        raise Stale(say("This page is out of date. Reload it and try again.")) from None
    entries = [
        (rosters.Listed(line, name, rosters.Ids(**ids), place), reason)
        for line, name, ids, place, reason in rows
    ]
    return rosters.Roster(
        tuple(each for each, reason in entries if not reason),
        tuple(rosters.Skipped(each, Text.from_json(reason)) for each, reason in entries if reason),
    )


@dataclass(frozen=True)
class Import:
    found: rosters.Plan
    new: list[Student]
    changed: list[Student]
    seats: dict[str, Student]  # By place on the list.


def import_roster(teacher: Viewer, class_id: str, roster: rosters.Roster) -> rosters.Plan:
    """Matched afresh, so sending it twice adds nobody twice."""
    return plan_and_save(teacher, class_id, partial(prepare, roster), save).found


def prepare(roster: rosters.Roster, classroom: Classroom, known: Known = NOBODY) -> Import:
    found, changed, placed = plan(classroom, roster, known), [], {}
    for each in found.matched:
        student = each.enrolled.key
        assert isinstance(student, Student)
        placed[each.listed.place] = student
        if each.renames:
            student.name, student.namesake = each.name, 0
        if each.renames or not student.listed or each.ids != each.enrolled.ids:
            vars(student).update(listed=True, **_fields(each.ids))
            changed.append(student)
    listed = [each.listed for each in found.new]
    new = [Student(name=each.name, listed=True, **_fields(each.ids)) for each in listed]
    placed |= {each.place: student for each, student in zip(listed, new, strict=True)}
    return Import(found, new, changed, placed)


def save(classroom: Classroom, prepared: Import) -> None:
    # Far cheaper than `bulk_update`, which builds a CASE for each field.
    Student.objects.bulk_create(
        prepared.changed,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["name", "namesake", "listed", *ID_FIELDS.values()],
    )
    seats.add_students(classroom, prepared.new)
    changes.everything_changed(classroom.id)
    if any(each.renames for each in prepared.found.matched):
        pushes.sign_ins_changed()  # An open socket holds its viewer's name.
