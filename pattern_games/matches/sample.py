"""A made-up term for a sample class. Bots play in the students' seats, so every match replays."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from random import Random
from typing import Any

from django.conf import settings
from django.utils import timezone

from classroom.models import Activity, Classroom, Student
from pattern_games.engine import AnyGame, Step, selfplay
from pattern_games.matches import keeping, opening, results

LESSONS = 3
DEALS = 6  # Bots play each only once, since the class's lock is held while they think.


def play_term(
    rules: AnyGame, classroom: Classroom, students: Sequence[Student], rng: Random
) -> None:
    if rules.name in settings.GAMES_OFF:
        return
    seeds = [rng.getrandbits(32) for _ in range(DEALS)]
    played_out = cache(partial(_play_out, rules))
    for weeks_ago in range(LESSONS, 0, -1):
        began = timezone.now() - timedelta(weeks=weeks_ago)
        order = rng.sample(students, len(students))
        for pair in zip(order[::2], order[1::2], strict=False):
            seed = rng.choice(seeds)
            _store(rules, classroom, pair, seed, played_out(seed), began)


def _play_out(rules: AnyGame, seed: int) -> Step[Any]:
    """A whole match as one step. `opening.begin` deals the same cards from the same seed."""
    rng = Random(seed)
    setup = rules.new_setup(seats=2, rng=rng)
    steps = list(selfplay.play(rules, setup, [rules.bots["easy"]] * 2, rng))
    return Step(steps[-1].state, tuple(event for step in steps for event in step.events))


def _store(
    rules: AnyGame,
    classroom: Classroom,
    pair: Sequence[Student],
    seed: int,
    played: Step[Any],
    began: datetime,
) -> None:
    terms = opening.Terms(game=rules.name)
    match = opening.begin(classroom, terms, pair, paired=True, rng=Random(seed))
    match.clock_zero, match.rematch_open = began, False
    keeping.take_step(match, played)
    results.record(match)
    ended = match.moment(played.events[-1].at)
    Activity.objects.filter(id=match.id).update(started_at=began, ended_at=ended)
