"""A class's bots. Each is a row like a student's, made when it is first needed."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom, Student
from common.refusals import Invalid
from common.text import say

STRENGTHS = {1: _("Beginner"), 2: _("Clever"), 3: _("Expert")}
USUAL_STRENGTH = 2

# Enough of each strength to fill a table.
_NAMES = {
    1: ("Blip", "Button", "Pebble", "Doodle", "Fizz"),
    2: ("Cog", "Rivet", "Widget", "Sprocket", "Dynamo"),
    3: ("Vector", "Cipher", "Prism", "Quark", "Axiom"),
}


def bot(classroom: Classroom, strength: int, *, besides: Collection[Student]) -> Student:
    """Needs the class locked. The name says "bot", so every list and export marks it as one."""
    if strength not in STRENGTHS:
        raise Invalid(say("A bot’s strength is 1, 2 or 3."))
    names = [f"{name} (bot)" for name in _NAMES[strength]]
    taken = {student.name for student in besides if student.is_bot}
    name = next(name for name in names if name not in taken)
    return classroom.students.get_or_create(
        status=Student.Status.BOT, bot_strength=str(strength), name=name, defaults={"alias": name}
    )[0]
