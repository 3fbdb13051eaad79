"""A game of the catalogue as the classroom knows it."""

from functools import partial

from django.urls import reverse

from classroom.games import Column, Game, Pairing
from classroom.models import Activity, Classroom
from common.text import say
from pattern_games.engine import AnyRules
from pattern_games.matches import offers, pairing, running, sample, scoring, storing, student_data
from pattern_games.matches.starting import Terms
from pattern_games.models import Match


def classroom_game(rules: AnyRules) -> Game:
    return Game(
        slug=rules.name,
        name=rules.title,
        cards="pattern_games/cards",
        ranked_by="wins",
        columns=[
            Column("won", say("Wins"), essential=True),
            Column("drawn", say("Draws")),
            Column("played", say("Played")),
            Column("score", rules.score_heading),
            Column("rating", say("Rating"), essential=True),
        ],
        replay_url=lambda result: reverse("match-replay", args=[result.activity_id]),
        pairing=Pairing(
            partial(pairing.pair_class, terms=Terms(game=rules.name), size=rules.seats[0]),
            "matches",
        ),
        is_running=lambda activity: activity.match.status == Match.Status.PLAYING,
        offers=offers.offers,
        suspend=suspend,
        rescore=scoring.rescore,
        merge=partial(student_data.merge, rules.name),
        withdraw=partial(student_data.withdraw, rules.name),
        erase=partial(student_data.erase, rules.name),
        export=partial(student_data.export, rules.name),
        end_lesson=partial(end_lesson, rules.name),
        play_term=partial(sample.play_term, rules),
        sample_moves=sample.moves_due,
    )


def suspend(activity: Activity) -> bool:
    match = storing.lock(activity.id)
    if not match.is_finished:
        running.suspend(match)
    return not match.is_finished


def end_lesson(game: str, classroom: Classroom) -> None:
    classroom.challenges.filter(game=game).delete()
    over = classroom.matches.filter(game=game, status=Match.Status.FINISHED, rematch_open=True)
    for match in storing.lock_all(over):
        match.rematch_open = False
        storing.save(match)
