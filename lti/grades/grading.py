"""Keeping a course's scores as the gradebook would give them now.

Nothing tells this of a void or a merge. They raise the class's counters, and the sweep notices.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from django.db.models import F

from classroom import games, gradebook, languages, lookups
from classroom.models import Term
from classroom.records.columns import gradebook_term
from live.writer import writes
from lti.grades import columns
from lti.grades.policies import Recipe
from lti.models import Column, Course, Score

# It only grows, and does so whenever any grade may have changed.
COUNTERS = F("changes") + F("classroom__records") + F("classroom__revision")


def bring_up_to_date(course: Course) -> None:
    _take_in_homework(course)
    counters = Course.objects.values_list(COUNTERS, flat=True).get(id=course.id)
    if counters == course.graded:
        return

    @cache
    def results(term: Term, game: str) -> gradebook.Term:
        return gradebook_term(course.classroom, term, games.by_slug(game))

    seats = dict(course.learners().graded().values_list("id", "student"))
    for column in course.columns.asked_for().select_related("term"):
        recipe = Recipe.from_json(column.recipe)
        points = _points(results(column.term, column.game), recipe)
        wanted = {learner: points.get(seat) for learner, seat in seats.items()}
        _correct(course, column, wanted, recipe.policy.out_of)
    writes(Course.objects.filter(id=course.id).update)(graded=counters)


def _take_in_homework(course: Course) -> None:
    if since := course.sends_homework_since:
        with languages.speaking(course.classroom):
            for homework in columns.unsent_homework(course).filter(ended_at__gte=since):
                columns.send_homework(course, homework)


def _points(term: gradebook.Term, recipe: Recipe) -> dict[object, float | None]:
    """By seat. With every round voided, nobody has a grade."""
    if not (rounds := [each for each in term.rounds if each.parts & recipe.activities]):
        return {}
    grades = gradebook.grade(replace(term, rounds=rounds), recipe.policy)
    return {each.student.key: each.points for each in grades}


def _correct(
    course: Course, column: Column, wanted: Mapping[str, float | None], out_of: float
) -> None:
    """Whoever has no grade and never had one is left alone."""
    held = {score.learner_id: score for score in column.scores.all()}

    def differs(learner: str) -> bool:
        if (score := held.get(learner)) is None or wanted[learner] is None:
            return wanted[learner] != (score and score.points)
        return (score.points, score.out_of) != (wanted[learner], out_of)

    changed = [
        Score(column=column, learner_id=learner, points=wanted[learner], out_of=out_of)
        for learner in filter(differs, wanted)
    ]
    if changed:
        _save(course, changed)


@writes
def _save(course: Course, changed: list[Score]) -> None:
    lookups.lock_class(course.classroom_id)
    still_here = set(course.learners().values_list("id", flat=True))  # One may have been erased.
    Score.objects.bulk_create(
        [score for score in changed if score.learner_id in still_here],
        update_conflicts=True,
        unique_fields=["column", "learner"],
        update_fields=["points", "out_of", "state", "stored_problem"],
    )
