from django import forms
from django.utils.translation import gettext_lazy as _

from designer.rules.grid import DEFAULT_SYMBOLS, SET_SIZES
from designer.symbols import set_choices

SHEETS_ON_A_PAGE = (1, 2, 4)


class SheetsForm(forms.Form):
    symbols = forms.TypedChoiceField(
        label=_("How many symbols"),
        choices=[(size, size) for size in SET_SIZES],
        coerce=int,
        initial=DEFAULT_SYMBOLS,
    )
    symbol_set = forms.ChoiceField(label=_("Drawn as"), choices=set_choices)
    on_a_page = forms.TypedChoiceField(
        label=_("Sheets on a page"),
        choices=[(count, count) for count in SHEETS_ON_A_PAGE],
        coerce=int,
        initial=SHEETS_ON_A_PAGE[-1],
    )
