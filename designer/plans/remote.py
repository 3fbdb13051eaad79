"""What the teacher's screen says of a lesson that is being run."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import games
from designer.debrief.deck import SLIDES
from designer.models.plans import ExitAnswer
from designer.plans.plan import Kind
from designer.plans.running import Move, Position
from live import wire


@dataclass(frozen=True)
class Remote:
    at: Position

    @property
    def next_does(self) -> str:
        at = self.at
        if at.deck:
            later = at.deck.places[at.deck.places.index(at.deck.place) + 1 :]
            return _("Reveal: %(slide)s") % {"slide": SLIDES[(later or at.deck.places)[0].slide]}
        if at.move is Move.START:
            return wire.translate(at.plan.steps[at.following].name)
        return {
            Move.RESUME: _("Resume the round"),
            Move.CLOSE: _("Close the round"),
            Move.WAIT: _("Scoring…"),
            Move.FINISH: _("Finish the lesson"),
        }[at.move]

    @property
    def calls(self) -> bool:
        """Whether Next may take students out of something."""
        return self.at.move in (Move.START, Move.RESUME, Move.FINISH)

    @property
    def cuts_short(self) -> bool:
        """Whether Next would close a round in which a sheet is unfinished, or none is begun."""
        round = self.at.round
        if not (round and self.at.move is Move.CLOSE):
            return False
        return set(round.sheets.values_list("handed_in", flat=True)) != {True}

    @property
    def ends_at(self) -> datetime | None:
        began, step = self.at.lesson.step_began_at, self.at.step
        return began + timedelta(minutes=step.minutes) if began and step else None

    @property
    def tally(self) -> str:
        step, round = self.at.step, self.at.round
        if round and round.is_running and not round.is_together:
            count = round.sheets.filter(handed_in=True).count()
            text = ngettext("%(count)s has handed in.", "%(count)s have handed in.", count)
        elif step and step.kind is Kind.EXIT_QUESTION:
            count = ExitAnswer.objects.filter(question=self.at.lesson.activity_id or "").count()
            text = ngettext("%(count)s has answered.", "%(count)s have answered.", count)
        else:
            return ""
        return text % {"count": count}

    @property
    def own_page(self) -> str:
        """The page with everything else that the teacher can do in this step."""
        lesson, step = self.at.lesson, self.at.step
        if step and step.kind is Kind.TABLES:
            return reverse("tables", args=[lesson.classroom_id])
        if step and step.kind is Kind.MATCH:
            pairings = (game.pairing for game in games.offered() if game.slug == step.game)
            return next((reverse(p.page, args=[lesson.classroom_id]) for p in pairings if p), "")
        return lesson.activity.get_absolute_url() if lesson.activity else ""
