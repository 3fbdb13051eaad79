from random import Random
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.forms import OnceForm
from classroom.models import Classroom
from classroom.whereabouts import Others
from common.grids import Cell
from designer.rules.given import HEAD_STARTS, head_start
from designer.studio.editor import DesignForm
from live import wire

TIMER_MINUTES = (2, 3, 5, 7, 10, 15, 20, 30, 45)


def _timers() -> list[tuple[int | str, str]]:
    timed = [
        (
            minutes * 60,
            ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes},
        )
        for minutes in TIMER_MINUTES
    ]
    return [("", str(_("No timer"))), *timed]


def head_starts() -> list[tuple[str, str]]:
    return [(name, wire.translate(label)) for name, label in HEAD_STARTS.items()]


class GivenField(forms.ChoiceField):
    """Cleans to cells."""

    def __init__(self) -> None:
        super().__init__(label=_("Given cells"), choices=head_starts, required=False)

    def clean(self, value: Any) -> tuple[Cell, ...]:
        return head_start(super().clean(value), Random())


class NeedsRuleField(forms.BooleanField):
    def __init__(self) -> None:
        label, help_text = _("Require a rule"), _("For you to mark.")
        super().__init__(label=label, help_text=help_text, required=False)


class RoundForm(OnceForm):
    seconds = forms.TypedChoiceField(
        label=_("Timer"), choices=_timers, coerce=int, empty_value=None, required=False
    )
    given = GivenField()
    warm_up = forms.BooleanField(
        label=_("Warm-up"), help_text=_("Stays off the leaderboard."), required=False
    )
    blanks = forms.BooleanField(
        label=_("Allow blanks"), help_text=_("An empty cell scores 0."), required=False
    )
    needs_rule = NeedsRuleField()
    in_teams = forms.BooleanField(label=_("Play in teams"), initial=True, required=False)

    def __init__(self, classroom: Classroom, data: QueryDict | None) -> None:
        super().__init__(data)
        self.paced = classroom.paces_reveals
        if not classroom.teams.filter(tablet_until=None).exists():
            del self.fields["in_teams"]

    def options(self) -> dict[str, Any]:
        data = self.cleaned_data
        options = {name: data[name] for name in ("seconds", "blanks", "needs_rule", "given")}
        options |= {"paced": self.paced, "in_teams": data.get("in_teams", False)}
        return options | {"counts": not data["warm_up"], "others": Others.for_form(self.data)}


class NewRoundForm(RoundForm, DesignForm):
    pass
