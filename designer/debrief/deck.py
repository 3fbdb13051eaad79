"""Which slides a round's debrief has, and whose sheets and names they may show."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from classroom import privacy
from classroom.privacy import SMALLEST_CROWD
from designer.debrief import par
from designer.models.debrief import Debrief, PickedRule
from designer.models.rounds import Round, Sheet, by_team
from designer.patterns.pattern import LONGEST_RULE
from designer.rounds.own_view import sight_of
from designer.rounds.revealing import Rivals
from designer.rules.grid import BLANK
from designer.solver import Playthrough
from live.viewers import Role, Viewer

SLIDES = {
    "theories": _("Theories"),
    "rules": _("Our rules"),
    "pattern": _("Pattern"),
    "marks": _("Marks"),
    "podium": _("Podium"),
    "asked": _("Asked"),
    "surprises": _("Surprises"),
    "wrong": _("Wrong"),
    "scores": _("Scores"),
    "replay": _("Replay"),
    "machine": _("Machine"),
}
# The debrief opens with the reveal, which has a slide for each step.
REVEAL = dict(zip(Round.Shown, SLIDES, strict=False))
RULES_A_STEP = 3
THE_ROOM = Viewer("", Role.PROJECTOR)


class Place(NamedTuple):
    slide: str
    step: int = 0


def step_of(slide: str) -> Round.Shown:
    """How far the reveal must have got for the room to see it."""
    return next((step for step in REVEAL if REVEAL[step] == slide), Round.Shown.ALL)


class Deck:
    def __init__(self, round: Round) -> None:
        self.round = round
        # A class round's debrief follows its reveal. Any other begins at the beginning.
        fresh = Debrief(round=round, shown=0 if round.is_lesson else Round.Shown.ALL)
        self.debrief = Debrief.objects.filter(round=round).first() or fresh

    @cached_property
    def rows(self) -> dict[str, Sheet]:
        """Those that count, by student."""
        scored = self.round.sheets.filter(voided=False).exclude(score=None)
        return {sheet.student_id: sheet for sheet in scored.select_related("student")}

    @cached_property
    def _sight(self) -> privacy.Sight:
        return sight_of(self.round, THE_ROOM, self.rows)

    @cached_property
    def _standings(self) -> list[privacy.Standing]:
        return privacy.standings([(s.student, s.score or 0) for s in self.rows.values()])

    @cached_property
    def team_of(self) -> dict[Sheet, list[Sheet]]:
        teams = by_team(self.rows[row.student.id] for row in self._standings)
        return {row: team for team in teams for row in team}

    @cached_property
    def sheets(self) -> list[Sheet]:
        """Best first. A team's is there once."""
        return [row for row, team in self.team_of.items() if row == team[0]]

    @cached_property
    def on_show(self) -> list[Sheet]:
        """Those whose scores the class's settings let the whole room put a name to."""
        shown = {row.student.id for row in self._sight.shown(self._standings)}
        return [sheet for sheet in self.sheets if sheet.student_id in shown]

    @cached_property
    def rivals(self) -> Rivals:
        return Rivals(self.round, self.rows.values())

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
        return ", ".join(self._sight.label(row.student)["name"] for row in self.team_of[sheet])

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
        return list(
            dict.fromkeys(self.team_of[self.rows[s]][0] for s in students if s in self.rows)
        )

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

    @cached_property
    def steps(self) -> dict[str, int]:
        """How many steps each slide has. A slide with nothing to show is left out."""
        round = self.round
        live, wrote = round.is_lesson, any(sheet.rule for sheet in self.sheets)
        steps = {
            "theories": int(live or (round.is_whole_class and bool(self.rivals.theories))),
            "rules": len(self.rule_steps) or int(live and wrote),
            "pattern": 1,
            "marks": int(live and bool(self.sheets)),
            "podium": int(live or (round.is_whole_class and bool(self.sheets))),
            "asked": int(bool(self.mapped)),
            "surprises": int(any(sheet.predictions != BLANK for sheet in self.mapped)),
            "wrong": int(bool(self.mapped)),
            "scores": int(bool(self.sheets)),
            "replay": len(self.replayed.questions) + 1 if self.replayed else 0,
            "machine": len(self.playthrough.steps) + 1 if self.playthrough else 1,
        }
        # Every other slide draws the pattern or describes it.
        allowed = ("pattern", "podium", "scores") if round.pattern_hidden else SLIDES
        return {slide: count for slide, count in steps.items() if count and slide in allowed}

    @property
    def places(self) -> list[Place]:
        return [Place(slide, step) for slide, count in self.steps.items() for step in range(count)]

    @property
    def place(self) -> Place:
        """Where the teacher is, or the nearest place before it if that has since gone."""
        order, places = list(SLIDES).index, self.places
        wanted = (order(self.debrief.slide), self.debrief.step)
        if self.debrief.shown < self.round.shown:  # The reveal has gone on without the debrief.
            wanted = (order(REVEAL[Round.Shown(self.round.shown)]), 0)
        reached = [place for place in places if (order(place.slide), place.step) <= wanted]
        return reached[-1] if reached else places[0]

    @property
    def skipped_pattern(self) -> bool:
        return self.debrief.shown < Round.Shown.PATTERN
