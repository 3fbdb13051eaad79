from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.forms import OnceForm
from classroom.whereabouts import Others
from designer.studio.editor import DesignForm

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


class RoundForm(OnceForm):
    seconds = forms.TypedChoiceField(
        label=_("Timer"), choices=_timers, coerce=int, empty_value=None, required=False
    )
    warm_up = forms.BooleanField(
        label=_("Warm-up"), help_text=_("Stays off the leaderboard."), required=False
    )
    blanks = forms.BooleanField(
        label=_("Allow blanks"), help_text=_("An empty cell scores 0."), required=False
    )

    def options(self) -> dict[str, Any]:
        data = self.cleaned_data
        options = {"seconds": data["seconds"], "blanks": data["blanks"]}
        return options | {"counts": not data["warm_up"], "others": Others.for_form(self.data)}


class NewRoundForm(RoundForm, DesignForm):
    pass
