"""The Designer game as the classroom knows it."""

from classroom.games import Game
from common.text import say
from designer.rounds import lifecycle, sample, scoring

DESIGNER = Game(
    slug="designer",
    name=say("Designer"),
    ranked_by="points",
    teacher_card="designer/_teacher_card.html",
    student_card="designer/_student_card.html",
    rescore=scoring.rescore,
    merge=lifecycle.merge,
    withdraw=lambda student: None,
    erase=lifecycle.erase,
    export=lifecycle.export,
    end_lesson=lifecycle.end_lesson,
    play_term=sample.play_term,
)
