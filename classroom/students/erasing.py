"""Deleting for real. Rows about a student cascade from theirs, and each game sees to the rest."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from classroom import changes, games, lookups
from classroom.models import Classroom, Student
from classroom.records import tallies
from live import pushes
from live.models import Receipt
from live.viewers import Viewer
from live.writer import writes


@writes
def erase(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> None:
    """Nothing is scored again, so everyone else keeps their scores."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    for student in classroom.students.enrolled().filter(id__in=ids):
        student.status = Student.Status.REMOVED
        student.save(update_fields=["status"])
        for game in games.installed():
            game.withdraw(student)
        tallies.keep_as_opponent(student)
        forget(student)
    changes.everything_changed(class_id)


def never_played(classroom: Classroom) -> QuerySet[Student]:
    return classroom.students.enrolled().filter(results=None, listed=False)


@writes
def clear_out(teacher: Viewer, class_id: str, *, ids: Collection[str]) -> int:
    """Erase those of the students who still have no result, and say how many that was."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    idle = list(never_played(classroom).filter(id__in=ids).values_list("id", flat=True))
    erase(teacher, class_id, ids=idle)
    return len(idle)


def forget(student: Student) -> None:
    for game in games.installed():
        game.erase(student)
    Receipt.objects.filter(Q(person=student.id) | Q(made=student.id)).delete()
    student.delete()
    pushes.sign_ins_changed()


@writes
def delete_class(teacher: Viewer, class_id: str) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    objects = {class_id, *classroom.activities.values_list("id", flat=True)}
    taken = Receipt.objects.filter(person__in=classroom.teachers.values("id"))
    for route in set(taken.values_list("route", flat=True)):
        if not objects.isdisjoint(route.split("/")):
            Receipt.objects.filter(route=route).delete()
    for student in classroom.students.all():
        forget(student)
    classroom.delete()
    pushes.class_changed(class_id)
