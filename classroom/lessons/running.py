from zoneinfo import available_timezones

from django.conf import settings

from classroom import changes, codes, games, identity, lookups, whereabouts
from classroom.models import Classroom, SignIn, Teacher
from live.viewers import Viewer
from live.writer import writes


@writes
def make_class(
    teacher: Viewer,
    *,
    name: str,
    age: int | None = None,
    time_zone: str = "UTC",
    language: str = "en",
    sample: bool = False,
) -> Classroom:
    """The zone and language are the browser's guesses, so unknown ones fall back quietly."""
    while Classroom.objects.filter(code=(code := codes.new_class_code())).exists():
        pass
    classroom = Classroom.objects.create(
        name=name,
        age=age,
        code=code,
        time_zone=time_zone if time_zone == "UTC" or time_zone in available_timezones() else "UTC",
        language=language if language in dict(settings.LANGUAGES) else "en",
        sample=sample,
    )
    classroom.teachers.add(Teacher.objects.get(id=teacher.id))
    classroom.terms.create()
    return classroom


@writes
def end_lesson(teacher: Viewer, class_id: str) -> None:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    stop_play(classroom)
    shared = SignIn.objects.filter(student__classroom=classroom, kind=SignIn.Kind.SHARED_DEVICE)
    identity.end(shared)
    changes.show_on_wall(class_id, "")


def stop_play(classroom: Classroom) -> None:
    whereabouts.make_way(classroom.id, None, whereabouts.Others.SUSPEND)
    identity.end_tablets(classroom.teams.all())
    for game in games.installed():
        game.end_lesson(classroom)


@writes
def show_on_wall(teacher: Viewer, class_id: str, *, path: str) -> None:
    lookups.require_teacher(teacher, class_id)
    changes.show_on_wall(class_id, path)
