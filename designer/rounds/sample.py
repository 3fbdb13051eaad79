"""A made-up term of rounds, so that a sample class has leaderboards and charts to look at."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from random import Random

from django.db.models import F
from django.utils import timezone, translation

from classroom import changes, lookups
from classroom.models import Activity, Classroom, Student
from common import grids
from designer.models.rounds import Round, Sheet
from designer.patterns.generator import surprise
from designer.patterns.pattern import Design
from designer.rounds import scoring
from designer.rounds.starting import start_class_round
from designer.rules import sheet as rules
from designer.rules.grid import SIZE, symbol_set
from live.writer import writes

ROUNDS = 12
ABSENT = 0.08
TALENT_BY_STRENGTH = {"1": (0.3, 0.5), "2": (0.5, 0.7), "3": (0.7, 0.85)}


def play_term(classroom: Classroom, students: Sequence[Student], rng: Random) -> None:
    _backdate(students)
    talent = {student: _talent(student, rng) for student in students}
    for number in range(ROUNDS):
        made = surprise(rng, symbols=rng.randint(2, 4)).as_pattern(translation)
        design = Design(made.grid, made.symbols, title=made.title, rule=made.rule)
        designer = rng.choice(students) if students and number % 3 == 2 else None
        plays = {
            student: _play(design, talent[student] + number / 80, rng)
            for student in students
            if student != designer and rng.random() > ABSENT
        }
        when = timezone.now() - timedelta(weeks=ROUNDS - number - 1, hours=1)
        _store(classroom.id, design, designer, plays, when)


@writes
def _backdate(students: Sequence[Student]) -> None:
    """Nobody has missed a round that ended before they joined."""
    made_up = Student.objects.filter(id__in=[student.id for student in students])
    made_up.update(joined_at=F("joined_at") - timedelta(weeks=ROUNDS))


@writes
def _store(
    class_id: str,
    design: Design,
    designer: Student | None,
    plays: Mapping[Student, rules.Play],
    when: datetime,
) -> None:
    """One round to a transaction, so that a real lesson's moves get in between."""
    classroom = lookups.lock_class(class_id)
    teacher = lookups.one(classroom.teachers.all()).as_viewer()
    round = start_class_round(teacher, class_id, design, designer=designer)
    Sheet.objects.bulk_create(
        Sheet(round=round, student=who, questions=p.questions, guesses=p.guesses, handed_in=True)
        for who, p in plays.items()
    )
    Round.objects.filter(id=round.id).update(
        status=Round.Status.CLOSED, created_at=when, opens_at=when
    )
    scoring.score_round(round.id)
    Activity.objects.filter(id=round.id).update(started_at=when, ended_at=when)
    classroom.terms.filter(ended_at=None, started_at__gt=when).update(started_at=when)
    changes.show_on_wall(class_id, classroom.wall)


def _talent(student: Student, rng: Random) -> float:
    """A made-up student's past matches how it will play."""
    return rng.uniform(*TALENT_BY_STRENGTH.get(student.bot_strength, (0.3, 0.85)))


def _play(design: Design, talent: float, rng: Random) -> rules.Play:
    """The more talent, the fewer cells asked and the fewer guessed at random."""
    cells = [cell for cell, _ in grids.cells(design.grid)]
    asked = rng.sample(cells, max(3, int(rng.gauss(20 - 13 * talent, 2))))
    play = rules.Play()
    for start in range(0, len(asked), 3):
        play = rules.ask(play, asked[start : start + 3])
    sure = rng.gauss(talent + 0.1, 0.15)
    guesses = [
        mark if rng.random() < sure else rng.choice(symbol_set(design.symbols))
        for _, mark in grids.cells(design.grid)
    ]
    return rules.hand_in(play, grids.from_marks(guesses, cols=SIZE), blanks=False)
