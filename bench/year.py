"""A class with a year of play behind it. Import this once Django is set up."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Model

from classroom import games
from classroom.models import Activity, Classroom, Player, Result, Student
from designer.models.rounds import Round, Sheet
from live.ids import new_id
from pattern_games.models import LogLine, Match, Seat

M = TypeVar("M", bound=Model)


def fill(class_id: str, *, rounds: int, pairings: int) -> None:
    """Play a sample term, and copy it: a pairing gives every student a match."""
    classroom, rng = Classroom.objects.get(id=class_id), Random(1)
    students = list(classroom.students.all())
    for game in games.installed():
        game.play_term(classroom, students, rng)
    classroom.rounds.update(par=0)  # Or the solver would spend minutes on them.
    played, matches = list(classroom.rounds.all()), list(classroom.matches.all())
    with transaction.atomic():
        for round in rng.choices(played, k=max(0, rounds - len(played))):
            _copy_round(round)
        for _ in range(pairings - len(matches) // (len(students) // 2)):
            order = rng.sample(students, len(students))
            for pair in zip(order[::2], order[1::2], strict=False):
                _copy_match(rng.choice(matches), pair)


def _copy_round(round: Round) -> None:
    id = new_id()
    _copy(Activity.objects.filter(id=round.id), id=id)
    _copy([round], id=id, activity_id=id)
    _copy(Sheet.objects.filter(round=round), round_id=id)
    _copy(Result.objects.filter(activity=round.id), activity_id=id)


def _copy_match(match: Match, pair: Sequence[Student]) -> None:
    id = new_id()
    _copy([match.activity], id=id)
    _copy([match], id=id, activity_id=id)
    _copy(LogLine.objects.filter(match=match), match_id=id)
    for seat, student in zip(match.table, pair, strict=True):
        Seat.objects.create(match_id=id, number=seat.number, student=student)
        Player.objects.create(activity_id=id, student=student, called_at=None)
        result = Result.objects.filter(activity=match.id, student=seat.student)
        _copy(result, activity_id=id, student_id=student.id)


def _copy(rows: Iterable[M], **changes: Any) -> None:
    copies = [
        type(row)(
            **{field.attname: getattr(row, field.attname) for field in row._meta.fields}
            | {"id": None, **changes}
        )
        for row in rows
    ]
    if copies:
        type(copies[0])._base_manager.bulk_create(copies)
