"""A sample class's matches. Bots play in the students' seats, so its past term replays too."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from random import Random
from typing import Any

from django.conf import settings
from django.utils import timezone

from classroom import lookups
from classroom.games import Bot, Move
from classroom.models import Activity, Classroom, Student
from live import thinking
from live.writer import writes
from pattern_games.engine import AnyRules, Step
from pattern_games.matches import bots, scoring, starting, storing
from pattern_games.matches.sample_play import play_out
from pattern_games.models import Match, Strength

BOTS = {1: Strength.EASY, 2: Strength.STRONG, 3: Strength.STRONG}
LESSONS = 3
DEALS = 6  # Bots play each only once, so that the term is there in a second or two.


def play_term(
    rules: AnyRules, classroom: Classroom, students: Sequence[Student], rng: Random
) -> None:
    if rules.name in settings.GAMES_OFF:
        return
    seeds = [rng.getrandbits(32) for _ in range(DEALS)]
    played_out = cache(lambda seed: thinking.think(play_out, rules, seed))
    for weeks_ago in range(LESSONS, 0, -1):
        began = timezone.now() - timedelta(weeks=weeks_ago)
        order = rng.sample(students, len(students))
        for pair in zip(order[::2], order[1::2], strict=False):
            seed = rng.choice(seeds)
            _store(rules, classroom.id, pair, seed, played_out(seed), began)


@writes
def _store(
    rules: AnyRules,
    class_id: str,
    pair: Sequence[Student],
    seed: int,
    played: Step[Any],
    began: datetime,
) -> None:
    classroom, terms = lookups.lock_class(class_id), starting.Terms(game=rules.name)
    match = starting.begin(classroom, terms, pair, paired=True, rng=Random(seed))
    match.clock_zero, match.rematch_open = began, False
    storing.take_step(match, played)
    scoring.record(match)
    ended = match.moment(played.events[-1].at)
    Activity.objects.filter(id=match.id).update(started_at=began, ended_at=ended)


def moves_due(activity: Activity, students: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    for match in Match.objects.filter(
        id=activity.id, status=Match.Status.PLAYING, bot_plan__isnull=True
    ):
        if playing := match.players() & students.keys():
            yield partial(bots.plan, match.id, {id: BOTS[students[id].strength] for id in playing})
