"""Which slides a round's debrief has, and whose sheets and names they may show."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from classroom import privacy
from designer.debrief import par
from designer.models.debrief import Debrief, PickedRule
from designer.models.rounds import Round, Sheet
from designer.patterns.pattern import LONGEST_RULE
from designer.rounds.own_view import sight_of
from designer.solver import Playthrough
from live.viewers import Role, Viewer

SLIDES = {
    "pattern": _("Pattern"),
    "rule": _("Rule"),
    "rules": _("Our rules"),
    "asked": _("Asked"),
    "wrong": _("Wrong"),
    "scores": _("Scores"),
    "replay": _("Replay"),
    "machine": _("Machine"),
}
RULES_A_STEP = 3
# Fewer unnamed sheets than this could be told apart by crossing off the named ones.
SMALLEST_CROWD = 3
THE_ROOM = Viewer("", Role.PROJECTOR)


class Place(NamedTuple):
    slide: str
    step: int = 0


class Deck:
    def __init__(self, round: Round) -> None:
        self.round = round
        self.debrief = Debrief.objects.filter(round=round).first() or Debrief(round=round)

    @cached_property
    def _sheet_of(self) -> dict[str, Sheet]:
        scored = self.round.sheets.filter(voided=False).exclude(score=None)
        return {sheet.student_id: sheet for sheet in scored.select_related("student")}

    @cached_property
    def _sight(self) -> privacy.Sight:
        return sight_of(self.round, THE_ROOM, self._sheet_of)

    @cached_property
    def _standings(self) -> list[privacy.Standing]:
        return privacy.standings([(s.student, s.score or 0) for s in self._sheet_of.values()])

    @cached_property
    def sheets(self) -> list[Sheet]:
        """Those that count, best first."""
        return [self._sheet_of[row.student.id] for row in self._standings]

    @cached_property
    def on_show(self) -> list[Sheet]:
        """Those whose scores the class's settings let the whole room put a name to."""
        return [self._sheet_of[row.student.id] for row in self._sight.shown(self._standings)]

    @property
    def hides_in_crowd(self) -> bool:
        """Whether the other scores can be shown without names and give nobody away."""
        return not 0 < len(self.sheets) - len(self.on_show) < SMALLEST_CROWD

    @property
    def mapped(self) -> list[Sheet]:
        """For the heat maps. One of only a sheet or two would be those sheets, marks and all."""
        return self.sheets if len(self.sheets) >= SMALLEST_CROWD else self.on_show

    def name_on(self, sheet: Sheet) -> str:
        if self.debrief.names_hidden or sheet not in self.on_show:
            return ""
        return self._sight.label(sheet.student)["name"]

    @property
    def designer_name(self) -> str:
        designer = self.round.designer
        if self.debrief.names_hidden or not (designer and self._sight.sees_score_of(designer)):
            return ""
        return self._sight.label(designer)["name"]

    @cached_property
    def picked(self) -> list[Sheet]:
        """In the order of picking, which says nothing of their scores."""
        picks = PickedRule.objects.filter(sheet__round=self.round).order_by("id")
        students = picks.values_list("sheet__student", flat=True)
        return [self._sheet_of[student] for student in students if student in self._sheet_of]

    @cached_property
    def rule_steps(self) -> list[list[Sheet]]:
        """The picked rules, as many at a time as can be read from the back."""
        steps: list[list[Sheet]] = []
        for sheet in self.picked:
            together = [*steps[-1], sheet] if steps else []
            letters = sum(len(each.rule) for each in together)
            if 0 < len(together) <= RULES_A_STEP and letters <= LONGEST_RULE * 2 // 3:
                steps[-1] = together
            else:
                steps.append([sheet])
        return steps

    @property
    def replayed(self) -> Sheet | None:
        """The teacher's choice, or else the best sheet."""
        chosen = (sheet for sheet in self.sheets if sheet.id == self.debrief.replayed_id)
        return next(chosen, self.sheets[0] if self.sheets else None)

    @cached_property
    def playthrough(self) -> Playthrough | None:
        return par.playthrough_of(self.round)

    @property
    def steps(self) -> dict[str, int]:
        """How many steps each slide has. A slide with nothing to show is left out."""
        round = self.round
        steps = {
            "pattern": 1,
            "rule": int(bool(round.rule) and not round.words_hidden),
            "rules": len(self.rule_steps),
            "asked": int(bool(self.mapped)),
            "wrong": int(bool(self.mapped)),
            "scores": int(bool(self.sheets)),
            "replay": len(self.replayed.questions) + 1 if self.replayed else 0,
            "machine": len(self.playthrough.steps) + 1 if self.playthrough else 1,
        }
        # Every other slide draws the pattern or describes it.
        allowed = ("pattern", "scores") if round.pattern_hidden else SLIDES
        return {slide: count for slide, count in steps.items() if count and slide in allowed}

    @property
    def places(self) -> list[Place]:
        return [Place(slide, step) for slide, count in self.steps.items() for step in range(count)]

    @property
    def place(self) -> Place:
        """Where the teacher is, or the nearest place before it if that has since gone."""
        order = list(SLIDES).index
        wanted = (order(self.debrief.slide), self.debrief.step)
        return [place for place in self.places if (order(place.slide), place.step) <= wanted][-1]
