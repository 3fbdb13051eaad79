"""Opening a round that the class plays together."""

from collections.abc import Sequence
from random import Random

from django.urls import reverse
from django.utils import translation

from classroom import activities, changes, lookups
from classroom.models import Classroom, Student
from classroom.whereabouts import Others
from common.grids import Cell
from common.text import say
from designer.models.rounds import Round
from designer.models.together import Poll
from designer.patterns import generator
from designer.patterns.pattern import Design
from designer.rounds.starting import make_round
from live.viewers import Viewer
from live.writer import writes

SYMBOLS_BY_DIFFICULTY = dict(zip(generator.DIFFICULTIES, (3, 3, 4), strict=True))


def secret_design(rng: Random, difficulty: str) -> Design:
    """One that nobody in the room has seen."""
    made = generator.surprise(rng, symbols=SYMBOLS_BY_DIFFICULTY[difficulty], difficulty=difficulty)
    return made.as_pattern(translation)


@writes
def start(
    teacher: Viewer,
    class_id: str,
    design: Design,
    *,
    given: Sequence[Cell] = (),
    others: Others = Others.STAY,
) -> Round:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    number = classroom.rounds.filter(mode=Round.Mode.TOGETHER).count() + 1
    title = say("Together %(number)s", number=number)
    activity = activities.begin(
        classroom, game="designer", kind="round", title=title, counts=False, others=others
    )
    round = make_round(
        classroom,
        design,
        activity=activity,
        mode=Round.Mode.TOGETHER,
        players=[_class_seat(classroom)],
        given=tuple(given),
        blanks=True,
    )
    Poll.objects.create(round=round)
    changes.show_on_wall(class_id, reverse("round-projector", args=[round.id]))
    return round


def _class_seat(classroom: Classroom) -> Student:
    """A sheet is somebody's. This row, like a bot's, is no person, and is never shown."""
    return classroom.students.get_or_create(status=Student.Status.BOT, name="")[0]
