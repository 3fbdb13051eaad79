"""Which patterns a class has played, however they were turned or recoloured, and how it did.

Only what the whole class was set counts: a table or practice shows a pattern to a few.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from django.db.models import Count, F, Q, Sum
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from typing_extensions import TypedDict

from classroom.models import Classroom
from classroom.templatetags.site import signed
from common.grids import Grid
from common.rounding import rounded
from designer.models.rounds import Round, Sheet
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import Design

MODES = (Round.Mode.CLASS, Round.Mode.HOMEWORK, Round.Mode.TOGETHER)

_fingerprint = lru_cache(maxsize=4096)(fingerprint)


class PlayedView(TypedDict):
    when: str
    outcome: str


@dataclass(frozen=True)
class Played:
    """A pattern's latest finished round. Failing that one that is to come, or else a voided one."""

    round: Round
    day: str
    times: int
    voided: bool
    players: int
    total: int
    in_teams: int

    @property
    def is_over(self) -> bool:
        """Until then its scores are a secret, and in Together its pattern is, from everyone."""
        return self.round.has_shown(Round.Shown.ALL)

    @property
    def design(self) -> Design:
        round = self.round
        words = ("", "") if round.words_hidden else (round.title, round.rule)
        return Design(round.pattern, round.symbols, round.symbol_set, *words)

    @property
    def view(self) -> PlayedView:
        return {"when": self.when, "outcome": self.outcome}

    @property
    def when(self) -> str:
        if self.round.status == Round.Status.SCHEDULED:
            return _("Set for %(day)s") % {"day": self.day}
        if not self.is_over:
            return _("In play now")
        if self.times < 2:
            return _("Played %(day)s") % {"day": self.day}
        said = ngettext(
            "Played %(times)s time, last %(day)s",
            "Played %(times)s times, last %(day)s",
            self.times,
        )
        return said % {"times": self.times, "day": self.day}

    @property
    def outcome(self) -> str:
        if not self.is_over:
            return ""
        if self.voided:
            return _("That round was voided.")
        if not self.players:
            return _("Nobody has a score.")
        score = signed(int(rounded(Fraction(self.total, self.players), 0)))
        if self.round.is_together:
            said = _("The class scored %(score)s together.")
        else:
            said = ngettext(
                "%(count)s student scored %(score)s.",
                "%(count)s students averaged %(score)s.",
                self.players,
            )
        sentences = [said % {"count": self.players, "score": score}]
        if self.round.par is not None:
            sentences.append(_("Par is %(par)s.") % {"par": signed(self.round.par)})
        if self.in_teams:
            sentences.append(_("Teams shared sheets."))
        return " ".join(sentences)


class History:
    """Of every term, in two queries. Without a class it is empty."""

    def __init__(self, classroom: Classroom | None) -> None:
        self._played = _played_by(classroom) if classroom else {}

    def of(self, grid: Grid) -> Played | None:
        return self._played.get(_fingerprint(grid)) if self._played else None

    def finished(self) -> list[Played]:
        """The latest first, without those that were hidden as unkind."""
        over = [each for each in self._played.values() if each.is_over]
        shown = [each for each in over if not each.round.pattern_hidden]
        return sorted(shown, key=lambda each: each.round.opens_at, reverse=True)


def _played_by(classroom: Classroom) -> dict[str, Played]:
    rounds = classroom.rounds.filter(mode__in=MODES)
    sheets = Sheet.objects.filter(round__in=rounds, voided=False, score__isnull=False)
    sums = sheets.values_list("round").annotate(
        players=Count("score"), total=Sum("score"), in_teams=Count("score", filter=~Q(team=""))
    )
    figures = {round_id: its for round_id, *its in sums.order_by()}

    alike: dict[str, list[Round]] = {}
    voided = set()
    for row in rounds.annotate(is_voided=F("activity__voided")).order_by("opens_at", "id"):
        alike.setdefault(_fingerprint(row.pattern), []).append(row)
        if row.is_voided:
            voided.add(row.id)

    this_year = timezone.localdate(timezone=classroom.zone).year
    played = {}
    for key, all_its in alike.items():
        valid = [each for each in all_its if each.id not in voided]
        over = [each for each in valid if each.has_shown(Round.Shown.ALL)]
        round = (over or valid or all_its)[-1]
        day = timezone.localdate(round.opens_at, classroom.zone)
        shown = date_format(day, "j M" if day.year == this_year else "j M Y")
        its_figures = figures.get(round.id, (0, 0, 0))
        played[key] = Played(round, shown, len(over), not valid, *its_figures)
    return played
