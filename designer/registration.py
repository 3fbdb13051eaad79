"""The Designer game as the classroom knows it."""

from collections.abc import Collection
from typing import Any

from classroom.games import Game
from classroom.models import Classroom, Student
from common.text import say
from designer import stand_ins
from designer.rounds import sample, scoring
from designer.rounds import student_data as rounds
from designer.studio import student_data as studio
from designer.tables import student_data as tables


def merge(keep: Student, drop: Student, dropped_wins: Collection[str]) -> None:
    tables.merge(keep, drop)
    rounds.merge(keep, drop, dropped_wins)
    studio.merge(keep, drop)


def erase(student: Student) -> None:
    tables.erase(student)
    rounds.erase(student)


def export(student: Student) -> dict[str, Any]:
    return rounds.export(student) | tables.export(student) | studio.export(student)


def end_lesson(classroom: Classroom) -> None:
    tables.end_lesson(classroom)
    rounds.end_lesson(classroom)


DESIGNER = Game(
    slug="designer",
    name=say("Designer"),
    ranked_by="points",
    teacher_card="designer/_teacher_card.html",
    student_card="designer/_student_card.html",
    rescore=scoring.rescore,
    merge=merge,
    withdraw=tables.withdraw,
    erase=erase,
    export=export,
    end_lesson=end_lesson,
    play_term=sample.play_term,
    stand_in=stand_ins.moves_due,
)
