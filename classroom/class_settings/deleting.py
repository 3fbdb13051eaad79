"""Deleting a class. It is put out of everyone's reach at once, and its rows go in steps."""

from django.db.models import Q, QuerySet

from classroom import identity, lookups
from classroom.lessons.running import stop_play
from classroom.models import Activity, Classroom, SignIn, Student
from live import pushes
from live.backlogs import Backlog, delete_some
from live.models import Receipt
from live.viewers import Viewer
from live.writer import writes

UNFINISHED_A_STEP = 5


def delete_class(teacher: Viewer, class_id: str) -> None:
    _shut(teacher, class_id)
    DELETED_CLASSES.work_on(id=class_id)


@writes
def _shut(teacher: Viewer, class_id: str) -> None:
    """Every way into a class is through a teacher, a sign-in, a link or a code."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    stop_play(classroom)
    _forget_making(classroom)
    classroom.teachers.clear()
    classroom.links.all().delete()
    classroom.students.update(status=Student.Status.REMOVED)
    identity.end(SignIn.objects.filter(student__classroom=classroom))
    Classroom.objects.filter(id=class_id).update(archived=True, deleted=True)
    pushes.class_changed(class_id)


def _forget_making(classroom: Classroom) -> None:
    """The receipts that name the class's things, but are not its students' own."""
    objects = {classroom.id, *classroom.activities.values_list("id", flat=True)}
    taken = Receipt.objects.filter(person__in=classroom.teachers.values("id"))
    routes = set(taken.values_list("route", flat=True))
    ours = [route for route in routes if not objects.isdisjoint(route.split("/"))]
    Receipt.objects.filter(Q(route__in=ours) | Q(made__in=classroom.students.values("id"))).delete()


def _delete_part(deleted: QuerySet[Classroom]) -> None:
    classroom = deleted.select_for_update(no_key=True).first()
    if classroom is None:  # Another worker has finished it.
        return
    # These go first and whole, so that no timer or bot finds half of one.
    unfinished = classroom.activities.exclude(state=Activity.State.OVER)
    if ids := list(unfinished.values_list("id", flat=True)[:UNFINISHED_A_STEP]):
        Activity.objects.filter(id__in=ids).delete()
        return
    delete_some(
        Receipt.objects.filter(person__in=classroom.students.values("id")),
        classroom.activities.all(),
        Classroom.objects.filter(id=classroom.id),
    )


DELETED_CLASSES = Backlog(lambda: Classroom.objects.filter(deleted=True), _delete_part)
