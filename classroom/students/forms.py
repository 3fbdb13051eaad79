from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classroom.forms import ChangesForm, NameField

MOST_EXTRA_TIME = 200


class StudentForm(ChangesForm):
    name = NameField(label=_("Name"))
    hidden = forms.BooleanField(
        label=_("Hide this name"),
        help_text=_("Classmates and the projector see an alias instead."),
        required=False,
    )
    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("Of their own screen, card and report. They can change it themselves."),
        choices=lambda: [("", _("Same as the class")), *settings.LANGUAGES],
        required=False,
    )
    extra_time = forms.IntegerField(
        label=_("Extra time, in per cent"),
        help_text=_("Added to timers from the next round on. Classmates are not told."),
        min_value=0,
        max_value=MOST_EXTRA_TIME,
    )
