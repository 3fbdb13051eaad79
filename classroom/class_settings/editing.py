from collections.abc import Mapping

from classroom import changes, codes, lookups
from classroom.joining import farewells
from classroom.lessons.running import stop_play
from classroom.models import Classroom
from common.refusals import NotOpen
from common.text import say
from live import pushes
from live.viewers import Viewer
from live.writer import writes


@writes
def change(teacher: Viewer, class_id: str, values: Mapping[str, object]) -> None:
    lookups.taught_class(teacher, class_id, lock=True)
    Classroom.objects.filter(id=class_id).update(**values)
    changes.everything_changed(class_id)
    changes.class_changed(class_id, "news")
    pushes.sign_ins_changed()  # An open socket holds its viewer's language.


@writes
def new_code(teacher: Viewer, class_id: str) -> None:
    while Classroom.objects.filter(code=(code := codes.new_class_code())).exists():
        pass
    change(teacher, class_id, {"code": code})


@writes
def set_archived(teacher: Viewer, class_id: str, *, archived: bool) -> None:
    """Students can still sign in and look back, but nobody joins and nothing new begins."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    if archived:
        stop_play(classroom)
        farewells.turn_away(classroom.students.waiting())
    change(teacher, class_id, {"archived": archived})


@writes
def remove_teacher(teacher: Viewer, class_id: str, *, teacher_id: str) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    leaving = lookups.one(classroom.teachers.filter(id=teacher_id))
    if classroom.teachers.count() == 1:
        raise NotOpen(say("A class needs a teacher. Invite a colleague first, or delete it."))
    classroom.teachers.remove(leaving)
    # Or they could come back by an invitation that they kept.
    classroom.links.filter(teacher=leaving).delete()
    changes.everything_changed(class_id)
