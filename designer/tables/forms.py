from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.forms import OnceForm
from designer.rules.grid import DEFAULT_SYMBOLS, SET_SIZES
from designer.symbols import set_choices
from designer.tables.bot_seats import STRENGTHS, USUAL_STRENGTH
from designer.tables.splitting import LARGEST, SMALLEST
from designer.tables.starting import Options


def _one_of(numbers: range, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(n, n) for n in numbers], coerce=int, **options)


def _strength(**options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=list(STRENGTHS.items()), coerce=int, **options)


def _minutes(label: Any, **options: Any) -> forms.IntegerField:
    untimed = forms.NumberInput({"placeholder": _("No timer")})
    return forms.IntegerField(
        label=label, min_value=1, max_value=60, required=False, widget=untimed, **options
    )


class TablesForm(OnceForm):
    """How the teacher's tables play."""

    design_minutes = _minutes(_("Minutes to design"))
    round_minutes = _minutes(_("Minutes for each round"))
    results_minutes = _minutes(_("Minutes to look at each result"))
    approval = forms.BooleanField(
        label=_("I approve each pattern first"),
        help_text=_("With its title and rule."),
        required=False,
    )
    give_up = forms.BooleanField(
        label=_("Allow giving up"),
        help_text=_("The player scores 0, and the Designer loses points."),
        required=False,
    )
    blanks = forms.BooleanField(
        label=_("Allow blanks"), help_text=_("An empty cell scores 0."), required=False
    )
    symbols = _one_of(SET_SIZES, label=_("Symbols"), initial=DEFAULT_SYMBOLS)
    symbol_set = forms.ChoiceField(label=_("Drawn as"), choices=set_choices)
    strength = _strength(label=_("Strength of any bots"), initial=USUAL_STRENGTH)

    def options(self) -> Options:
        chosen = self.cleaned_data
        timers = {
            f"{phase}_seconds": minutes * 60
            for phase in ("design", "round", "results")
            if (minutes := chosen[f"{phase}_minutes"])
        }
        rules = ("symbols", "symbol_set", "blanks", "give_up", "approval")
        return Options(**{name: chosen[name] for name in rules}, **timers)


class AgainstBotsForm(forms.Form):
    strength = _strength(label=_("How good are they?"), initial=1, widget=forms.RadioSelect)
    bots = _one_of(
        range(SMALLEST - 1, LARGEST),
        label=_("How many bots?"),
        help_text=_("There is a round for each bot, and one for you."),
    )

    def strengths(self) -> list[int]:
        strength: int = self.cleaned_data["strength"]
        return [strength for _bot in range(self.cleaned_data["bots"])]
