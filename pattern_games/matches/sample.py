"""A made-up term for a sample class. Bots play in the students' seats, so every match replays."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from django.conf import settings
from django.utils import timezone

from classroom.models import Activity, Classroom, Student
from pattern_games.engine import AnyGame, Step, selfplay
from pattern_games.matches import keeping, opening, results

LESSONS = 3


def play_term(
    rules: AnyGame, classroom: Classroom, students: Sequence[Student], rng: Random
) -> None:
    if rules.name in settings.GAMES_OFF:
        return
    for weeks_ago in range(LESSONS, 0, -1):
        began = timezone.now() - timedelta(weeks=weeks_ago)
        order = rng.sample(students, len(students))
        for pair in zip(order[::2], order[1::2], strict=False):
            _play(rules, classroom, pair, began, rng)


def _play(
    rules: AnyGame, classroom: Classroom, pair: Sequence[Student], began: datetime, rng: Random
) -> None:
    match = opening.begin(classroom, opening.Terms(game=rules.name), pair, paired=True, rng=rng)
    steps = list(selfplay.play(rules, match.setup, [rules.bots["easy"]] * len(pair), rng))
    events = tuple(event for step in steps for event in step.events)
    match.clock_zero, match.rematch_open = began, False
    keeping.take_step(match, Step(steps[-1].state, events))
    results.record(match)
    Activity.objects.filter(id=match.id).update(
        started_at=began, ended_at=match.moment(events[-1].at)
    )
