"""Bringing a class list into a class.

The file is read and forgotten. Between preview and import the teacher's browser holds only what
would be stored, as a signed `packet`.
"""

from dataclasses import asdict

from django.core import signing

from classroom import changes, lookups, rosters
from classroom.joining import seats
from classroom.models import Classroom, Student
from common.refusals import Stale
from common.text import say
from live.viewers import Viewer
from live.writer import writes

# The student's field for each of `rosters.Ids`.
ID_FIELDS = {
    "canvas_id": "gradebook_id",
    "sis_id": "sis_id",
    "login": "login",
    "email": "email",
    "section": "section",
}
PACKET_SALT = "classroom.roster.1"


def plan(classroom: Classroom, roster: rosters.Roster) -> rosters.Plan:
    """Each key is a Student. Removed ones match too, or every import would bring them back."""
    enrolled = [
        rosters.Enrolled(student, student.name, _ids_of(student))
        for student in classroom.students.enrolled().order_by("joined_at", "id")
    ]
    return rosters.match(roster, enrolled)


def _ids_of(student: Student) -> rosters.Ids:
    return rosters.Ids(**{name: getattr(student, field) for name, field in ID_FIELDS.items()})


def _fields(ids: rosters.Ids) -> dict[str, str]:
    return {field: getattr(ids, name) for name, field in ID_FIELDS.items()}


def pack(roster: rosters.Roster) -> str:
    rows = [(each.line, each.name, asdict(each.ids)) for each in roster.students]
    return signing.dumps(rows, salt=PACKET_SALT, compress=True)


def unpack(packet: str) -> rosters.Roster:
    try:
        rows = signing.loads(packet, salt=PACKET_SALT)
    except signing.BadSignature:
        raise Stale(say("This page is out of date. Reload it and try again.")) from None
    return rosters.Roster(
        tuple(rosters.Listed(line, name, rosters.Ids(**ids)) for line, name, ids in rows)
    )


@writes
def import_roster(teacher: Viewer, class_id: str, roster: rosters.Roster) -> rosters.Plan:
    """Matched afresh under the class's lock, so sending it twice adds nobody twice."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    found = plan(classroom, roster)
    for each in found.matched:
        student = each.enrolled.key
        assert isinstance(student, Student)
        Student.objects.filter(id=student.id).update(listed=True, **_fields(each.ids))
    new = [each.listed for each in found.new]
    seats.add_students(
        classroom, [Student(name=each.name, listed=True, **_fields(each.ids)) for each in new]
    )
    changes.everything_changed(class_id)
    return found
