from functools import cache
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.forms import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.forms import AgeField, ChangesForm, NameField
from classroom.models import Classroom


@cache
def _zones() -> list[tuple[str, str]]:
    names = (available_timezones() | {"UTC"}) - {"Factory", "localtime"}
    return [(name, name.replace("_", " ")) for name in sorted(names)]


class SettingsForm(ChangesForm):
    name = NameField(label=_("Name of the class"))
    age = AgeField(
        help_text=_("The levels of patterns and of practice are estimated for this age.")
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones)
    language = forms.ChoiceField(
        label=_("Language"),
        choices=settings.LANGUAGES,
        help_text=_("Of the projector, and of everyone who has not picked their own."),
    )
    shown = forms.ChoiceField(
        label=_("What students and the projector see"),
        help_text=_("On leaderboards, in results and in the debrief. You always see everyone."),
        choices=Classroom.Shown.choices,
        widget=forms.RadioSelect,
    )
    aliases = forms.BooleanField(
        label=_("Show aliases instead of names"),
        help_text=_("Such as “Otter 7”. You still see the names."),
        required=False,
    )
    designer_points_count = forms.BooleanField(
        label=_("Designers’ points count in the total"), required=False
    )
    paces_reveals = forms.BooleanField(
        label=_("Reveal each round step by step"),
        help_text=_("Otherwise closing a round goes straight to the scores."),
        required=False,
    )
    approves_newcomers = forms.BooleanField(
        label=_("New names wait until I let them in"),
        help_text=_(
            "Each new round or game turns this on, because a second seat could be used to "
            "peek. With a class list, new names always wait."
        ),
        required=False,
    )

    def __init__(self, classroom: Classroom, data: QueryDict | None = None) -> None:
        super().__init__(data, initial=model_to_dict(classroom) | {"name": str(classroom)})
