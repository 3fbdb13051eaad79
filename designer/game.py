"""The Designer game as the classroom knows it."""

from classroom.games import Game
from common.text import say
from designer.rounds import scoring

DESIGNER = Game(
    slug="designer",
    name=say("Designer"),
    ranked_by="points",
    teacher_card="designer/_teacher_card.html",
    student_card="designer/_student_card.html",
    rescore=scoring.rescore,
    merge=lambda keep, drop, ids: None,
    withdraw=lambda student: None,
    erase=lambda student: None,
    export=lambda student: {},
    end_lesson=lambda classroom: None,
    play_term=lambda classroom, students, rng: None,
)
