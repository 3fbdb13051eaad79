"""A made-up term of rounds, so that a sample class has leaderboards and charts to look at."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from classroom import changes, lookups
from classroom.models import Activity, Classroom, Student
from common import grids
from designer.models.rounds import Round, Sheet
from designer.patterns.generator import surprise
from designer.patterns.pattern import LONGEST_RULE, Design
from designer.rounds import scoring
from designer.rounds.starting import start_class_round
from designer.rules import sheet as rules
from designer.rules.grid import SIZE, symbol_set
from live.writer import writes

ROUNDS = 12
ABSENT = 0.08
SEES_IT, PARTLY = 0.88, 0.7  # The share of right guesses that goes with each mark.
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
        sheets = [
            Sheet(student=who, questions=play.questions, guesses=play.guesses, handed_in=True)
            for who, play in plays.items()
        ]
        for sheet in sheets if number % 2 == 0 else ():
            sheet.rule, mark = _rule(design, sheet.play, rng)
            sheet.rule_mark = mark if number < ROUNDS - 2 else ""  # The latest are left to mark.
        _store(classroom.id, design, designer, sheets, when)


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
    sheets: Sequence[Sheet],
    when: datetime,
) -> None:
    """One round to a transaction, so that a real lesson's moves get in between."""
    classroom = lookups.lock_class(class_id)
    teacher = lookups.one(classroom.teachers.all()).as_viewer()
    needs_rule = any(sheet.rule for sheet in sheets)
    round = start_class_round(teacher, class_id, design, designer=designer, needs_rule=needs_rule)
    for sheet in sheets:
        sheet.round = round
    Sheet.objects.bulk_create(sheets)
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


def _rule(design: Design, play: rules.Play, rng: Random) -> tuple[str, str]:
    """A written rule and its mark, as good as the sheet's guesses are."""
    guessed = [(cell, mark) for cell, mark in grids.cells(play.guesses) if mark != grids.EMPTY]
    right = sum(mark == grids.at(design.grid, cell) for cell, mark in guessed)
    if right >= SEES_IT * len(guessed):
        rule = rng.choice([design.rule, _("I think: %(rule)s") % {"rule": design.rule}])
        return rule[:LONGEST_RULE], Sheet.Mark.SEES_IT
    if right >= PARTLY * len(guessed):
        top = " ".join(f"[{mark}]" for mark in design.grid[0])
        partly = [
            _("It starts %(symbols)s and goes on in the same way.") % {"symbols": top},
            _("Each part follows from the part next to it, but some cells do not fit."),
        ]
        return rng.choice(partly), Sheet.Mark.PARTLY
    lost = [_("I guessed."), _("It looks random to me."), _("There are lots of [A].")]
    return rng.choice(lost), Sheet.Mark.NOT_YET


def _play(design: Design, talent: float, rng: Random) -> rules.Play:
    """The more talent, the fewer cells asked and the fewer guessed at random."""
    cells = [cell for cell, _mark in grids.cells(design.grid)]
    asked = rng.sample(cells, max(3, int(rng.gauss(20 - 13 * talent, 2))))
    play = rules.Play()
    for start in range(0, len(asked), 3):
        play = rules.ask(play, asked[start : start + 3])
    sure = rng.gauss(talent + 0.1, 0.15)
    guesses = [
        mark if rng.random() < sure else rng.choice(symbol_set(design.symbols))
        for _cell, mark in grids.cells(design.grid)
    ]
    return rules.hand_in(play, grids.from_marks(guesses, cols=SIZE), blanks=False)
