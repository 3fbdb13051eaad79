from random import Random

from django.db.models import QuerySet

from classroom import changes, games, languages, lookups
from classroom.joining import seats
from classroom.lessons.running import make_class
from classroom.models import Classroom, Student, Teacher
from classroom.sample import cast
from common.refusals import Forbidden
from common.text import say
from live import tasks
from live.viewers import Viewer
from live.writer import writes


def samples_of(teacher: Viewer) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teachers=teacher.id, sample=True)


@writes
def make_sample(teacher: Viewer, *, time_zone: str = "UTC", language: str = "en") -> Classroom:
    """Or find the one that the teacher has. Its past term arrives over the next few seconds."""
    Teacher.objects.select_for_update(no_key=True).get(id=teacher.id)  # Against a double click.
    if existing := samples_of(teacher).first():
        return existing
    classroom = make_class(teacher, name="", time_zone=time_zone, language=language, sample=True)
    seats.add_students(classroom, cast.new_students())
    for game in games.offered():
        tasks.queue("classroom.sample.tasks.play_term", classroom.id, game.slug)
    return classroom


def play_term(class_id: str, slug: str) -> None:
    classroom = lookups.one(Classroom.objects.filter(id=class_id))
    if not classroom.activities.filter(game=slug, started_at__lt=classroom.created_at).exists():
        students = list(cast.made_up().filter(classroom=classroom))
        with languages.speaking(classroom):
            games.named(slug).play_term(classroom, students, Random())


def taught_sample(teacher: Viewer, class_id: str, *, lock: bool = False) -> Classroom:
    classroom = lookups.taught_class(teacher, class_id, lock=lock)
    if not classroom.sample:
        raise Forbidden(say("That can be done only in a sample class."))
    return classroom


@writes
def kept_seat(teacher: Viewer, class_id: str) -> Student:
    """A new one, if the teacher has tried out removing it."""
    classroom = taught_sample(teacher, class_id, lock=True)
    seat = cast.made_up().filter(classroom=classroom, bot_strength=cast.KEPT).first()
    if seat is None:
        seats.add_students(classroom, [seat := cast.new_kept_seat()])
        changes.everything_changed(class_id)
    return seat
