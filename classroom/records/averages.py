"""How the class did in the rounds that one student played."""

from collections import defaultdict
from collections.abc import Collection

from django.db.models import Count

from classroom.games import Game
from classroom.models import Result, Term
from classroom.privacy import Sight
from classroom.records import tallies, terms
from common.rounding import average


def class_averages(own: Collection[Result], term: Term, game: Game, sight: Sight) -> dict[str, int]:
    """By activity, for those of the whole class whose average the viewer may see."""
    if not (own and sight.sees_others_scores):
        return {}
    results = tallies.counted(term, game.slug).filter(
        role=Result.Role.PLAYER, activity__whole_class=True, student__in=terms.students_of(term)
    )
    scores: dict[str, list[int]] = defaultdict(list)
    sheets: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    alike = results.values_list("activity", "score", "in_team").annotate(Count("id")).order_by()
    for activity, score, in_team, count in alike:
        scores[activity] += [score] * count
        # Teammates with one score may all be one sheet.
        sheets[activity] += [(score, in_team)] * (1 if in_team else count)
    averages = {}
    for result in own:
        others, theirs = sheets[result.activity_id], (result.score, result.in_team)
        if theirs in others:
            others.remove(theirs)
        everyone = scores[result.activity_id]
        if everyone and sight.sees_average(everyone, [score for score, _ in others]):
            averages[result.activity_id] = int(average(everyone, 0))
    return averages
