"""The made-up students. Each is an ordinary admitted student with a `bot_strength`."""

from classroom.games import Bot
from classroom.models import Student
from classroom.models.people import Students

STRENGTHS = {
    "Abby Abacus": 3,
    "Cosmo Cube": 1,
    "Dot Diagonal": 2,
    "Flip Mirror": 1,
    "Hex Agon": 2,
    "Ollie Oval": 1,
    "Polly Gon": 2,
    "Prima Number": 3,
    "Rex Tangle": 1,
    "Tess Ellation": 2,
    "Ziggy Zag": 1,
}

# One more seat is kept for the teacher. This stands where the others have their strength.
KEPT = "kept"
KEPT_NAME = "Sam Sample"
KEPT_STRENGTH = 2


def new_students() -> list[Student]:
    """Not yet saved."""
    others = [Student(name=n, bot_strength=str(s), arrived=True) for n, s in STRENGTHS.items()]
    return [*others, new_kept_seat()]


def new_kept_seat() -> Student:
    return Student(name=KEPT_NAME, bot_strength=KEPT, arrived=True)


def made_up() -> Students:
    """Not the real people who joined a sample class, such as the teacher on their phone."""
    return Student.objects.admitted().filter(classroom__sample=True).exclude(bot_strength="")


def as_bot(student: Student) -> Bot:
    strength = KEPT_STRENGTH if student.bot_strength == KEPT else int(student.bot_strength)
    return Bot(student.as_viewer(), strength)
