"""A game of the catalogue as the classroom knows it."""

from functools import partial

from classroom.games import Game
from classroom.models import Classroom
from pattern_games.engine import AnyGame
from pattern_games.matches import keeping, results, running, sample, seats, stand_ins
from pattern_games.models import Match


def classroom_game(rules: AnyGame) -> Game:
    return Game(
        slug=rules.name,
        name=rules.title,
        ranked_by="wins",
        teacher_card="pattern_games/_teacher_card.html",
        student_card="pattern_games/_student_card.html",
        rescore=results.rescore,
        merge=partial(seats.merge, rules.name),
        withdraw=partial(seats.withdraw, rules.name),
        erase=partial(seats.erase, rules.name),
        export=partial(seats.export, rules.name),
        end_lesson=partial(end_lesson, rules.name),
        play_term=partial(sample.play_term, rules),
        stand_in=stand_ins.moves_due,
    )


def end_lesson(game: str, classroom: Classroom) -> None:
    classroom.challenges.filter(game=game).delete()
    # A match's rematch is open from its start, so this finds the unfinished ones too.
    for match in keeping.lock_all(
        Match.objects.filter(classroom=classroom, game=game, rematch_open=True)
    ):
        if match.is_finished:
            match.rematch_open = False
            keeping.save(match)
        else:
            running.suspend(match)
