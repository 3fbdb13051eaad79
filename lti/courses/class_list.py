"""A course's members as a class list, which then goes the way of a file.

Between preview and import the teacher's browser holds them, as a signed packet.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, partial

from django.core import signing

from classroom import rosters
from classroom.identity import digest
from classroom.models import Classroom, Student
from classroom.planning import plan_and_save
from classroom.rosters.limits import MAX_ID
from classroom.students import editing, importing, newcomers
from common.refusals import Stale
from common.text import Text, say
from live.viewers import Viewer
from lti import protocol
from lti.claims import Member, Role
from lti.courses import tying, unnamed
from lti.models import Course, Instructor, Learner

PACKET_LASTS = timedelta(days=1)


@dataclass
class ClassList:
    course: Course
    members: Sequence[Member]
    # The learners whom it lacked when it was read. Whoever has arrived since has not left.
    gone: Collection[str]

    @classmethod
    def fetch(cls, course: Course) -> "ClassList":
        known = set(course.learners().values_list("subject", flat=True))
        members = protocol.services.members(course)
        return cls(course, members, known - {each.subject for each in members if not each.has_left})

    @classmethod
    def unpack(cls, course: Course, packet: str) -> "ClassList":
        try:
            rows, gone = signing.loads(packet, salt=_salt(course), max_age=PACKET_LASTS)
        except signing.BadSignature:
            raise Stale(say("This page is out of date. Reload it and try again.")) from None
        return cls(course, [Member.model_validate(row) for row in rows], set(gone))

    def pack(self) -> str:
        rows = [each.model_dump(by_alias=True, exclude_defaults=True) for each in self.members]
        return signing.dumps([rows, sorted(self.gone)], salt=_salt(self.course), compress=True)

    @cached_property
    def roster(self) -> rosters.Roster:
        seats = {each.subject: each.student for each in self._learners()}
        teaching = Instructor.objects.vouched_for_by(self.course.platform).filter(
            teacher__classes=self.course.classroom_id
        )
        teachers = set(teaching.values_list("subject", flat=True))
        students, skipped, known = [], [], self._known()
        in_order = sorted(
            self.members, key=lambda each: self.course.classroom.alphabetical(each.name)
        )
        for line, member in enumerate(in_order, 1):
            listed = _listed(line, member, seat := seats.get(member.subject))
            if reason := _why_skipped(member, teaches=member.subject in teachers):
                skipped.append(rosters.Skipped(listed, reason))
            elif seat and known.get(seat.id) != listed.place:
                shares = say("Opens the same seat as %(name)s.", name=seat.name)
                skipped.append(rosters.Skipped(listed, shares))
            else:
                students.append(listed)
        return rosters.Roster(tuple(students), tuple(skipped))

    def plan(self, edited: rosters.Roster) -> rosters.Plan:
        return importing.plan(self.course.classroom, edited, self._known())

    def leavers(self) -> list[Student]:
        """Those in the class who were in the course, and are no longer."""
        learners = self._learners()
        staying = {each.student for each in learners if each.subject not in self.gone}
        gone = {each.student for each in learners} - staying
        admitted = (each for each in gone if each.status == Student.Status.ADMITTED)
        return self.course.classroom.by_name(admitted)

    def bring_in(
        self, teacher: Viewer, edited: rosters.Roster, *, removing: Collection[str]
    ) -> rosters.Plan:
        """Matched afresh, so sending it twice adds nobody twice."""
        class_id = self.course.classroom_id

        def prepare(classroom: Classroom) -> importing.Import:
            return importing.prepare(edited, classroom, self._known())

        done: importing.Import = plan_and_save(
            teacher, class_id, prepare, partial(self._save, teacher)
        )
        for student in self.leavers():
            if student.id in removing:
                editing.remove(teacher, class_id, student.id)
        return done.found

    def _save(self, teacher: Viewer, classroom: Classroom, prepared: importing.Import) -> None:
        if tying.course_of(classroom.id) != self.course:
            raise Stale(say("This page is out of date. Reload it and try again."))
        importing.save(classroom, prepared)
        learners = {each.subject: each for each in self._learners()}
        changed = []
        for member in self.members:
            if not (seat := prepared.seats.get(_place(member.subject))):
                continue
            learner = learners.get(member.subject) or Learner(
                platform=self.course.platform, subject=member.subject, student=seat
            )
            if learner.student.status == Student.Status.WAITING:
                if seat.is_removed:
                    continue
                newcomers.give_seat(
                    teacher, classroom.id, newcomer_id=learner.student_id, seat_id=seat.id
                )
            learner.student, learner.name = seat, member.name
            changed.append(learner)
        Learner.objects.bulk_create(
            changed, update_conflicts=True, unique_fields=["id"], update_fields=["student", "name"]
        )
        here = [member.subject for member in self.members if not member.has_left]
        self.course.learners().filter(subject__in=here).update(left=False)
        self.course.learners().filter(subject__in=self.gone).update(left=True)
        self.course.note_change()

    def _learners(self) -> list[Learner]:
        return list(self.course.learners().select_related("student"))

    def _known(self) -> importing.Known:
        """After a merge, two people may open one seat. It is listed as the one whom it fits."""
        names = {each.subject: each.name for each in self.members if not _why_skipped(each)}

        def fit(learner: Learner) -> tuple[bool, bool, str]:
            name = names.get(learner.subject)
            return name is not None, name == learner.student.name, learner.subject

        return {each.student_id: _place(each.subject) for each in sorted(self._learners(), key=fit)}


def _salt(course: Course) -> str:
    return f"lti.members.1.{course.id}"


def _place(subject: str) -> str:
    return digest(subject)[:20]


def _listed(line: int, member: Member, seat: Student | None) -> rosters.Listed:
    name = member.name or (seat.name if seat else unnamed.name_for(member.subject))
    is_unnamed = not member.name and unnamed.is_stand_in(name, member.subject)
    doubt = say("The platform withholds this name. Type it, or leave it to the student.")
    ids = rosters.Ids(sis_id=member.sis_id[:MAX_ID], email=member.email[:MAX_ID])
    return rosters.Listed(line, name, ids, _place(member.subject), doubt if is_unnamed else None)


def _why_skipped(member: Member, *, teaches: bool = False) -> Text | None:
    if member.has_left:
        return say("Has left the course.")
    if member.is_test_student:
        return say("The platform’s test student.")
    # Moodle lists a teacher who may not edit the course as a learner.
    if teaches or member.role is not Role.LEARNER:
        return say("Not a student of the course.")
    return None
