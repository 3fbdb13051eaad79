"""The page on which the teacher marks a round's written rules, like answers together."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from classroom import lookups
from classroom.rendering import render_in_class
from common.grids import Grid
from designer import symbols
from designer.models.rounds import Round, Sheet, by_team
from designer.rounds import marking
from designer.rules.like_answers import Answer, like_answers
from live.access import for_teachers
from live.viewers import Viewer


@dataclass(frozen=True)
class Pile:
    sheets: list[list[Sheet]]  # The rows of each.
    copy: Grid | None  # The first writer's, if the words are about a disguised one.

    @property
    def rule(self) -> str:
        return self.sheets[0][0].rule


def piles_of(round: Round) -> list[Pile]:
    rows = marking.written(round).select_related("student").order_by("id")
    sheets = by_team(rows)
    answers = [Answer(first.rule, first.disguise) for first, *_ in sheets]
    piles = []
    for group in like_answers(answers, symbols.names(round.symbol_set)):
        disguise = answers[group.answers[0]].disguise
        copy = disguise.show(round.pattern) if round.disguised and group.is_about_copy else None
        piles.append(Pile([sheets[place] for place in group.answers], copy))
    return piles


@for_teachers
def mark_rules(request: HttpRequest, viewer: Viewer, round_id: str) -> HttpResponse:
    round = lookups.one(Round.objects.select_related("classroom", "activity").filter(id=round_id))
    lookups.require_teacher(viewer, round.classroom_id)
    marking.require_markable(round)
    waiting = (each for each, _left in marking.waiting(round.classroom_id) if each != round)
    context = {
        "round": round,
        "title": round.activity.title if round.activity else _("Practice"),
        "piles": piles_of(round),
        "marks": [(mark.value, str(mark.label)) for mark in Sheet.Mark],
        "unwritten": len(by_team(round.sheets.filter(rule="", voided=False).exclude(score=None))),
        "following": next(waiting, None),
    }
    return render_in_class(request, round.classroom, "designer/debrief/marking.html", context)
