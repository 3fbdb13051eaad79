"""A game of the catalogue as the classroom knows it."""

from functools import partial

from classroom.games import Game
from classroom.models import Classroom
from pattern_games.engine import AnyRules
from pattern_games.matches import running, sample, scoring, stand_ins, storing, student_data
from pattern_games.models import Match


def classroom_game(rules: AnyRules) -> Game:
    return Game(
        slug=rules.name,
        name=rules.title,
        ranked_by="wins",
        teacher_card="pattern_games/_teacher_card.html",
        student_card="pattern_games/_student_card.html",
        rescore=scoring.rescore,
        merge=partial(student_data.merge, rules.name),
        withdraw=partial(student_data.withdraw, rules.name),
        erase=partial(student_data.erase, rules.name),
        export=partial(student_data.export, rules.name),
        end_lesson=partial(end_lesson, rules.name),
        play_term=partial(sample.play_term, rules),
        stand_in=stand_ins.moves_due,
    )


def end_lesson(game: str, classroom: Classroom) -> None:
    classroom.challenges.filter(game=game).delete()
    # A match's rematch is open from its start, so this finds the unfinished ones too.
    for match in storing.lock_all(
        Match.objects.filter(classroom=classroom, game=game, rematch_open=True)
    ):
        if match.is_finished:
            match.rematch_open = False
            storing.save(match)
        else:
            running.suspend(match)
