"""Students who typed the class code and wait for the teacher."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from classroom import add_ons, changes, identity, lookups
from classroom.joining import farewells
from classroom.models import Classroom, SignIn, Student
from classroom.rosters.cells import words
from common.refusals import Stale
from common.text import say
from live import pushes
from live.models import Receipt
from live.prepared import Prepared
from live.viewers import Viewer
from live.writer import writes

_WAITING = Prepared(
    lambda id: Student.objects.waiting().filter(classroom=id).order_by("joined_at", "id")
)


@dataclass(frozen=True)
class Newcomer:
    student: Student
    expected: Student | None  # The one listed, unused seat that the name fits.
    namesake: Student | None  # Otherwise, someone in the class whom it fits.
    twice: bool  # Another newcomer typed the same name.


@dataclass(frozen=True)
class Door:
    newcomers: list[Newcomer]
    seats: list[Student]  # Unused ones first.


def at_the_door(classroom: Classroom) -> Door:
    waiting = _WAITING.all(classroom.id)
    if not waiting:
        return Door([], [])
    enrolled = {seat: _parts(seat) for seat in classroom.by_name(classroom.students.enrolled())}
    typed = Counter(map(_parts, waiting))
    fits = {
        student: _seats_that_fit(_parts(student), enrolled) if _parts(student) else []
        for student in waiting
    }
    wanted = Counter(seat for seats in fits.values() for seat in seats)
    newcomers = []
    for student, seats in fits.items():
        used = [seat for seat in seats if seat.arrived or seat.is_removed]
        sure = len(seats) == 1 and seats[0].listed and not used and wanted[seats[0]] == 1
        newcomers.append(
            Newcomer(
                student,
                expected=seats[0] if sure else None,
                namesake=None if sure else next(iter(used or seats), None),
                twice=bool(_parts(student)) and typed[_parts(student)] > 1,
            )
        )
    seats = [seat for seat in enrolled if not seat.is_removed]
    return Door(newcomers, sorted(seats, key=lambda seat: seat.arrived))


def _parts(student: Student) -> frozenset[str]:
    return frozenset(words(student.name))


def _seats_that_fit(
    typed: frozenset[str], enrolled: dict[Student, frozenset[str]]
) -> list[Student]:
    """“zoe” fits Zoë Müller, unless somebody is called just Zoe."""
    same = [seat for seat, parts in enrolled.items() if parts == typed]
    return same or [seat for seat, parts in enrolled.items() if typed < parts]


@writes
def let_in(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    """As new students. Those who no longer wait are passed over, so a double tap does no harm."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    classroom.students.waiting().filter(id__in=ids).update(status=Student.Status.ADMITTED)
    _announce(class_id)


@writes
def let_all_in(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    """Each to the listed, unused seat that their name fits, or else to a new one."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    for newcomer in at_the_door(classroom).newcomers:
        if newcomer.student.id in ids and newcomer.expected:
            _move(newcomer.student, newcomer.expected)
    let_in(teacher, class_id, ids=ids)


@writes
def turn_away(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    farewells.turn_away(classroom.students.waiting().filter(id__in=ids))
    _announce(class_id)


@writes
def give_seat(teacher: Viewer, class_id: str, *, newcomer_id: str, seat_id: str) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    seat = lookups.one(classroom.students.admitted().filter(id=seat_id))
    newcomer = classroom.students.waiting().filter(id=newcomer_id).first()
    if newcomer is None:
        raise Stale(say("That student is no longer waiting."))
    _move(newcomer, seat)
    _announce(class_id)


def _move(newcomer: Student, seat: Student) -> None:
    """The newcomer's device is from now on signed in to the seat."""
    identity.end(newcomer.sign_ins.filter(kind=SignIn.Kind.TOKEN))
    newcomer.sign_ins.update(student=seat)
    language = newcomer.language or seat.language
    Student.objects.filter(id=seat.id).update(arrived=True, language=language)
    for add_on in add_ons.installed():
        add_on.merge(seat, newcomer)
    Receipt.objects.filter(person=newcomer.id).delete()
    newcomer.delete()


def _announce(class_id: str) -> None:
    changes.everything_changed(class_id)
    pushes.sign_ins_changed()
